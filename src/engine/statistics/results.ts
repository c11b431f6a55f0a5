import { OWNER_ID } from '../game/identity.ts';
import { sumValues } from '../rules/dice.ts';
import { selectRankedGames, selectRankedRaces } from './counting.ts';
import { isFinished, type GameSummary, type PlayerSummary } from './summary.ts';

/** One human player's result in one finished game. */
export interface PlayerResult extends PlayerSummary {
  game: GameSummary;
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

/** Replaces the races in `results` by the two-player results of those that count in `games`. Newest first. */
export function addRaceResults(results: readonly PlayerResult[], games: readonly GameSummary[]): PlayerResult[] {
  const raceResults = selectRankedRaces(games).map((game) => {
    const players = listRacePlayers(game);
    return { ...players[0]!, game: { ...game, players } };
  });
  return [...results.filter(({ game }) => !game.challenger), ...raceResults].sort(
    (a, b) => b.game.updatedAt - a.game.updatedAt,
  );
}

/** The seat of the only human, or else of the device's owner. -1 if there is neither. */
export function findOwnerIndex({ players }: Pick<GameSummary, 'players'>) {
  const isOnlyHuman = players.filter(({ bot }) => !bot).length === 1;
  return players.findIndex(({ bot, id }) => !bot && (isOnlyHuman || id === OWNER_ID));
}
