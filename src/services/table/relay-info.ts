import type { RelayInfo } from './relay-limits.ts';
const isLoopback = (hostname: string) => /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(hostname);

/** Resolves to whether this site has a relay, and to the address at which other devices reach it, if there is one. */
export async function fetchRelayInfo(signal: AbortSignal) {
  const response = await fetch('relay.json', {
    cache: 'no-store',
    signal: AbortSignal.any([signal, AbortSignal.timeout(8000)]),
  });
  if (!response.ok) throw new Error(`GET relay.json returned status ${response.status}.`);
  const { hasRelay, lanUrl } = (await response.json()) as RelayInfo;
  return { hasRelay, siteUrl: isLoopback(location.hostname) ? lanUrl : location.origin + location.pathname };
}
