import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Rules } from '../../engine/rules/rules.ts';
import { selectRankedGames } from '../../engine/statistics/counting.ts';
import { findOwnerIndex } from '../../engine/statistics/results.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import type { AnalyzedGame } from '../../engine/training/progress.ts';
import { RECENT_GAME_COUNT, selectUnreviewedGames, analyzeGames } from '../../stores/coach/analysis-queue.ts';
/** The owner's recent unaided games under `rules`, oldest first. Reviews them in the background while it is mounted. */
export function useAnalyzedGames(games: readonly GameSummary[], rules: Rules) {
  // Real dice record no holds, so their losses are not comparable.
  const ownGames = useMemo(
    () =>
      selectRankedGames(games)
        .filter((game) => game.variantKey === rules.key && !game.helped && !game.isReal && findOwnerIndex(game) >= 0)
        .slice(0, RECENT_GAME_COUNT),
    [games, rules],
  );
  const pendingGames = rules.isApproximate ? [] : selectUnreviewedGames(ownGames);
  const [settledGames, setSettledGames] = useState(new Map<string, GameSummary>());
  const query = useQuery({
    queryKey: ['analysis', pendingGames.map(({ key }) => key)],
    queryFn: ({ signal }) =>
      analyzeGames(pendingGames, signal, (game) =>
        setSettledGames((previous) => new Map(previous).set(game.key, game)),
      ),
  });
  const analyzedGames = ownGames.toReversed().flatMap((game): AnalyzedGame | [] => {
    const { analysis } = (settledGames.get(game.key) ?? game).players[findOwnerIndex(game)]!;
    return analysis
      ? { time: game.updatedAt, analysis, hasGoal: game.players.length > 1 || game.target !== undefined }
      : [];
  });
  return {
    analyzedGames,
    query,
    completedCount: pendingGames.filter(({ key }) => settledGames.has(key)).length,
    totalCount: pendingGames.length,
  };
}
