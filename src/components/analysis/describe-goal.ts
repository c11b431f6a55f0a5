import { plural, t } from '@lingui/core/macro';
import type { Goal, Opponent } from '../../engine/coach/goal.ts';
import { computeTotals, countOpenCategories } from '../../engine/rules/card.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { formatConjunction } from '../formatters.ts';
import { getBotLevelLabel } from '../players.tsx';

export function describeOpponent(rules: Rules, opponent: Opponent) {
  const { total } = computeTotals(rules, opponent);
  const turnCount = countOpenCategories(rules, opponent.card);
  const standing =
    turnCount === 0
      ? t`a final ${total}`
      : t`${total} with ${plural(turnCount, { one: '# turn', other: '# turns' })} left`;
  return opponent.bot ? `${standing} (${getBotLevelLabel(opponent.bot)})` : standing;
}

export function describeGoal(rules: Rules, goal: Goal) {
  if ('targetScore' in goal) {
    const { targetScore } = goal;
    return t`Play to reach ${targetScore}.`;
  }
  if ('scoreToBeat' in goal) {
    const { scoreToBeat } = goal;
    return t`Play to beat ${scoreToBeat}.`;
  }
  const standings = formatConjunction(goal.opponents.map((opponent) => describeOpponent(rules, opponent)));
  return t`Play to win against ${standings}.`;
}
