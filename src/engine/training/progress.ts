// A player's level and mastery, from their analysed games and their drills. See "Improve" in docs/coach.md.
import type { Theme } from '../explain/themes.ts';
import type { PlayerAnalysis } from '../review/player-analysis.ts';
import { sumValues } from '../rules/dice.ts';

/** An unaided game. Lists of them are oldest first. */
export interface AnalyzedGame {
  time: number;
  analysis: Pick<PlayerAnalysis, 'severity' | 'severityByTheme'>;
  /** It had opponents or a score to beat. */
  hasGoal: boolean;
}

export interface DrillAnswer {
  time: number;
  isCorrect: boolean;
}

/** The level and each theme's cost are means over this many latest games. */
const LATEST_GAME_COUNT = 10;
const MAX_TREND_GAME_COUNT = 20;
const MIN_TREND_GAME_COUNT = 5;

/** A drill is passed with this many right among DRILL_SIZE answers in a row. */
const DRILL_PASS_COUNT = 6;
export const DRILL_SIZE = 8;
/** In points a game. A theme that costs less is under control. */
const MAX_MASTERED_COST = 1.5;
/** The games under control that earn the second step of mastery, and the last. */
const MASTERY_GAME_COUNTS = [2, 5] as const;
export const MASTERED = 3;

const computeMean = (values: readonly number[]) => sumValues(values) / values.length;

const listLosses = (games: readonly AnalyzedGame[]) => games.map(({ analysis }) => analysis.severity);

/** The points lost a game. Undefined without games. */
export const computeLevel = (games: readonly AnalyzedGame[]) =>
  games.length > 0 ? computeMean(listLosses(games.slice(-LATEST_GAME_COUNT))) : undefined;

/** Compares the first `gameCount` games with the last. `gain` is 0 unless it exceeds the noise. Undefined with too few games. */
export function computeTrend(games: readonly AnalyzedGame[]) {
  const gameCount = Math.min(MAX_TREND_GAME_COUNT, Math.floor(games.length / 2));
  if (gameCount < MIN_TREND_GAME_COUNT) return undefined;
  const samples = [games.slice(0, gameCount), games.slice(-gameCount)].map(listLosses);
  const [before, after] = samples.map(computeMean) as [number, number];
  const squareSum = sumValues(samples.flatMap((losses) => losses.map((loss) => (loss - computeMean(losses)) ** 2)));
  const standardError = Math.sqrt(squareSum / (gameCount - 1) / gameCount);
  // Student's t at about 0.3%, since a player looks again after every game.
  const threshold = 3 + 4.5 / (gameCount - 1);
  return { gameCount, gain: Math.abs(before - after) > threshold * standardError ? before - after : 0 };
}

/** The index of the result that first passed a drill, or -1. */
export const findPassIndex = (results: readonly boolean[]) =>
  results.findIndex(
    (_, index) =>
      index >= DRILL_SIZE - 1 &&
      results.slice(index + 1 - DRILL_SIZE, index + 1).filter(Boolean).length >= DRILL_PASS_COUNT,
  );

export interface ThemeProgress {
  theme: Theme;
  /** In points a game. Undefined if no game could show it. */
  cost?: number;
  /** From 0 to MASTERED. */
  mastery: number;
}

/** A passed drill is the first step, and later games under control are the other two. A dropped habit needs no drill. */
export function assessTheme(
  theme: Theme,
  allGames: readonly AnalyzedGame[],
  answers: readonly DrillAnswer[],
): ThemeProgress {
  const games = allGames.filter(({ hasGoal }) => hasGoal || theme !== 'playing-to-win');
  const computeCost = (sample: readonly AnalyzedGame[]) =>
    sample.length > 0 ? computeMean(sample.map(({ analysis }) => analysis.severityByTheme[theme] ?? 0)) : undefined;
  const isControlled = (sample: readonly AnalyzedGame[]) =>
    (computeCost(sample.slice(-LATEST_GAME_COUNT)) ?? Infinity) < MAX_MASTERED_COST;
  const cost = computeCost(games.slice(-LATEST_GAME_COUNT));
  const earlierGames = games.slice(0, -LATEST_GAME_COUNT);
  const wasHabit =
    earlierGames.length >= MIN_TREND_GAME_COUNT &&
    computeCost(earlierGames.slice(0, LATEST_GAME_COUNT))! >= 2 * MAX_MASTERED_COST;
  if (wasHabit && isControlled(games)) return { theme, cost, mastery: MASTERED };
  const passTime = answers[findPassIndex(answers.map(({ isCorrect }) => isCorrect))]?.time;
  if (passTime === undefined) return { theme, cost, mastery: 0 };
  const laterGames = games.filter(({ time }) => time > passTime);
  const stepCount = isControlled(laterGames)
    ? MASTERY_GAME_COUNTS.filter((gameCount) => laterGames.length >= gameCount).length
    : 0;
  return { theme, cost, mastery: 1 + stepCount };
}

/** The costliest theme that is not mastered comes first. Among equal costs, the one with the least mastery. */
export const sortThemes = (themes: readonly ThemeProgress[]) =>
  themes.toSorted(
    (a, b) =>
      Number(a.mastery === MASTERED) - Number(b.mastery === MASTERED) ||
      (b.cost ?? 0) - (a.cost ?? 0) ||
      a.mastery - b.mastery,
  );
