import { plural, t } from '@lingui/core/macro';
import { memo, type CSSProperties } from 'react';
import type { Category } from '../../engine/rules/categories.ts';
import { getCategoryLabel } from '../rule-names.ts';
import { CategoryIcon } from './category-icon.tsx';

function describePayout({ needs, pays }: Category) {
  if (typeof pays === 'number') return plural(pays, { one: '# point', other: '# points' });
  if (pays === 'all') return t({ message: 'all dice', comment: 'A category pays the sum of all dice; keep it short' });
  if (needs.kind !== 'face')
    return t({ message: 'their sum', comment: 'A category pays the sum of the matching dice; keep it short' });
  const { face } = needs;
  return t({ message: `${face} each`, comment: 'Points for each die that shows this face; keep it short' });
}

/** The icon, name and payout. The name shrinks until its longest word fits, and the payout shows where there is room. */
export const CategoryLabel = memo(function CategoryLabel({
  category,
  isFilled,
}: {
  category: Category;
  isFilled: boolean;
}) {
  const name = getCategoryLabel(category.id);
  const style = { '--word-length': Math.max(...name.split(' ').map((word) => word.length)) } as CSSProperties;
  return (
    <span key={String(isFilled)} className="category-label" data-filled={isFilled || undefined} style={style}>
      <CategoryIcon category={category} />
      <span>
        <b>{name}</b>
        {/* Generated content, because a button's accessible name must include its DOM text. */}
        {!isFilled && <small aria-hidden data-payout={describePayout(category)} />}
      </span>
    </span>
  );
});
