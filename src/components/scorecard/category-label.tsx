import { t } from '@lingui/core/macro';
import { memo, type CSSProperties } from 'react';
import type { Category } from '../../engine/rules/categories.ts';
import { sumValues } from '../../engine/rules/dice.ts';
import { formatPoints } from '../formatters.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';

/** Indices into a 3×3 grid, by face. */
const PIP_CELLS = ['', '4', '26', '246', '0268', '02468', '023568'];

const STAR_PATH = 'M12 5.5l1.9 4.4 4.7.4-3.6 3.1 1.1 4.6-4.1-2.5-4.1 2.5 1.1-4.6-3.6-3.1 4.7-.4z';
const QUESTION_MARK_PATH = 'M8.8 9c0-4.4 6.6-4.4 6.6-.4 0 2.4-3.4 2.4-3.4 5.2m0 4v.01';

/** Returns `count` subpaths, centred horizontally and `pitch` apart. */
const drawRow = (count: number, pitch: number, drawItem: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `M${12 + (index - (count - 1) / 2) * pitch} ${drawItem(index)}`).join('');

/** Returns the path data and stroke width, derived from the pattern so that a new category needs no drawing. */
function drawPattern({ pattern, payout }: Category): [path: string, strokeWidth: number] {
  switch (pattern.kind) {
    case 'any':
      return [QUESTION_MARK_PATH, 2.6];
    case 'face': {
      const cells = Array.from(PIP_CELLS[pattern.face]!, Number);
      return [cells.map((cell) => `M${6.5 + (cell % 3) * 5.5} ${6.5 + Math.floor(cell / 3) * 5.5}v.01`).join(''), 4.2];
    }
    case 'run': {
      const run = pattern.runs[0]!;
      const pitch = 18 / run.length;
      return [drawRow(run.length, pitch, (index) => `18v${1 - 2.2 * run[index]!}`), pitch - 1.1];
    }
    case 'groups': {
      const { sizes } = pattern;
      if (sizes.length === 1 && typeof payout === 'number') return [STAR_PATH, 1.5];
      // A row for each group, except that a single group above 3 is split in two.
      const diceCount = sumValues(sizes);
      const rows = sizes.length === 1 && diceCount > 3 ? [2, diceCount - 2] : sizes.toReversed();
      const pitch = Math.min(6.4, 20 / Math.max(...rows));
      const rowPitch = sizes.length === 2 ? 9 : pitch;
      const drawGroup = (count: number, rowIndex: number) =>
        drawRow(count, pitch, () => `${12 + (rowIndex - (rows.length - 1) / 2) * rowPitch}m-1-1h2v2h-2z`);
      return [rows.map(drawGroup).join(''), pitch - 3.1];
    }
  }
}

export function CategoryIcon({ category }: { category: Category }) {
  const [path, strokeWidth] = drawPattern(category);
  return (
    <svg viewBox="0 0 24 24" aria-hidden className="category-icon">
      <path d={path} strokeWidth={strokeWidth} fill={category.pattern.kind === 'any' ? 'none' : undefined} />
    </svg>
  );
}

function describePayout({ pattern, payout }: Category) {
  if (typeof payout === 'number') return formatPoints(payout);
  if (payout === 'all')
    return t({ message: 'all dice', comment: 'A category pays the sum of all dice; keep it short' });
  if (pattern.kind !== 'face')
    return t({ message: 'their sum', comment: 'A category pays the sum of the matching dice; keep it short' });
  const { face } = pattern;
  return t({ message: `${face} each`, comment: 'Points for each die that shows this face; keep it short' });
}

/** In letters of average width, of which an m or a w counts as 1.75. */
const estimateWordLength = (word: string) => word.length + 0.75 * (word.match(/[mw]/gi)?.length ?? 0);

/** The icon, name and payout. The name shrinks until its longest word fits, and the payout shows where there is room. */
export const CategoryLabel = memo(function CategoryLabel({
  category,
  isFilled,
}: {
  category: Category;
  isFilled: boolean;
}) {
  const name = getCategoryLabel(category.id);
  const style = { '--word-length': Math.max(...name.split(' ').map(estimateWordLength)) } as CSSProperties;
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
