// A player's results against others. Only seats with `isWinner` set take part. All `results` are newest first.
import { BOT_LEVELS, type BotLevel, type CurrentSeat } from '../../engine/game/game-state.ts';
import type { PlayerSummary } from '../../engine/statistics/summary.ts';
import type { PlayerResult } from '../../engine/statistics/results.ts';

/** A stronger bot is suggested at this share of wins, in at least `minGameCount` of the last `maxGameCount` games. */
const PROMOTION = { winRate: 0.6, minGameCount: 10, maxGameCount: 20 };

export interface OpponentRecord extends CurrentSeat {
  winCount: number;
  lossCount: number;
  tieCount: number;
}

export interface GroupStanding extends CurrentSeat {
  winCount: number;
  averageScore: number;
}

const getPersonKey = ({ id }: PlayerSummary) => id;

/** Omits the result of the game that `player` comes from. */
const getPersonSeat = ({ id, name, bot, number }: PlayerSummary) => ({ id, name, bot, number });

const listContestants = ({ game }: PlayerResult) => game.players.filter(({ isWinner }) => isWinner !== undefined);

/** Positive if `player` finished ahead. Scores decide only when neither has won the game. */
const compareResults = (player: PlayerSummary, opponent: PlayerSummary) =>
  player.isWinner || opponent.isWinner
    ? Number(player.isWinner) - Number(opponent.isWinner)
    : player.score - opponent.score;

/** Returns a record for each opponent, the most recently met first. */
export function listOpponentRecords(results: readonly PlayerResult[]) {
  const records = new Map<string, OpponentRecord>();
  for (const result of results) {
    if (result.isWinner === undefined) continue;
    for (const opponent of listContestants(result)) {
      const key = getPersonKey(opponent);
      if (key === getPersonKey(result)) continue;
      const record = records.get(key) ?? {
        ...getPersonSeat(opponent),
        winCount: 0,
        lossCount: 0,
        tieCount: 0,
      };
      const order = compareResults(result, opponent);
      record[order > 0 ? 'winCount' : order < 0 ? 'lossCount' : 'tieCount']++;
      records.set(key, record);
    }
  }
  return [...records.values()];
}

/** Returns the standings of each line-up with two or more humans and two or more games, the most played first. */
export function listGroups(results: readonly PlayerResult[]) {
  const lineUps = results.map(listContestants).filter((players) => players.filter(({ bot }) => !bot).length > 1);
  return [...Map.groupBy(lineUps, (players) => JSON.stringify(players.map(getPersonKey).sort()))]
    .filter(([, games]) => games.length > 1)
    .map(([key, games]) => ({
      key,
      gameCount: games.length,
      standings: [...Map.groupBy(games.flat(), getPersonKey).values()]
        .map((seats): GroupStanding => ({
          ...getPersonSeat(seats[0]!),
          winCount: seats.filter(({ isWinner }) => isWinner).length,
          averageScore: seats.reduce((sum, { score }) => sum + score, 0) / seats.length,
        }))
        .sort((a, b) => b.winCount - a.winCount || b.averageScore - a.averageScore),
    }))
    .sort((a, b) => b.gameCount - a.gameCount);
}

/** Suggests the level above the bot that was met last, if the unaided results against that bot meet PROMOTION. */
export function suggestStrongerBot(results: readonly PlayerResult[]) {
  const getStrongestLevel = ({ game }: PlayerResult) =>
    BOT_LEVELS.findLast((level) => game.players.some(({ bot, hasLeft }) => bot === level && !hasLeft));
  const latestResult = results.find(getStrongestLevel);
  const level = latestResult && getStrongestLevel(latestResult);
  const nextLevel: BotLevel | undefined = level && BOT_LEVELS[BOT_LEVELS.indexOf(level) + 1];
  if (!level || !nextLevel) return undefined;
  const recentResults = results
    .filter((result) => !result.game.helped && !result.game.guessed && getStrongestLevel(result) === level)
    .slice(0, PROMOTION.maxGameCount);
  const gameCount = recentResults.length;
  const winCount = listOpponentRecords(recentResults).find(({ bot }) => bot === level)?.winCount ?? 0;
  const isSupported = gameCount >= PROMOTION.minGameCount && winCount / gameCount >= PROMOTION.winRate;
  return isSupported ? { level, nextLevel, winCount, gameCount } : undefined;
}
