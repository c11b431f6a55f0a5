let isRequested = false;

/** Asks the browser, once a page load, not to evict this site's data. History reports a denial. */
export function requestPersistence() {
  if (isRequested) return;
  isRequested = true;
  // `navigator.storage` exists only in a secure context.
  navigator.storage?.persist().catch(() => (isRequested = false));
}

export const isStoragePersistent = async () => (await navigator.storage?.persisted()) ?? false;
