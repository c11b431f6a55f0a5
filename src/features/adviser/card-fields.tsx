import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { describeGoal, describeOpponent } from '../../components/analysis/describe-goal.ts';
import { describeTieRule } from '../../components/analysis/describe-win.ts';
import { Stepper } from '../../components/ui/form-controls.tsx';
import type { Goal } from '../../engine/coach/goal.ts';
import { getMaxJokerCount } from '../../engine/rules/assert-position.ts';
import { type Rules } from '../../engine/rules/rules.ts';
import { needsUpperSum } from './adviser-input.ts';
import { commitEdit } from './adviser-store.ts';
import type { AdviserInputProps } from './dice-input.tsx';

interface Props {
  /** The label. */
  children: ReactNode;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}

/** A field for an optional non-negative integer. It ignores any other input. */
const CountField = ({ children, value, onChange }: Props) => (
  <label className="flex items-center justify-between gap-2 font-semibold">
    {children}
    <input
      inputMode="numeric"
      maxLength={5}
      className="field w-24"
      value={value ?? ''}
      onChange={({ target }) => {
        const digits = target.value.trim();
        if (/^\d*$/.test(digits)) onChange(digits ? Number(digits) : undefined);
      }}
    />
  </label>
);

/** What advice depends on, and the card does not show. */
export function CardFields({ input }: AdviserInputProps) {
  const { rules, card, upperSum, extraBonus = 0, jokerCategories = [] } = input;
  const maxJokerCount = getMaxJokerCount(rules, card);
  return (
    <>
      {maxJokerCount > 0 && rules.joker!.extra > 0 && (
        <Stepper
          label={t`Jokers scored`}
          value={Math.floor(extraBonus / rules.joker!.extra)}
          min={jokerCategories.length}
          max={maxJokerCount}
          onChange={(jokerCount) => commitEdit({ ...input, extraBonus: jokerCount * rules.joker!.extra })}
        />
      )}
      {needsUpperSum(input) && (
        <CountField
          value={upperSum}
          onChange={(sum) => commitEdit({ ...input, upperSum: sum }, 'upperSum')}
        >{t`Upper sum so far`}</CountField>
      )}
    </>
  );
}

/** A goal that has no field, because it comes only from a link. */
function LinkedGoal({ rules, goal, onRemove }: { rules: Rules; goal: Goal; onRemove: () => void }) {
  const listedOpponents = 'opponents' in goal && goal.opponents.length > 1 ? goal.opponents : undefined;
  return (
    <div className="flex flex-wrap items-center gap-x-2 text-sm">
      <p className="w-0 grow font-semibold narrow:w-full">
        {listedOpponents ? t`Play to win against:` : describeGoal(rules, goal)}
      </p>
      <button data-once className="button" onClick={onRemove}>
        {t({ message: 'Remove', comment: 'Removes the Adviser’s opponents or score to beat' })}
      </button>
      {listedOpponents && (
        <ul className="w-full list-inside list-disc">
          {listedOpponents.map((opponent, index) => (
            <li key={index}>{describeOpponent(rules, opponent)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The field for a target score. A score to beat or opponents replace it until they are removed. */
export function GoalInput({ input }: AdviserInputProps) {
  const { rules, goal } = input;
  return (
    <div>
      {goal && !('targetScore' in goal) ? (
        <LinkedGoal rules={rules} goal={goal} onRemove={() => commitEdit({ ...input, goal: undefined })} />
      ) : (
        <CountField
          value={goal?.targetScore}
          onChange={(targetScore) =>
            commitEdit({ ...input, goal: targetScore === undefined ? undefined : { targetScore } }, 'targetScore')
          }
        >
          <span>
            <Trans>
              Score to reach <span className="font-normal text-muted">(optional)</span>
            </Trans>
          </span>
        </CountField>
      )}
      {goal && <p className="text-sm text-muted">{describeTieRule(goal)}</p>}
    </div>
  );
}
