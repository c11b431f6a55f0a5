// What one player's results under one variant say about their play.
import type { PlayerAnalysis } from '../../engine/review/player-analysis.ts';
import { THEMES } from '../../engine/explain/themes.ts';
import { sumValues } from '../../engine/rules/dice.ts';
import { RECENT_GAME_COUNT } from '../../stores/coach/analysis-queue.ts';
import type { PlayerResult } from '../../engine/statistics/results.ts';

/** In points a game. A cheaper theme is not reported as a habit. */
const MIN_HABIT_COST = 0.25;
const MIN_UNAIDED_GAME_COUNT = 5;
/** The trend compares the means of at most this many games at each end. */
const TREND_SAMPLE_SIZE = 10;

export const computeMean = (values: readonly number[]) => sumValues(values) / values.length;

/** Returns the recent unaided `results`, or all the recent ones for a player who nearly always takes help. */
export function selectAnalyzedResults(results: readonly PlayerResult[]) {
  const recentResults = results.slice(0, RECENT_GAME_COUNT);
  const unaidedResults = recentResults.filter(({ game }) => !game.helped);
  const isEnough = unaidedResults.length >= Math.min(MIN_UNAIDED_GAME_COUNT, recentResults.length / 2);
  return isEnough ? unaidedResults : recentResults;
}

/** Returns the themes with their mean severity a game as `cost`, costliest first. */
export const listHabits = (analyses: readonly PlayerAnalysis[]) =>
  THEMES.map((theme) => ({
    theme,
    cost: computeMean(analyses.map(({ severityByTheme }) => severityByTheme[theme] ?? 0)),
  }))
    .filter(({ cost }) => cost >= MIN_HABIT_COST)
    .sort((a, b) => b.cost - a.cost);

/** Smooths `costs`, which are oldest first, with a Gaussian kernel. `change` needs two games at each end. */
export function computeTrend(costs: readonly number[]) {
  const bandwidth = Math.max(1, costs.length / 8);
  const smoothedCosts = costs.map((_, center) => {
    const weights = costs.map((_cost, index) => Math.exp(-(((index - center) / bandwidth) ** 2) / 2));
    return sumValues(weights.map((weight, index) => weight * costs[index]!)) / sumValues(weights);
  });
  const sampleSize = Math.min(TREND_SAMPLE_SIZE, Math.floor(costs.length / 2));
  const change =
    sampleSize < 2
      ? undefined
      : { before: computeMean(costs.slice(0, sampleSize)), after: computeMean(costs.slice(-sampleSize)) };
  return { smoothedCosts, change };
}
