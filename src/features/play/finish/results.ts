// The outcome of a finished game.
import { computeFinalScores, findWinners, type GameState } from '../../../engine/game/game-state.ts';
import { isLinkPersonId } from '../../../engine/game/identity.ts';
import { computeChallengerScore } from '../../../engine/game/race.ts';
import { assessGames } from '../../../engine/statistics/counting.ts';
import { summarizeGame, type GameSummary } from '../../../engine/statistics/summary.ts';
import { isLocalPlayer, type Game } from '../../../stores/game/game.ts';
import { getPlayerResults, summarizeResults } from '../../../engine/statistics/results.ts';
import { listOwnerIds } from '../../../stores/owner.ts';

/** The active players, highest score first. Equal scores share a `rank`, which counts from 1. */
export function listPlacings(state: GameState) {
  const scores = computeFinalScores(state);
  return state.order
    .map((player) => ({
      player,
      score: scores[player]!,
      rank: 1 + state.order.filter((other) => scores[other]! > scores[player]!).length,
    }))
    .sort((a, b) => a.rank - b.rank);
}

/** Whether a human has won against opponents, or has exceeded the target of a solo game. */
export const isHumanWin = ({ record, state, table }: Pick<Game, 'record' | 'state' | 'table'>) =>
  state.order.length > 1
    ? findWinners(state).some((player) => isLocalPlayer({ state, table }, player))
    : !state.seats[0]!.bot &&
      computeFinalScores(state)[0]! >
        (record.challenger ? computeChallengerScore(record, record.challenger) : (record.target ?? Infinity));

/** `game` as it is now, which `storedGames` may predate, and all the games with it. */
export function assessActiveGame(game: Game, storedGames: readonly GameSummary[]) {
  const games = assessGames(
    [summarizeGame(game), ...storedGames.filter(({ key }) => key !== game.key)],
    listOwnerIds(),
  );
  return [games[0]!, games] as const;
}

/**
 * The highest-scoring human in `game` who exceeded all their earlier results in `games` under the same variant.
 * A first result is not a personal best, and a helped result does not count against an unaided one.
 */
export function findPersonalBest(game: GameSummary, games: readonly GameSummary[]) {
  const earlierResults = getPlayerResults(games).filter(
    ({ game: other }) =>
      other.id !== game.id &&
      other.updatedAt <= game.updatedAt &&
      other.variantKey === game.variantKey &&
      (game.helped || !other.helped),
  );
  for (const seat of getPlayerResults([game]).sort((a, b) => b.score - a.score)) {
    const previous = summarizeResults(earlierResults.filter((result) => result.id === seat.id));
    // This device has only some of the games of a friend who plays on their own.
    if (!isLinkPersonId(seat.id) && previous.games > 0 && seat.score > previous.best)
      return { seat, margin: seat.score - previous.best };
  }
  return undefined;
}
