import { createIdleFetch } from './idle-fetch.ts';

/** The paths of the Maxi tables, defined by the build. */
declare const TABLE_PATHS: string[];

const hasOfflineSupport = () => import.meta.env.PROD && 'serviceWorker' in navigator;

/** A new release waits until every tab of the old one has closed, so no game is ever reloaded. */
export function registerServiceWorker() {
  // If registration fails, the game still works online.
  if (hasOfflineSupport()) navigator.serviceWorker.register('sw.js').catch(() => {});
}

/** Long, because these requests have a low priority and may wait for the coach's. */
const IDLE_TIMEOUT_MS = 20_000;

let isCaching = false;

/** Fetches the tables through the service worker, which caches them. After a failure, the next call retries. */
export function cacheTables() {
  if (isCaching || !hasOfflineSupport()) return;
  isCaching = true;
  const fetchTables = async () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller)
      await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve));
    const fetchWithTimeout = createIdleFetch();
    for (const path of TABLE_PATHS) {
      await (await fetchWithTimeout(path, IDLE_TIMEOUT_MS, { priority: 'low', cache: 'no-cache' })).blob();
      // The service worker caches only a table with the expected digest.
      if (!(await caches.match(path))) throw new Error(`${path} was not cached`);
    }
  };
  fetchTables().catch(() => (isCaching = false));
}
