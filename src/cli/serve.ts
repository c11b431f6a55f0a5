#!/usr/bin/env node
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

// Browser storage is per origin, so there is no fallback to another port.
const DEFAULT_PORT = '6363';
const USAGE = `Usage: keepers [--port ${DEFAULT_PORT}]\nServes the game on this computer only.`;

try {
  const { values } = parseArgs({
    options: { port: { type: 'string', short: 'p', default: DEFAULT_PORT }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) console.log(USAGE);
  else {
    const serveFile = serveStatic(fileURLToPath(new URL('../../dist', import.meta.url)));
    const server = createServer((request, response) =>
      serveFile(request, response, finalhandler(request, response, { env: 'production' })),
    ).listen({ port: values.port, host: '127.0.0.1' });
    await once(server, 'listening');
    console.log(`Keepers is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  }
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 1;
}
