import { t, plural } from '@lingui/core/macro';
import { memo } from 'react';
import { isCategoryOpen, type Card } from '../../engine/rules/card.ts';
import type { CategoryId, Category } from '../../engine/rules/categories.ts';
import { getCategoriesInOrder, getJokerExtra, getLegalScores } from '../../engine/rules/legal-scores.ts';
import type { Position } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { formatExtraPoints, formatList, formatPoints } from '../formatters.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
import { CategoryLabel } from './category-label.tsx';

/** The inputs of the score previews for the active player. */
export interface ScoringOptions {
  position: Position;
  advised?: CategoryId;
  /** Omit for a read-only card. */
  onPick?: (category: CategoryId) => void;
}

export function createPreviewLookup(rules: Rules, options: ScoringOptions | undefined) {
  const { card = {}, dice = [] } = options?.position ?? {};
  const legalScores = dice.length > 0 ? getLegalScores(rules, card, dice) : [];
  const extra = getJokerExtra(rules, card, dice);
  const categoriesInOrder = options ? getCategoriesInOrder(rules, card) : rules.categories;
  return (id: CategoryId): CategoryPreview => ({
    points: legalScores.find(({ category }) => category === id)?.points,
    extra,
    isAdvised: options?.advised === id,
    isClosedByOrder: isCategoryOpen(card, id) && !categoriesInOrder.some((category) => category.id === id),
    isIllegal: legalScores.length > 0 && !legalScores.some(({ category }) => category === id),
  });
}

interface CategoryPreview {
  points?: number;
  extra: number;
  isAdvised: boolean;
  isIllegal: boolean;
  /** `rules.order` excludes the category, whatever the roll. */
  isClosedByOrder: boolean;
}

/** Relies on key order: `addScore` appends each category to the card. */
export const isNewestEntry = (card: Card, id: CategoryId) => Object.keys(card).at(-1) === id;

/** The points of a filled category. */
export const CardEntry = ({ points, isNewest }: { points: number | null; isNewest: boolean }) => (
  <b
    key={points}
    className="card-entry"
    data-newest={isNewest || undefined}
    title={isNewest ? t`Newest entry` : undefined}
  >
    {points ?? '✓'}
  </b>
);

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

const getCorrectionLabel = (categoryName: string, points: number | null) =>
  points === null
    ? t`Correct ${categoryName}`
    : t`Correct ${categoryName}, ${plural(points, { one: '# point', other: '# points' })}`;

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
      aria-label={isFilled ? getCorrectionLabel(categoryName, filledPoints) : getOpenCellLabel(categoryName, preview)}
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
