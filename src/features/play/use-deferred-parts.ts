import { useQuery } from '@tanstack/react-query';
import type { Game } from '../../stores/game/game.ts';
/** Loads the parts once `game` has begun. A failure reaches the error boundary only if they are needed. */
export const useDeferredParts = (game: Game, isNeeded: boolean) =>
  useQuery({
    queryKey: ['deferred-parts'],
    // Unlike `lazy`, this never shows a fallback for a chunk that has already arrived.
    queryFn: () => import('./deferred-parts.ts'),
    enabled: isNeeded || game.record.log.length > 0,
    throwOnError: isNeeded,
    staleTime: Infinity,
    gcTime: Infinity,
  }).data;
