import { t, plural } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { CategoryId } from '../engine/rules/categories.ts';
import { getJokerExtra, getLegalScores, isJoker, findLegalScore } from '../engine/rules/legal-scores.ts';
import type { Move, Position } from '../engine/rules/position.ts';
import type { Rules } from '../engine/rules/rules.ts';
import { InlineDice } from './dice/dice-drawing.tsx';
import { getCategoryLabel } from './rules/rule-names.ts';

const getMovePoints = (rules: Rules, category: CategoryId, { card, dice }: Position) =>
  findLegalScore(rules, card, dice, category)?.points;

export function describeMove(rules: Rules, move: Move, position: Position) {
  const { dice } = position;
  if (move.kind === 'score') {
    const categoryName = getCategoryLabel(move.category);
    if (dice.length === 0) return t`Cross out ${categoryName} unthrown`;
    return getMovePoints(rules, move.category, position) === 0 ? t`Cross out ${categoryName}` : categoryName;
  }
  const faces = move.dice.join(' ');
  if (faces) return t`Hold ${faces}`;
  return dice.length > 0 ? t`Throw all` : t({ message: 'Throw', context: 'verb' });
}

export function MoveLabel({ rules, move, position }: { rules: Rules; move: Move; position: Position }) {
  if (move.kind === 'score' || move.dice.length === 0) return describeMove(rules, move, position);
  return (
    <span>
      <Trans>
        Hold <InlineDice dice={move.dice} />
      </Trans>
    </span>
  );
}

/** `move` as an instruction, for a heading above its dice. */
export function describeInstruction(rules: Rules, move: Move, position: Position) {
  if (move.kind === 'hold')
    return move.dice.length > 0
      ? plural(move.dice.length, { one: 'Hold # die', other: 'Hold # dice' })
      : describeMove(rules, move, position);
  const points = getMovePoints(rules, move.category, position);
  const categoryName = getCategoryLabel(move.category);
  return points ? t`Score ${points} in ${categoryName}` : describeMove(rules, move, position);
}

export const describeTurn = (round: number, throwsLeft: number) =>
  t`Round ${round}, ${plural(throwsLeft, { one: '# throw', other: '# throws' })} left`;

export function describeJoker(rules: Rules, { card, dice }: Position) {
  if (!isJoker(rules, card, dice)) return undefined;
  const extraPoints = getJokerExtra(rules, card, dice);
  const heading = extraPoints ? t`Joker, ${extraPoints} extra!` : t`Joker!`;
  return `${heading} ${describeJokerRule(rules, card, dice)}`;
}

function describeJokerRule(rules: Rules, card: Position['card'], dice: Position['dice']) {
  const upperId = rules.categories[dice[0]! - 1]!.id;
  const categoryName = getCategoryLabel(upperId);
  const isUpperOpen = card[upperId] === undefined;
  if (!rules.joker?.forced) {
    return isUpperOpen
      ? t`It goes anywhere, but pays in full only once ${categoryName} is filled.`
      : t`It goes anywhere, and lower categories pay in full.`;
  }
  if (isUpperOpen) return t`It must go in ${categoryName}.`;
  return getLegalScores(rules, card, dice).some(({ points }) => points > 0)
    ? t`Any lower category pays in full.`
    : t`It must take a 0 in the upper section.`;
}
