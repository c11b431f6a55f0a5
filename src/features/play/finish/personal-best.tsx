import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { isDefaultName, PlayerMessage } from '../../../components/players.tsx';
import { useAsyncQuery } from '../../../components/ui/use-async-query.ts';
import { listGames } from '../../../services/storage/listing.ts';
import { summarizeGame } from '../../../engine/statistics/summary.ts';
import { useIsLive } from '../../../stores/game/game-events.ts';
import type { Game } from '../../../stores/game/game.ts';
import { findPersonalBest } from './results.ts';
import { playFinishEffects } from '../effects/play-effects.ts';

/** Follows the finish's own melody. */
const EFFECT_DELAY_MS = 900;

async function loadPersonalBest(game: Game) {
  const { games, isPartial } = await listGames();
  // An unread game may have a higher score.
  return isPartial ? undefined : findPersonalBest(summarizeGame(game), games);
}

export function PersonalBest({ game }: { game: Game }) {
  const { key, record } = game;
  const best = useAsyncQuery(`${key} ${record.log.length} ${record.replayed}`, () => loadPersonalBest(game)).value;
  const isLive = useIsLive(game);
  useEffect(() => {
    if (!best || !isLive) return undefined;
    const timer = setTimeout(playFinishEffects, EFFECT_DELAY_MS, 'best');
    return () => clearTimeout(timer);
  }, [best, isLive]);
  if (!best) return null;

  const { name, margin } = best;
  return (
    <b className="best-badge inline-block max-w-full truncate rounded-full bg-amber px-3 text-sm/7 text-pip">
      <span aria-hidden>★ </span>
      {game.state.seats.length === 1 || isDefaultName(name) ? (
        t`Personal best, by ${margin}!`
      ) : (
        <PlayerMessage name={name} formatMessage={(playerName) => t`Personal best for ${playerName}!`} />
      )}
    </b>
  );
}
