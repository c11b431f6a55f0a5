import { sumValues } from '../rules/dice.ts';
import { isFinished, type GameSummary, type PlayerSummary } from './summary.ts';

/** One human player's result in one finished game. */
export interface PlayerResult extends PlayerSummary {
  game: GameSummary;
}

/** Equal for the solo games of one player on the same dice, which two devices cannot mark as replays. */
const getAttemptKey = ({ id, isReal, players, seed, variantKey }: GameSummary) =>
  isReal || players.length > 1 ? id : `${seed} ${variantKey} ${players[0]!.name}`;

/**
 * The finished games that count in statistics: no replay, no unranked game, only a game's first fork, and only the
 * earliest attempt on the same dice. `games` are newest first, and stay so.
 */
export function selectRankedGames(games: readonly GameSummary[]) {
  const seenIds = new Set<string>();
  const candidates = games.filter((game) => {
    if (!isFinished(game) || game.replayed || game.isUnranked || seenIds.has(game.id)) return false;
    seenIds.add(game.id);
    return true;
  });
  const earliestGames = new Set(new Map(candidates.map((game) => [getAttemptKey(game), game])).values());
  return candidates.filter((game) => earliestGames.has(game));
}

/** Human players' results in the ranked games, in the order of `games`. */
export const getPlayerResults = (games: readonly GameSummary[]): PlayerResult[] =>
  selectRankedGames(games).flatMap((game) =>
    game.players.filter(({ bot, hasLeft }) => !bot && !hasLeft).map((player) => ({ game, ...player })),
  );

export const summarizeResults = (results: readonly PlayerResult[]) => ({
  games: results.length,
  best: results.reduce((best, { score }) => Math.max(best, score), 0),
  average: sumValues(results.map(({ score }) => score)) / results.length,
});

/** Both players of a finished race, with `isWinner`. For any other game, its own players. */
export function listRacePlayers(game: GameSummary) {
  const { players, challenger } = game;
  if (!challenger || !isFinished(game)) return players;
  const racers = [players[0]!, challenger];
  return racers.map((racer) => ({ ...racer, isWinner: racers.every(({ score }) => score <= racer.score) }));
}

/**
 * Replaces the races in `results` by two-player results, for counting wins and losses. Includes the replies and replays
 * in `games`, whose scores count in no other statistic. Newest first.
 */
export function addRaceResults(results: readonly PlayerResult[], games: readonly GameSummary[]): PlayerResult[] {
  const races = games.filter((game) => game.challenger && isFinished(game));
  // One invitation may have been played on two devices, whose games have different ids. The earliest counts.
  const copiesByRace = Map.groupBy(races, ({ seed, variantKey, players, challenger }) =>
    JSON.stringify([seed, variantKey, players[0]!.name, challenger]),
  );
  const raceResults = [...copiesByRace.values()].map((copies) => {
    const game = copies.at(-1)!;
    const players = listRacePlayers(game);
    return { ...players[0]!, game: { ...game, players } };
  });
  return [...results.filter(({ game }) => !game.challenger), ...raceResults].sort(
    (a, b) => b.game.updatedAt - a.game.updatedAt,
  );
}
