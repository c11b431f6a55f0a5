import { getSeverity } from '../coach/move-cost.ts';
import type { Theme } from '../explain/themes.ts';
import { roundDecimal } from '../rounding.ts';
import { findMistakes, selectPuzzles, sumMistakes } from './puzzles.ts';
import type { PlayerReview, ReviewStep } from './review.ts';

/** The part of a review that is cached with a game. Severities are rounded to two decimals. */
export interface PlayerAnalysis {
  severity: number;
  decisionCount: number;
  bestCount: number;
  severityByTheme: Partial<Record<Theme, number>>;
  /** The review's puzzles, the most severe first. `actionIndex` is the index among the actions in effect. */
  mistakes: { actionIndex: number; severity: number; theme?: Theme }[];
}

const sumSeverities = (steps: readonly ReviewStep[]) => roundDecimal(sumMistakes(steps).severity, 2);

/** Returns undefined if `steps` has no decision, as when only the points of real dice were entered. */
export function summarizeReview({ steps }: PlayerReview): PlayerAnalysis | undefined {
  const decisionCount = steps.filter(({ decision }) => decision).length;
  if (decisionCount === 0) return undefined;
  const mistakes = findMistakes(steps);
  const severityByTheme: PlayerAnalysis['severityByTheme'] = {};
  for (const [theme, themeSteps] of Map.groupBy(mistakes, ({ decision }) => decision!.theme)) {
    if (theme) severityByTheme[theme] = sumSeverities(themeSteps);
  }
  return {
    severity: sumSeverities(mistakes),
    decisionCount,
    bestCount: decisionCount - mistakes.length,
    severityByTheme,
    mistakes: selectPuzzles(steps).map(({ index, decision }) => ({
      actionIndex: index,
      severity: roundDecimal(getSeverity(decision!), 2),
      theme: decision!.theme,
    })),
  };
}
