import { useEffectEvent, useLayoutEffect } from 'react';

/** Listens on `target` in a layout effect: a passive one would still get keys after the component's DOM is removed. */
export function useKeyDown(onKeyDown: (event: KeyboardEvent) => void, target: GlobalEventHandlers = window) {
  const handleKeyDown = useEffectEvent(onKeyDown);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handleKeyDown(event);
    target.addEventListener('keydown', listener);
    return () => target.removeEventListener('keydown', listener);
  }, [target]);
}
