import type { CategoryId } from '../rules/categories.ts';
import type { Rules } from '../rules/rules.ts';
import { getOutlookValue, getScoringProbability, isBonusAffected, type Lesson } from './lesson.ts';
import type { Outlook } from './outlook.ts';
import { roundDecimal } from '../rounding.ts';

/** For the best move, and for the other. */
export type ValuePair = [best: number, other: number];

export type Figure =
  | { kind: 'category'; category: CategoryId; values: ValuePair }
  | { kind: 'turn' | 'later' | 'bonus-points' | 'saved-throws'; values: ValuePair }
  /** Its values need further solves: see `computeBonusProbabilities`. */
  | { kind: 'bonus-probability' };

/** This turn's and later points, rounded so that the two columns' sums differ by exactly the rounded margin. */
export function roundPointTerms(best: Outlook, other: Outlook, fractionDigits: number) {
  const roundTerm = (value: number) => roundDecimal(value, fractionDigits);
  const terms = [best, other].map(({ turnPoints, bonusWorth, restOfCard }) => [
    roundTerm(turnPoints),
    roundTerm(bonusWorth + restOfCard),
  ]) as [ValuePair, ValuePair];
  const [[bestTurn, bestLater], [otherTurn, otherLater]] = terms;
  const error =
    roundTerm(getOutlookValue(best) - getOutlookValue(other)) - (bestTurn + bestLater - otherTurn - otherLater);
  // The error goes to a mean, never to the exact points of a scoring move or to a value that both moves share.
  const termIndex = bestLater !== otherLater || (best.move.kind === 'score' && other.move.kind === 'score') ? 1 : 0;
  if (termIndex === 1 ? bestLater > otherLater : best.move.kind === 'hold') terms[0][termIndex] += error;
  else terms[1][termIndex] -= error;
  const getTerm = (index: 0 | 1): ValuePair => [roundTerm(terms[0][index]), roundTerm(terms[1][index])];
  return { turn: getTerm(0), later: getTerm(1) };
}

/** At most three figures that decide between `best` and `other` by points. A figure that both share is omitted. */
export function selectFigures(
  rules: Rules,
  { code, category }: Lesson,
  best: Outlook,
  other: Outlook,
  fractionDigits: number,
): Figure[] {
  const getValues = (getValue: (outlook: Outlook) => number): ValuePair => [getValue(best), getValue(other)];
  const { turn, later } = roundPointTerms(best, other, fractionDigits);
  const pointFigures = (
    [
      { kind: 'turn', values: turn },
      { kind: 'later', values: later },
    ] satisfies Figure[]
  ).filter(({ values }) => values[0] !== values[1]);

  // The probability takes two more solves of all states, which is feasible only with five dice.
  const bonusFigure: Figure =
    rules.diceCount > 5 || !rules.bonus?.points
      ? { kind: 'bonus-points', values: getValues(({ bonusWorth }) => bonusWorth) }
      : { kind: 'bonus-probability' };
  const bonusFigures = isBonusAffected(rules, best, other) ? [bonusFigure] : [];

  if (code === 'COLLECT_UPPER' || code === 'SCORE_UPPER' || code === 'PROTECT_UPPER')
    return [bonusFigure, ...pointFigures];
  if (code === 'SAVE_THROWS' || code === 'SPEND_THROWS')
    return [{ kind: 'saved-throws', values: getValues(({ savedThrows }) => savedThrows) }, ...pointFigures];
  if (category && best.move.kind === 'hold' && other.move.kind === 'hold') {
    const values = getValues((outlook) => getScoringProbability(outlook, { id: category }));
    const isDecidedThisTurn = turn[0] > turn[1] && bonusFigures.length > 0;
    return [
      { kind: 'category', category, values },
      ...(isDecidedThisTurn ? [pointFigures[0]!, bonusFigure] : pointFigures),
    ];
  }
  return [...pointFigures, ...bonusFigures];
}
