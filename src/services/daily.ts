import type { RuleSetId } from '../engine/rules/rule-sets.ts';
import type { RulesSpec } from '../engine/rules/rules.ts';
import { isFinished, type GameSummary } from '../engine/statistics/summary.ts';
import { addDays, getLocalDate } from './calendar.ts';
import { selectRankedGames } from '../engine/statistics/results.ts';

/** The featured rules are the most played among this many of the newest games. */
const FEATURED_SAMPLE_SIZE = 10;

export interface DailyStatus {
  /** The first finished attempt. */
  finishedGame?: GameSummary;
  /** The latest unfinished attempt. */
  unfinishedGame?: GameSummary;
}

/** The status of the daily game on `date`, under any rule set if `ruleSetId` is omitted. `games` are newest first. */
export function getDailyStatus(games: readonly GameSummary[], date: string, ruleSetId?: RuleSetId): DailyStatus {
  const attempts = games.filter(({ daily, rules }) => daily === date && (!ruleSetId || rules.id === ruleSetId));
  return {
    finishedGame: attempts.findLast(isFinished),
    unfinishedGame: attempts.find((game) => !isFinished(game)),
  };
}

/** `games` are newest first. In a tie, the variant played last wins. */
export function getFeaturedRules(games: readonly GameSummary[], defaultRules: RulesSpec) {
  const groups = Map.groupBy(games.slice(0, FEATURED_SAMPLE_SIZE), ({ variantKey }) => variantKey);
  return [...groups.values()].sort((a, b) => b.length - a.length)[0]?.[0]!.rules ?? defaultRules;
}

/** Counts the consecutive dates, up to `today` or the day before, whose daily game was started on time and finished. */
export function computeStreak(games: readonly GameSummary[], today: string) {
  const playedDates = new Set(
    selectRankedGames(games.filter(({ daily }) => daily))
      .filter(({ daily, startedAt, updatedAt }) => getLocalDate(startedAt ?? updatedAt) <= daily!)
      .map(({ daily }) => daily),
  );
  const lastDate = playedDates.has(today) ? today : addDays(today, -1);
  let dayCount = 0;
  while (playedDates.has(addDays(lastDate, -dayCount))) dayCount++;
  return dayCount;
}
