#!/usr/bin/env node
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';
import { renderUnicodeCompact } from 'uqr';
import type { RelayInfo } from '../services/table/relay-limits.ts';
import { startRelay } from './relay.ts';

// Browser storage is per origin, so there is no fallback to another port.
const DEFAULT_PORT = '6363';
const USAGE = `Usage: keepers [--port ${DEFAULT_PORT}] [--host [address]] [--data directory]
Serves the game and its relay for shared tables, on this computer only unless --host is given.`;

/** The address at which the local network reaches a server that listens on `address`, if any. */
function findLanAddress(address: string) {
  if (address !== '0.0.0.0' && address !== '::') return /^(127\.|::1$)/.test(address) ? undefined : address;
  const addresses = Object.values(networkInterfaces()).flatMap((entries = []) =>
    entries.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  // Containers and VPNs add interfaces, and a home network is most often in 192.168/16.
  return (addresses.find((entry) => entry.address.startsWith('192.168.')) ?? addresses[0])?.address;
}

const formatUrl = (address: string, port: number) =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;

async function startServer(port: string, host: string, dataDirectory: string) {
  const relayInfo: RelayInfo = { hasRelay: true };
  const serveFile = serveStatic(fileURLToPath(new URL('../../dist', import.meta.url)));
  const server = createServer((request, response) => {
    if (request.url === '/relay.json')
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(relayInfo));
    else serveFile(request, response, finalhandler(request, response, { env: 'production' }));
  });
  mkdirSync(dataDirectory, { recursive: true });
  await startRelay(server, join(dataDirectory, 'relay.sqlite'));
  await once(server.listen({ port, host }), 'listening');

  const { address, port: boundPort } = server.address() as AddressInfo;
  const lanAddress = findLanAddress(address);
  relayInfo.lanUrl = lanAddress && formatUrl(lanAddress, boundPort);
  console.log(`Keepers is at ${formatUrl(['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address, boundPort)}`);
  console.log(
    relayInfo.lanUrl
      ? `Phones on this network reach it at ${relayInfo.lanUrl}\n${renderUnicodeCompact(relayInfo.lanUrl)}`
      : 'Other devices cannot reach it. To let them, connect to a network and add --host.',
  );
}

try {
  const { values } = parseArgs({
    // `parseArgs` has no optional values.
    args: process.argv
      .slice(2)
      .map((argument, index, all) =>
        argument === '--host' && !/^[^-]/.test(all[index + 1] ?? '') ? '--host=0.0.0.0' : argument,
      ),
    options: {
      port: { type: 'string', short: 'p', default: DEFAULT_PORT },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: join(homedir(), '.keepers') },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) console.log(USAGE);
  else await startServer(values.port, values.host, values.data);
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  // The relay's timers would keep the process alive.
  process.exit(1);
}
