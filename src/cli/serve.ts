#!/usr/bin/env node
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';
import type { RelayInfo } from '../services/table/relay-limits.ts';
import { describeAddress, parseOptions, USAGE } from './command-line.ts';
import { startRelay } from './relay.ts';

// Under load, V8 would grow its young generation, and with it the garbage of relayed messages, by about 80 MB.
setFlagsFromString('--semi-space-growth-factor=1');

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

  const { lanUrl, message } = describeAddress(server.address() as AddressInfo, networkInterfaces());
  relayInfo.lanUrl = lanUrl;
  console.log(message);
}

try {
  const values = parseOptions(process.argv.slice(2));
  if (values.help) console.log(USAGE);
  else await startServer(values.port, values.host, values.data);
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  // The relay's timers would keep the process alive.
  process.exit(1);
}
