import { plural, t } from '@lingui/core/macro';
import { memo } from 'react';
import type { Category, CategoryId } from '../../engine/rules/categories.ts';
import { CardEntry } from './card-entry.tsx';
import { CategoryLabel } from './category-label.tsx';
import type { CategoryPreview } from './previews.ts';
import { formatExtraPoints, formatList, formatPoints } from '../formatters.ts';
import { getCategoryLabel } from '../rule-names.ts';

function getOpenCellLabel(
  categoryName: string,
  { points, extra, isAdvised, isIllegal, isClosedByOrder }: CategoryPreview,
) {
  const parts = [
    categoryName,
    points !== undefined
      ? formatPoints(points)
      : isClosedByOrder
        ? t`closed for now`
        : isIllegal
          ? t`closed to this joker`
          : getOpenLabel(),
    points !== undefined && extra > 0 && formatExtraPoints(extra),
    isAdvised && t`the coach’s choice`,
  ];
  return formatList(parts.filter((part) => part !== false));
}

const getOpenLabel = () => t({ message: 'open', context: 'category not yet filled' });

const getCorrectionLabel = (categoryName: string, points: number) =>
  t`Correct ${categoryName}, ${plural(points, { one: '# point', other: '# points' })}`;

interface Props extends CategoryPreview {
  category: Category;
  /** Undefined while the category is open. */
  filledPoints: number | null | undefined;
  isNewest: boolean;
  onPick?: (category: CategoryId) => void;
  onCorrect?: (category: CategoryId) => void;
  className: string;
  hasLabel?: boolean;
}

/** One category for one player: a button if the applicable callback is given. */
export const CategoryCell = memo(function CategoryCell({
  category,
  filledPoints,
  isNewest,
  onPick,
  onCorrect,
  className,
  hasLabel,
  ...preview
}: Props) {
  const { id } = category;
  const categoryName = getCategoryLabel(id);
  const isFilled = filledPoints !== undefined;
  const onSelect = isFilled ? onCorrect : onPick;
  const content = isFilled ? (
    <CardEntry points={filledPoints} isNewest={isNewest} />
  ) : (
    <PreviewBadge {...preview} isSelectable={!!onSelect} />
  );
  const label = hasLabel && <CategoryLabel category={category} isFilled={isFilled} />;
  if (!onSelect)
    return (
      <div data-category={id} className={className}>
        {label}
        {!isFilled && (
          <span className="sr-only">{preview.points === undefined ? getOpenLabel() : t`open, would score`}</span>
        )}
        {content}
      </div>
    );
  return (
    <button
      data-once
      data-category={id}
      aria-label={
        isFilled ? getCorrectionLabel(categoryName, filledPoints ?? 0) : getOpenCellLabel(categoryName, preview)
      }
      onClick={() => onSelect(id)}
      className={`-outline-offset-3 ${className}`}
    >
      {label} {content}
    </button>
  );
});

function PreviewBadge({
  points,
  isAdvised,
  isIllegal,
  isClosedByOrder,
  isSelectable,
}: CategoryPreview & { isSelectable: boolean }) {
  const zeroClasses =
    (isSelectable || points === 0) && !isIllegal && !isClosedByOrder
      ? 'border-line/70 font-normal text-muted'
      : 'border-transparent forced-colors:border-0';
  const stateClasses = points ? 'border-success/80 bg-success/10 font-bold text-success' : zeroClasses;
  return (
    <span key={points} className={`card-preview ${stateClasses} ${isAdvised ? 'ring-2 ring-accent' : ''}`}>
      {points ? `+${points}` : points}
      {isAdvised && (
        <span className="absolute -left-3 grid size-3.5 place-items-center rounded-full bg-amber text-[0.625rem] text-pip">
          ★
        </span>
      )}
    </span>
  );
}
