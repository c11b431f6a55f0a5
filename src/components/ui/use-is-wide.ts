import { useSyncExternalStore } from 'react';

function createMediaQueryHook(query: string) {
  let queryList: MediaQueryList | undefined;
  const getQueryList = () => (queryList ??= matchMedia(query));
  const subscribe = (listener: () => void) => {
    getQueryList().addEventListener('change', listener);
    return () => getQueryList().removeEventListener('change', listener);
  };
  return function useMediaQuery() {
    return useSyncExternalStore(subscribe, () => getQueryList().matches);
  };
}

/** Must match the `wide` variant in theme.css. */
export const useIsWide = createMediaQueryHook('(min-width: 56.25rem) and (min-height: 37.5rem)');

/** Must match the `tablet` variant in theme.css. */
export const useIsTablet = createMediaQueryHook('(43.75rem <= width < 56.25rem) and (min-height: 56.25rem)');
