import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { describeGoal, describeOpponent } from '../../components/analysis/describe-goal.ts';
import { describeTieRule } from '../../components/analysis/describe-win.ts';
import { getCategoryLabel } from '../../components/rules/rule-names.ts';
import { RadioGroup, Checkbox, Stepper } from '../../components/ui/form-controls.tsx';
import { useIsWide } from '../../components/ui/use-is-wide.ts';
import type { Goal } from '../../engine/coach/goal.ts';
import { assertSheet, getMaxJokerCount } from '../../engine/rules/assert-position.ts';
import { countFilledCategories, computeTotals } from '../../engine/rules/card.ts';
import { UPPER_CATEGORIES } from '../../engine/rules/categories.ts';
import { getPossiblePoints } from '../../engine/rules/legal-scores.ts';
import { getCategory, type Rules } from '../../engine/rules/rules.ts';
import { captureResult } from '../../services/errors.ts';
import { isCardFullyKnown, clearCard, needsUpperSum, setInputCategory } from './adviser-input.ts';
import { undoEdit, useAdviser, commitEdit } from './adviser-store.ts';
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

/** The card's sums and the Undo button. A sum that depends on unknown or invalid points shows as "?". */
export function CardTotals({ input }: AdviserInputProps) {
  const { rules, card, upperSum } = input;
  const canUndo = useAdviser(({ undoStack }) => undoStack.length > 0);
  const { upper, bonus, extra, total, running } = computeTotals(rules, input);
  const isValid = captureResult(() => assertSheet(rules, input)).error === undefined;
  const isUpperKnown = isValid && (upperSum !== undefined || UPPER_CATEGORIES.every(({ id }) => card[id] !== null));
  const isFull = countFilledCategories(rules, card) === rules.categories.length;
  const terms = [
    {
      label: t({ message: 'Upper', comment: 'The sum of Ones to Sixes' }),
      value: isUpperKnown ? `${upper}${rules.bonus ? `/${rules.bonus.threshold}` : ''}` : '?',
    },
    rules.bonus && {
      label: t`Bonus`,
      value:
        rules.bonus.hidden && !isFull
          ? t({ message: 'at end', comment: 'The bonus is revealed when the game ends' })
          : isUpperKnown
            ? bonus
            : '?',
    },
    rules.joker && {
      label: t({ message: 'Extras', comment: 'Extra points from jokers' }),
      value: isValid ? extra : '?',
    },
    { label: t`Total`, value: isValid && isCardFullyKnown(input) ? (isFull ? total : running) : '?' },
  ].filter((term) => term !== undefined);
  return (
    <div className="flex flex-wrap items-center gap-2">
      <dl className="flex grow flex-wrap justify-around gap-x-2 rounded-xl bg-raised px-1 py-0.5 text-center">
        {terms.map(({ label, value }) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <button className="button" aria-disabled={!canUndo} onClick={undoEdit}>
        <Trans>Undo</Trans>
      </button>
    </div>
  );
}

/** The card fields that advice depends on. Collapsed on narrow screens, to keep the advice visible. */
export function CategoryChecklist({ input }: AdviserInputProps) {
  const { rules, card, upperSum, extraBonus = 0, jokerCategories = [] } = input;
  const maxJokerCount = getMaxJokerCount(rules, card);
  const isWide = useIsWide();
  const joker = rules.joker && getCategory(rules, rules.joker.category)!;
  const jokerPoints = joker ? getPossiblePoints(rules).get(joker.id)! : [];
  const jokerCategoryName = joker ? getCategoryLabel(joker.id) : '';
  const filledCount = countFilledCategories(rules, card);
  const categoryCount = rules.categories.length;
  return (
    <details open={isWide}>
      <summary className="-my-1 py-1">
        <Trans>
          Used categories:{' '}
          <b>
            {filledCount} of {categoryCount}
          </b>
        </Trans>
      </summary>
      <div className="flex flex-col gap-3 pt-2">
        <div className="columns-2 text-sm narrow:columns-1">
          {rules.categories.map(({ id }) => (
            <Checkbox
              key={id}
              label={
                <span>
                  {getCategoryLabel(id)} <b>{card[id]}</b>
                </span>
              }
              isOn={card[id] !== undefined}
              onChange={(isOn) =>
                commitEdit(
                  setInputCategory(input, id, isOn ? (id === joker?.id ? jokerPoints.at(-1)! : null) : undefined),
                )
              }
            />
          ))}
        </div>
        {joker && card[joker.id] !== undefined && (
          <RadioGroup
            label={t({ message: `${jokerCategoryName} holds`, comment: 'Followed by a choice of points' })}
            choices={jokerPoints.map((value) => ({ value, label: value }))}
            value={card[joker.id] ?? undefined}
            onChange={(points) => commitEdit(setInputCategory(input, joker.id, points))}
          />
        )}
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
          <CountField value={upperSum} onChange={(sum) => commitEdit({ ...input, upperSum: sum }, 'upperSum')}>
            <Trans>Upper sum so far</Trans>
          </CountField>
        )}
        {Object.keys(card).length > 0 && (
          <button className="button" onClick={() => commitEdit(clearCard(input))}>
            <Trans>Clear the card</Trans>
          </button>
        )}
      </div>
    </details>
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
