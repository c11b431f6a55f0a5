let isRequested = false;

/** Firefox shows a prompt, where other browsers decide by themselves. No feature test distinguishes them. */
const hasPersistencePrompt = () => /\bGecko\/\d/.test(navigator.userAgent);

/** `navigator.storage` exists only in a secure context. */
export const canPersistStorage = () => !!navigator.storage;

/** Asks the browser not to evict this site's data, and resolves to whether it agreed. May show a prompt. */
export const persistStorage = () => navigator.storage.persist();

/** Calls `persistStorage` once a page load, unless that could show a prompt. History reports a denial. */
export function requestPersistence() {
  if (isRequested || !canPersistStorage() || hasPersistencePrompt()) return;
  isRequested = true;
  persistStorage().catch(() => (isRequested = false));
}

export const isStoragePersistent = async () => (await navigator.storage?.persisted()) ?? false;
