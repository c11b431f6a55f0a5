import { useEffectEvent, useLayoutEffect } from 'react';

/** Listens in a layout effect: a passive one would still get keys after the component's DOM is removed. */
export function useKeyDown(onKeyDown: (event: KeyboardEvent) => void) {
  const handleKeyDown = useEffectEvent(onKeyDown);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handleKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
