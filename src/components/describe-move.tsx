import { t, plural } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { getJokerExtra, getLegalScores, isJoker } from '../engine/rules/legal-scores.ts';
import type { Move, Position } from '../engine/rules/position.ts';
import type { Rules } from '../engine/rules/rules.ts';
import { InlineDice } from './dice/dice-drawing.tsx';
import { getCategoryLabel } from './rules/rule-names.ts';

export function describeMove(move: Move, { dice }: Pick<Position, 'dice'>) {
  if (move.kind === 'score') {
    const categoryName = getCategoryLabel(move.category);
    return dice.length > 0 ? categoryName : t`End unthrown: 0 in ${categoryName}`;
  }
  const faces = move.dice.join(' ');
  if (faces) return t`Hold ${faces}`;
  return dice.length > 0 ? t`Throw all` : t({ message: 'Throw', context: 'verb' });
}

export function MoveLabel({ move, position }: { move: Move; position: Position }) {
  if (move.kind === 'score' || move.dice.length === 0) return describeMove(move, position);
  return (
    <span>
      <Trans>
        Hold <InlineDice dice={move.dice} />
      </Trans>
    </span>
  );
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
