import { plural, t } from '@lingui/core/macro';
import type { Goal } from '../engine/coach/goal.ts';
import { computeTotals, getOpenCategories } from '../engine/rules/card.ts';
import type { Rules } from '../engine/rules/rules.ts';
import { formatList } from './formatters.ts';

function describeGoal(rules: Rules, goal: Goal) {
  if ('targetScore' in goal) {
    const { targetScore } = goal;
    return t`Play to reach ${targetScore}.`;
  }
  const standings = formatList(
    goal.opponents.map((sheet) => {
      const { total } = computeTotals(rules, sheet);
      const turnCount = getOpenCategories(rules, sheet.card).length;
      return turnCount === 0
        ? t`a final ${total}`
        : t`${total} with ${plural(turnCount, { one: '# turn', other: '# turns' })} left`;
    }),
  );
  return t`Play to win against ${standings}.`;
}

export const PuzzleGoal = ({ rules, goal }: { rules: Rules; goal: Goal }) => (
  <p className="text-center text-sm">{describeGoal(rules, goal)}</p>
);
