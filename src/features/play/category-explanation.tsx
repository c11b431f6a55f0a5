import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useLayoutEffect, useRef } from 'react';
import { InlineDice } from '../../components/dice/dice-drawing.tsx';
import { formatPoints } from '../../components/formatters.ts';
import { getCategoryLabel } from '../../components/rules/rule-names.ts';
import { describeCategory } from '../../components/rules/describe-rules.ts';
import { CategoryIcon } from '../../components/scorecard/category-label.tsx';
import { CloseButton } from '../../components/ui/dialog.tsx';
import { useKeyDown } from '../../components/ui/use-key-down.ts';
import { isUpperCategory, type CategoryId } from '../../engine/rules/categories.ts';
import { findExampleRoll } from '../../engine/rules/example-roll.ts';
import { getCategory, type Rules } from '../../engine/rules/rules.ts';
import { scoreCategory } from '../../engine/rules/scoring.ts';

interface Props {
  rules: Rules;
  categoryId: CategoryId;
  onClose: () => void;
}

/** A non-modal note beside the category's cell, so that the throw button and other categories stay one tap away. */
export function CategoryExplanation({ rules, categoryId, onClose }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const note = ref.current!;
    const container = note.parentElement!.getBoundingClientRect();
    const cell = note.parentElement!.querySelector(`[data-category="${categoryId}"]`)!.getBoundingClientRect();
    const fitsBelow = cell.bottom + note.offsetHeight <= container.bottom;
    note.style.top = `${Math.max(0, (fitsBelow ? cell.bottom : cell.top - note.offsetHeight) - container.top)}px`;
  }, [categoryId]);
  useKeyDown(({ key }) => key === 'Escape' && onClose());

  const category = getCategory(rules, categoryId)!;
  const dice = findExampleRoll(rules, category);
  const points = formatPoints(scoreCategory(category, dice));
  const threshold = isUpperCategory(category) && rules.bonus?.threshold;
  return (
    <div
      ref={ref}
      role="note"
      aria-live="polite"
      className="surface absolute inset-x-2 mx-auto grid max-w-sm gap-1.5 border-success p-3 text-sm shadow-[0_6px_28px_#0008]"
    >
      <b className="flex items-center gap-2 pr-8 text-base">
        <CategoryIcon category={category} />
        {getCategoryLabel(categoryId)}
      </b>
      <p>{describeCategory(category)}</p>
      <p className="font-semibold">
        <Trans>
          <InlineDice dice={dice} /> scores {points}
        </Trans>
      </p>
      {threshold && <p className="text-xs text-muted">{t`Counts towards the ${threshold} that earn the bonus.`}</p>}
      <CloseButton className="absolute top-0.5 right-0.5" onClick={onClose} />
    </div>
  );
}
