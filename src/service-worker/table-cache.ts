import { createIdleFetch } from '../services/idle-fetch.ts';

/** The hexadecimal SHA-256 digest of each Maxi table, by path from the site's root. Defined by the build. */
declare const TABLE_DIGESTS: Record<string, string>;

const CACHE_NAME = 'keepers-tables';
/**
 * A client's abort does not reach this worker's request, which would keep one of the host's six connections. Longer than
 * each attempt in `coach/download.ts`, and shorter than their sum, so that a retry outlasts every stalled request.
 */
const IDLE_TIMEOUT_MS = 7000;
const fetchWithTimeout = createIdleFetch();
const resolveUrl = (path: string) => new URL(path, location.href).href;
const digestsByUrl = new Map(Object.entries(TABLE_DIGESTS).map(([path, digest]) => [resolveUrl(path), digest]));

export const isTableUrl = (url: string) => digestsByUrl.has(url);

async function hasExpectedDigest(url: string, content: Blob) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await content.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === digestsByUrl.get(url);
}

/** Returns the cached table for `url`, or evicts it if its digest is wrong. */
async function readCachedTable(url: string) {
  const cache = await caches.open(CACHE_NAME);
  const content = await (await cache.match(url))?.blob();
  if (!content) return undefined;
  if (await hasExpectedDigest(url, content)) return new Response(content);
  await cache.delete(url);
  return undefined;
}

async function writeCachedTable(url: string, content: Blob) {
  if (await hasExpectedDigest(url, content)) await (await caches.open(CACHE_NAME)).put(url, new Response(content));
}

/** A cache failure, such as an exceeded quota, must not fail a download. */
function logCacheError(error: unknown): undefined {
  console.warn(`Cache "${CACHE_NAME}" is unavailable.`, error);
}

/** Cache first. A network response is streamed, so that the client observes progress, and cached before it ends. */
export async function serveTable(request: Request) {
  const cachedResponse = await readCachedTable(request.url).catch(logCacheError);
  if (cachedResponse) return cachedResponse;

  const response = await fetchWithTimeout(request, IDLE_TIMEOUT_MS);
  if (!response.ok || !response.body) return response;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const cachingStream = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array>({
    transform(chunk, controller) {
      chunks.push(chunk.slice());
      controller.enqueue(chunk);
    },
    flush: () => writeCachedTable(request.url, new Blob(chunks)).catch(logCacheError),
  });
  return new Response(response.body.pipeThrough(cachingStream));
}

/** Deletes the tables of this deployment's earlier releases. Other deployments on the origin keep theirs. */
export async function deleteObsoleteTables() {
  const cache = await caches.open(CACHE_NAME);
  for (const { url } of await cache.keys()) {
    if (url.startsWith(resolveUrl('tables/')) && !isTableUrl(url)) await cache.delete(url);
  }
}
