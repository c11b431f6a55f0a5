import type { CategoryId } from '../rules/categories.ts';
import type { Rules } from '../rules/rules.ts';
import { getOutlookValue, getScoringProbability, isBonusAffected, type Lesson } from './lesson.ts';
import type { Outlook } from './outlook.ts';
import { roundDecimal } from '../rounding.ts';

/** For the best move, and for the other. */
export type ValuePair = [best: number, other: number];

export type Figure =
  | { kind: 'category'; category: CategoryId; values: ValuePair }
  | { kind: 'turn' | 'later' | 'sum' | 'bonus-points' | 'saved-throws'; values: ValuePair }
  /** Its values need further solves: see `computeBonusProbabilities`. */
  | { kind: 'bonus-probability' };

/** This turn's points, later points and their sum, and then the figures that decide between `best` and `other`. */
export function selectFigures(
  rules: Rules,
  { code, category }: Lesson,
  best: Outlook,
  other: Outlook,
  fractionDigits: number,
): Figure[] {
  const getValues = (getValue: (outlook: Outlook) => number): ValuePair => [getValue(best), getValue(other)];
  const sum = getValues((outlook) => roundDecimal(getOutlookValue(outlook), fractionDigits));
  const turn = getValues(({ turnPoints }) => roundDecimal(turnPoints, fractionDigits));
  // The later points take the rounding error, since a scoring move's own points are exact.
  const getLaterPoints = (index: 0 | 1) => roundDecimal(sum[index] - turn[index], fractionDigits);
  const figures: Figure[] = [
    { kind: 'turn', values: turn },
    { kind: 'later', values: [getLaterPoints(0), getLaterPoints(1)] },
    { kind: 'sum', values: sum },
  ];
  // The probability takes two more solves of all states, which is feasible only with five dice.
  const bonusFigure: Figure =
    rules.diceCount > 5 || !rules.bonus?.points
      ? { kind: 'bonus-points', values: getValues(({ bonusWorth }) => bonusWorth) }
      : { kind: 'bonus-probability' };
  if (category && best.move.kind === 'hold' && other.move.kind === 'hold')
    figures.push({
      kind: 'category',
      category,
      values: getValues((outlook) => getScoringProbability(outlook, { id: category })),
    });
  if (code === 'SAVE_THROWS' || code === 'SPEND_THROWS')
    figures.push({ kind: 'saved-throws', values: getValues(({ savedThrows }) => savedThrows) });
  if (isBonusAffected(rules, best, other)) figures.push(bonusFigure);
  return figures;
}
