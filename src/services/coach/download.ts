import pRetry from 'p-retry';
import type { ReadTable } from '../../engine/solver/packed-table.ts';
import { createIdleFetch } from '../idle-fetch.ts';

/** The idle timeout of each successive attempt that stalls. The download fails after the last. */
const IDLE_TIMEOUTS_MS = [3000, 6000];
const RETRY_OPTIONS = { retries: 2, minTimeout: 300, factor: 3 };

/** Returns a reader of the tables below `root`, which retries failures and aborts when no data arrives. */
export function createTableDownloader(root: URL): ReadTable {
  const requestedPaths = new Set<string>();
  const fetchWithTimeout = createIdleFetch();

  async function fetchTable(path: string, timeoutMs: number) {
    // A path is requested twice only after a failure or a rejected table, so the HTTP cache is bypassed.
    const cache = requestedPaths.has(path) ? 'reload' : 'default';
    requestedPaths.add(path);
    const response = await fetchWithTimeout(new URL(path, root), timeoutMs, { cache });
    if (!response.ok) throw new Error(`GET ${path} returned status ${response.status}.`);
    // `arrayBuffer()` may replace the stream's TimeoutError with a TypeError.
    const reader = response.body!.getReader();
    const chunks = [];
    for (let result = await reader.read(); !result.done; result = await reader.read()) chunks.push(result.value);
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  return (path) => {
    let stallCount = 0;
    async function attemptDownload() {
      try {
        return await fetchTable(path, IDLE_TIMEOUTS_MS[stallCount]!);
      } catch (cause) {
        if ((cause as Error).name === 'TimeoutError') stallCount++;
        // Only the name, message and stack of an error reach the page.
        throw Object.assign(new Error(`Download of ${path} failed.`, { cause }), { name: 'TableDownloadError' });
      }
    }
    return pRetry(attemptDownload, { ...RETRY_OPTIONS, shouldRetry: () => stallCount < IDLE_TIMEOUTS_MS.length });
  };
}
