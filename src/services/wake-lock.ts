/** Safari grants a lock only during an input event, and every browser releases it while the page is hidden. */
const RETRY_EVENT_TYPES = ['click', 'keydown', 'visibilitychange'];

/** Keeps the screen on until the returned function is called. */
export function acquireWakeLock() {
  let sentinel: WakeLockSentinel | undefined;
  let isPending = false;
  let isStopped = false;

  /** Without `renewsOnRelease`, a released lock waits for an event, so a browser that revokes each one causes no loop. */
  async function requestLock(renewsOnRelease: boolean) {
    // The API is missing outside secure contexts.
    if (sentinel || isPending || isStopped || document.hidden || !navigator.wakeLock) return;
    isPending = true;
    try {
      sentinel = await navigator.wakeLock.request('screen');
      sentinel.addEventListener('release', () => {
        sentinel = undefined;
        if (renewsOnRelease) void requestLock(false);
      });
      if (isStopped) await sentinel.release();
    } catch (error) {
      // Power-saving mode refuses the lock, and play does not need it.
      console.debug(error);
    } finally {
      isPending = false;
    }
  }

  const handleEvent = () => void requestLock(true);
  for (const type of RETRY_EVENT_TYPES) document.addEventListener(type, handleEvent, true);
  handleEvent();
  return () => {
    isStopped = true;
    for (const type of RETRY_EVENT_TYPES) document.removeEventListener(type, handleEvent, true);
    void sentinel?.release();
  };
}
