import { t } from '@lingui/core/macro';
import { formatList, formatPoints } from './formatters.ts';
import { getCategoryLabel } from './rules/rule-names.ts';
import type { CategoryId } from '../engine/rules/categories.ts';

interface Props {
  options: { id: CategoryId; shorthand: string; points?: number }[];
  selectedId?: CategoryId;
  onSelect: (id: CategoryId) => void;
}

function getOptionLabel(category: CategoryId, shorthand: string, points: number | undefined) {
  const parts = [getCategoryLabel(category), t`shorthand ${shorthand}`];
  return formatList(points === undefined ? parts : [...parts, formatPoints(points)]);
}

export function CategoryList({ options, selectedId, onSelect }: Props) {
  return (
    <ul aria-label={t`Open categories`} className="-mx-2 grid gap-1 text-sm min-[340px]:grid-cols-2">
      {options.map(({ id, shorthand, points }) => (
        <li key={id} className="min-w-0">
          <button
            aria-label={getOptionLabel(id, shorthand, points)}
            aria-pressed={id === selectedId}
            className={`button min-h-9 w-full gap-1 px-1.5 font-medium ${id === selectedId ? 'selected' : ''}`}
            onClick={() => onSelect(id)}
          >
            {/* Generated content, so that the visible text is the start of the accessible name. */}
            <kbd data-text={shorthand} className="before:content-[attr(data-text)]" />
            <span className="grow truncate text-left text-[0.8125rem]">{getCategoryLabel(id)}</span>
            <b data-text={points} className="before:content-[attr(data-text)]" />
          </button>
        </li>
      ))}
    </ul>
  );
}
