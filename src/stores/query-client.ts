import { notifyManager, QueryClient, queryOptions } from '@tanstack/react-query';
import { assessGames } from '../engine/statistics/counting.ts';
import { listGames, type Listing } from '../services/storage/listing.ts';
import { listOwnerIds } from './owner.ts';

/** Every query reads the device's own storage or worker, so the network's state and automatic retries do not apply. */
export function createQueryClient() {
  // The default, a timer, would show each answer a frame late.
  notifyManager.setScheduler(queueMicrotask);
  return new QueryClient({
    defaultOptions: {
      queries: {
        networkMode: 'always',
        retry: false,
        refetchOnWindowFocus: false,
        structuralSharing: false,
        gcTime: 0,
      },
      mutations: { networkMode: 'always' },
    },
  });
}

/** Every stored game, newest first, with the owner identified and the reason why it does not count, if any. */
export async function loadListing(): Promise<Listing> {
  const listing = await listGames();
  return { ...listing, games: assessGames(listing.games, listOwnerIds()) };
}

/** Refetched when the tab is shown again, because another tab may have changed the games. */
export const listingQuery = queryOptions({ queryKey: ['games'], queryFn: loadListing, refetchOnWindowFocus: true });
