import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { PlayerMessage, getSeatName, isSecondPerson } from '../../../components/players.tsx';
import { useIsLive } from '../../../stores/game/game-events.ts';
import type { Game } from '../../../stores/game/game.ts';
import { listingQuery } from '../../../stores/query-client.ts';
import { findPersonalBest, assessActiveGame } from './results.ts';
import { playFinishEffects } from '../effects/play-effects.ts';

/** Follows the finish's own melody. */
const EFFECT_DELAY_MS = 900;

export function PersonalBest({ game }: { game: Game }) {
  const listing = useQuery(listingQuery).data;
  // An unread game may have a higher score.
  const best = listing && !listing.isPartial ? findPersonalBest(...assessActiveGame(game, listing.games)) : undefined;
  const hasBest = !!best;
  const isLive = useIsLive(game);
  useEffect(() => {
    if (!hasBest || !isLive) return undefined;
    const timer = setTimeout(playFinishEffects, EFFECT_DELAY_MS, 'best');
    return () => clearTimeout(timer);
  }, [hasBest, isLive]);
  if (!best) return null;

  const { seat, margin } = best;
  return (
    <b className="best-badge inline-block max-w-full truncate rounded-full bg-amber px-3 text-sm/7 text-pip">
      <span aria-hidden>★ </span>
      {game.state.seats.length === 1 || isSecondPerson(seat) ? (
        t`Personal best, by ${margin}!`
      ) : (
        <PlayerMessage name={getSeatName(seat)} formatMessage={(playerName) => t`Personal best for ${playerName}!`} />
      )}
    </b>
  );
}
