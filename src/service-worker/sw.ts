import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { deleteObsoleteTables, isTableUrl, serveTable } from './table-cache.ts';

declare const self: ServiceWorkerGlobalScope;

const precacheEntries = self.__WB_MANIFEST;
const precachedPaths = new Set(precacheEntries.map((entry) => (typeof entry === 'string' ? entry : entry.url)));

/**
 * Validates what has no `integrity` hash. Hosts may inject markup into `index.html`, so it is valid when it
 * references only this release's assets. No other entry may be HTML, which is a host's fallback for a missing file.
 */
async function isReleaseFile(request: Request, response: Response) {
  if (!response.ok) return false;
  if (!new URL(request.url).pathname.endsWith('/index.html'))
    return !response.headers.get('Content-Type')?.includes('text/html');
  const assetPaths = (await response.clone().text()).match(/(?<=\.\/)assets\/[\w.-]+/g);
  return assetPaths?.every((path) => precachedPaths.has(path)) ?? false;
}

// A rejected entry fails the installation: the active release stays, and the browser retries at the next visit.
addPlugins([
  { cacheWillUpdate: async ({ request, response }) => ((await isReleaseFile(request, response)) ? response : null) },
]);
// Routes are in the URL fragment, so there is no navigation fallback: other paths belong to other applications.
precacheAndRoute(precacheEntries, { ignoreURLParametersMatching: [/./] });

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && isTableUrl(event.request.url)) event.respondWith(serveTable(event.request));
});
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), deleteObsoleteTables()])),
);
