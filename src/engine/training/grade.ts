// Grades a player's review against the measured losses of the bots.
import { findMistakes, sumMistakes } from '../review/puzzles.ts';
import type { PlayerReview } from '../review/review.ts';
import type { GameRecord } from '../game/record.ts';
import { resolveRules } from '../rules/rules.ts';
import { getBotAverages } from '../bots/bot-averages.ts';

export type GradeLetter = 'A+' | 'A' | 'B' | 'C' | 'D' | 'E';

export interface BotLosses {
  medium: number;
  easy: number;
}

export interface Grade {
  /** Undefined for real dice, whose holds are not judged, so that `severity` is not comparable with a bot's.
   * Also undefined for a game with mistakes in an unmeasured variant. */
  letter?: GradeLetter;
  /** Includes moves that are as good as the best. */
  bestMoveCount: number;
  decisionCount: number;
  /** The expected points that the mistakes lost. */
  cost: number;
  /** The win probability lost by the mistakes that were judged by it. */
  winCost: number;
  /** The mistakes' total severity, which decides `letter`. */
  severity: number;
  /** The bots' average losses in points, over as many rounds as were played. Undefined for an unmeasured variant. */
  botLosses?: BotLosses;
}

type GradedRecord = Pick<GameRecord, 'rules' | 'dice' | 'start'>;

/** Undefined for an unmeasured variant. */
export function getBotLosses({ rules: rulesSpec, start }: Pick<GameRecord, 'rules' | 'start'>) {
  const rules = resolveRules(rulesSpec);
  const averages = getBotAverages(rules);
  if (!averages) return undefined;
  const { easy, medium, perfect } = averages;
  const playedFraction = 1 - Object.keys(start?.card ?? {}).length / rules.categories.length;
  return { medium: (perfect - medium) * playedFraction, easy: (perfect - easy) * playedFraction };
}

function selectLetter(severity: number, { medium, easy }: BotLosses): GradeLetter {
  if (severity <= medium / 2) return 'A';
  if (severity <= medium) return 'B';
  if (severity <= (medium + easy) / 2) return 'C';
  return severity <= easy ? 'D' : 'E';
}

/** Returns undefined if `steps` has no decision. */
export function gradeReview(record: GradedRecord, { steps, cost }: PlayerReview): Grade | undefined {
  const decisionCount = steps.filter(({ decision }) => decision).length;
  if (decisionCount === 0) return undefined;
  const mistakeCount = findMistakes(steps).length;
  const { severity, winCost } = sumMistakes(steps);
  const botLosses = getBotLosses(record);
  const letter = mistakeCount === 0 ? 'A+' : botLosses && selectLetter(severity, botLosses);
  return {
    letter: record.dice === 'real' ? undefined : letter,
    bestMoveCount: decisionCount - mistakeCount,
    decisionCount,
    cost,
    winCost,
    severity,
    botLosses,
  };
}
