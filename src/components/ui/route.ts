import { startTransition, useEffect, useLayoutEffect, useState } from 'react';
import { removeLinkNoise } from '../../services/links/link-noise.ts';
import { markEntryReplaced, registerEntry } from './history-entry.ts';

interface Route {
  hash: string;
  page: string;
  query: string;
  /** Incremented by each navigation, so that the page remounts with its new link. */
  navigationId: number;
}

export interface PageProps {
  page: string;
  query: string;
}

export function parseRoute(hash: string, navigationId: number): Route {
  const [, page = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return {
    hash,
    page: removeLinkNoise(page).replace(/\/$/, '').toLowerCase() || (hash.length > 1 ? 'home' : 'launch'),
    query: removeLinkNoise(query),
    navigationId,
  };
}

/** The hash of the rendered page. It differs from `location.hash` while a navigation is pending. */
let renderedHash: string | undefined;

export function useRoute() {
  const [route, setRoute] = useState(() => {
    registerEntry();
    return parseRoute(location.hash, 0);
  });
  useLayoutEffect(() => void (renderedHash = route.hash), [route]);
  useEffect(() => {
    // In a transition, the previous page stays rendered until the next page's chunk has loaded.
    const handleHashChange = () => {
      registerEntry();
      startTransition(() => setRoute(({ navigationId }) => parseRoute(location.hash, navigationId + 1)));
    };
    addEventListener('hashchange', handleHashChange);
    return () => removeEventListener('hashchange', handleHashChange);
  }, []);
  return route;
}

export const navigateTo = (link: string) => void (location.hash = link);

/** Navigates without leaving the current entry for Back to return to. */
export function redirectTo(link: string) {
  markEntryReplaced();
  location.replace(link);
}

const HASH_RETRY_DELAY_MS = 1000;

/** Writes `link` to `location.hash` without navigating. */
export function useSyncedHash(link: string | undefined) {
  useEffect(() => {
    let retryTimer: ReturnType<typeof setTimeout> | undefined;
    // Above its rate limit for `replaceState`, WebKit throws a SecurityError and Chromium ignores the call.
    const writeHash = () => {
      if (!link || link === renderedHash || location.hash !== renderedHash) return;
      try {
        history.replaceState(history.state, '', link);
      } catch (error) {
        if ((error as Error).name !== 'SecurityError') throw error;
      }
      renderedHash = location.hash;
      if (renderedHash !== new URL(link, location.href).hash) retryTimer = setTimeout(writeHash, HASH_RETRY_DELAY_MS);
    };
    writeHash();
    return () => clearTimeout(retryTimer);
  }, [link]);
}

export const toAbsoluteUrl = (link: string) => location.origin + location.pathname + link;
