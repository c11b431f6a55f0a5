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
  let stallStage: 'headers' | 'body' | undefined;
  let stalledCount = 0;
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    request.url = request.url!.startsWith(`${BASE_PATH}/`) ? request.url!.slice(BASE_PATH.length) : '/missing';
    if (!stallStage || !request.url.startsWith('/tables/')) return serveFile(request, response);
    stalledCount++;
    response.on('close', () => stalledCount--);
    if (stallStage === 'body') response.writeHead(200, { 'Content-Type': 'application/octet-stream' }).write('\x1f');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}/`,
    /** Makes later table requests hang at `stage`, or succeed without one. A stalled request is never answered. */
    setTableStall: (stage?: typeof stallStage) => void (stallStage = stage),
    countStalledRequests: () => stalledCount,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
