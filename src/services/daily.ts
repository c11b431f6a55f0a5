import type { RuleSetId } from '../engine/rules/rule-sets.ts';
import { selectRankedGames } from '../engine/statistics/counting.ts';
import { isFinished, type GameSummary } from '../engine/statistics/summary.ts';
import { addDays } from './calendar.ts';

export interface DailyStatus {
  /** The attempt that counts, or else the first that was finished. */
  finishedGame?: GameSummary;
  /** The latest unfinished attempt. */
  unfinishedGame?: GameSummary;
}

/** The status of the daily game on `date`, under any rule set if `ruleSetId` is omitted. `games` are newest first. */
export function getDailyStatus(games: readonly GameSummary[], date: string, ruleSetId?: RuleSetId): DailyStatus {
  const attempts = games.filter(({ daily, rules }) => daily === date && (!ruleSetId || rules.id === ruleSetId));
  return {
    finishedGame: selectRankedGames(attempts).at(-1) ?? attempts.findLast(isFinished),
    unfinishedGame: attempts.find((game) => !isFinished(game)),
  };
}

const HOUR_MS = 60 * 60 * 1000;

/** A record without `playedOn` has no time zone, so it is on time if it began on its date anywhere from UTC+14 to UTC−12. */
function isPlayedOnItsDate({ daily, playedOn, playedAt }: GameSummary) {
  if (playedOn) return playedOn === daily;
  const hourCount = (playedAt! - Date.parse(daily!)) / HOUR_MS;
  return hourCount >= -14 && hourCount < 24 + 12;
}

/** The dates whose daily game was begun that day and has ended. */
export const findStreakDates = (games: readonly GameSummary[]) =>
  new Set(
    games
      .filter((game) => game.daily && game.finishedAt !== undefined && isPlayedOnItsDate(game))
      .map(({ daily }) => daily),
  );

/** Counts the consecutive dates of `findStreakDates`, up to `today` or the day before. */
export function computeStreak(games: readonly GameSummary[], today: string) {
  const playedDates = findStreakDates(games);
  const lastDate = playedDates.has(today) ? today : addDays(today, -1);
  let dayCount = 0;
  while (playedDates.has(addDays(lastDate, -dayCount))) dayCount++;
  return dayCount;
}
