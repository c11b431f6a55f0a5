import { getSeverity } from '../coach/move-cost.ts';
import type { Theme } from '../explain/themes.ts';
import { roundDecimal } from '../rounding.ts';
import type { Position } from '../rules/position.ts';
import { computeCanonicalHash } from '../serialize.ts';
import { findMistakes, sumMistakes, sortMistakes } from './puzzles.ts';
import type { PlayerReview, ReviewStep } from './review.ts';

/** The part of a review that is cached with a game. Severities are rounded to two decimals. */
export interface PlayerAnalysis {
  severity: number;
  decisionCount: number;
  bestCount: number;
  severityByTheme: Partial<Record<Theme, number>>;
  /** Those worth practising, the most severe first. `actionIndex` is the index among the actions in effect. */
  mistakes: { actionIndex: number; positionHash: string; theme?: Theme }[];
}

/** A less severe mistake is nearly as good as the best move. */
const MIN_PRACTICE_SEVERITY = 1;

/** Tells apart the positions at one action index in two continuations of a game. */
export const computePositionHash = ({ card, dice, throwsLeft }: Position) =>
  computeCanonicalHash([card, dice, throwsLeft]);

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
    mistakes: sortMistakes(steps)
      .filter(({ decision }) => getSeverity(decision!) >= MIN_PRACTICE_SEVERITY)
      .map(({ index, decision }) => ({
        actionIndex: index,
        positionHash: computePositionHash(decision!.position),
        theme: decision!.theme,
      })),
  };
}
