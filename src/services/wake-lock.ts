/** Keeps the screen on until the returned function is called. The browser releases the lock while the page is hidden. */
export function acquireWakeLock() {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const releaseLock = () => void lock?.then((sentinel) => sentinel?.release());
  const renewLock = () => {
    releaseLock();
    // The API is missing outside secure contexts, and rejects in power-saving mode. Play needs neither.
    lock = document.hidden ? undefined : navigator.wakeLock?.request('screen').catch(console.debug);
  };
  renewLock();
  document.addEventListener('visibilitychange', renewLock);
  return () => {
    document.removeEventListener('visibilitychange', renewLock);
    releaseLock();
  };
}
