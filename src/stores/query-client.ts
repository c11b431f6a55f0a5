import { notifyManager, QueryClient, queryOptions } from '@tanstack/react-query';
import { listGames } from '../services/storage/listing.ts';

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

export const listingQuery = queryOptions({ queryKey: ['games'], queryFn: listGames });
