// A series of games among the same players.
import type { Setup } from '../../../engine/game/record.ts';
import type { GameSummary, PlayerSummary } from '../../../engine/statistics/summary.ts';
import type { Game } from '../../../stores/game/game.ts';
import { selectRankedGames } from '../../../engine/statistics/results.ts';
import { rotateItems } from '../../../components/turn-order.tsx';

/** A longer interval between the ends of two games starts a new series. */
const MAX_SERIES_GAP_MS = 6 * 60 * 60 * 1000;

/** The active players under their current names, with the first turn passed to the next. */
export const createRematchSetup = ({ record: { rules, dice }, state }: Pick<Game, 'record' | 'state'>): Setup => ({
  rules,
  dice,
  seats: rotateItems(state.order, 1).map((player) => state.seats[player]!),
});

/** For each of `players`, the same player in the earlier `game`. Undefined unless both have the same active players. */
function matchPlayers(players: readonly PlayerSummary[], game: GameSummary) {
  const candidates = game.players.filter(({ hasLeft }) => !hasLeft);
  const findPlayer = (name: string | undefined, { bot }: PlayerSummary) =>
    candidates.find((candidate) => candidate.name === name && candidate.bot === bot);
  const matches = players.flatMap(
    (player) => findPlayer(player.initialName, player) ?? findPlayer(player.name, player) ?? [],
  );
  return matches.length === players.length && new Set(matches).size === candidates.length ? matches : undefined;
}

/**
 * Counts the consecutive games of the same players that end with `game`, across renames. `games` is newest first, and
 * `winCounts` is indexed like `game.players`. A shared win counts for each winner.
 */
export function computeTally(game: GameSummary, games: readonly GameSummary[]) {
  const activePlayers = game.players.filter(({ hasLeft }) => !hasLeft);
  // Each line-up is indexed like `activePlayers`.
  const lineUps = [activePlayers];
  let { updatedAt } = game;
  for (const other of selectRankedGames(games)) {
    if (other.id === game.id || other.updatedAt > game.updatedAt) continue;
    const lineUp = matchPlayers(lineUps.at(-1)!, other);
    if (!lineUp || updatedAt - other.updatedAt > MAX_SERIES_GAP_MS) break;
    lineUps.push(lineUp);
    ({ updatedAt } = other);
  }
  const countWins = (index: number) => lineUps.filter((lineUp) => lineUp[index]?.isWinner).length;
  return {
    gameCount: lineUps.length,
    winCounts: game.players.map((player) => countWins(activePlayers.indexOf(player))),
  };
}
