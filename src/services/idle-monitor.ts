/** Creates a group of timeouts, all of which restart when activity is reported. */
export function createIdleMonitor() {
  const restartCallbacks = new Set<() => void>();
  return {
    reportActivity: () => restartCallbacks.forEach((restartTimer) => restartTimer()),

    /** Calls `onIdle` once, after `timeoutMs` without activity. Returns a function that cancels the timeout. */
    setIdleTimeout: (onIdle: () => void, timeoutMs: number) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const cancelTimeout = () => {
        clearTimeout(timer);
        restartCallbacks.delete(restartTimer);
      };
      const restartTimer = () => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          cancelTimeout();
          onIdle();
        }, timeoutMs);
      };
      restartCallbacks.add(restartTimer);
      restartTimer();
      return cancelTimeout;
    },
  };
}
