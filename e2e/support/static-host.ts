import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const BASE_PATH = '/games/keepers';
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'";

/** Serves `directory` under BASE_PATH on a free loopback port. With `hasFallback`, a missing file returns `index.html`. */
export async function startStaticHost(directory: string, { hasFallback = false } = {}) {
  const serveFile = sirv(directory, { dev: true, gzip: true, single: hasFallback, ignores: false });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    request.url = request.url!.startsWith(`${BASE_PATH}/`) ? request.url!.slice(BASE_PATH.length) : '/missing';
    serveFile(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
