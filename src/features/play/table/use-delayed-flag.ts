import { useEffect, useState } from 'react';
/** True once `isSet` has been true for `delayMs`, so that a brief state causes no flicker. */
export function useDelayedFlag(isSet: boolean, delayMs: number) {
  const [hasElapsed, setElapsed] = useState(false);
  useEffect(() => {
    if (!isSet) return undefined;
    const timer = setTimeout(setElapsed, delayMs, true);
    return () => {
      clearTimeout(timer);
      setElapsed(false);
    };
  }, [isSet, delayMs]);
  return isSet && hasElapsed;
}
