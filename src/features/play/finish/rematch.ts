// A series of games among the same players.
import { getStoredSeat } from '../../../engine/game/identity.ts';
import type { Setup } from '../../../engine/game/record.ts';
import { selectRankedGames } from '../../../engine/statistics/counting.ts';
import type { GameSummary, PlayerSummary } from '../../../engine/statistics/summary.ts';
import type { Game } from '../../../stores/game/game.ts';
import { rotateItems } from '../../../components/turn-order.tsx';

/** A longer interval between the ends of two games starts a new series. */
const MAX_SERIES_GAP_MS = 6 * 60 * 60 * 1000;

/** The active players under their current names, with the first turn passed to the next. */
export const createRematchSetup = ({ record: { rules, dice }, state }: Pick<Game, 'record' | 'state'>): Setup => ({
  rules,
  dice,
  seats: rotateItems(state.order, 1).map((player) => getStoredSeat(state.seats[player]!)),
});

/** Two bots of one level share an id, so their numbers tell them apart. */
const getPlayerKey = ({ id, bot, number }: PlayerSummary) => (bot ? `${id} ${number}` : id);

/**
 * Counts the series that ends with `game`: each earlier game shares at least two players with the next, so that one may
 * join or leave. `games` is newest first, and `winCounts` is indexed like `game.players`. A shared win counts for each winner.
 */
export function computeTally(game: GameSummary, games: readonly GameSummary[]) {
  const series = [game];
  for (const other of selectRankedGames(games)) {
    const next = series.at(-1)!;
    if (other.id === game.id || other.updatedAt > game.updatedAt) continue;
    if (next.updatedAt - other.updatedAt > MAX_SERIES_GAP_MS) break;
    const playerKeys = next.players.map(getPlayerKey);
    if (other.players.filter((player) => playerKeys.includes(getPlayerKey(player))).length > 1) series.push(other);
  }
  const winnerKeys = series.flatMap(({ players }) => players.filter(({ isWinner }) => isWinner).map(getPlayerKey));
  return {
    gameCount: series.length,
    winCounts: game.players.map((player) => winnerKeys.filter((key) => key === getPlayerKey(player)).length),
  };
}
