import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatActionError } from '../../components/errors/format-action-error.ts';
import { formatList } from '../../components/formatters.ts';
import { getCategoryLabel, getTypedNames } from '../../components/rules/rule-names.ts';
import { Dialog } from '../../components/ui/dialog.tsx';
import { getOpenCategories, type Card } from '../../engine/rules/card.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { matchCategoryText } from '../../engine/rules/category-input.ts';

interface Props {
  rules: Rules;
  card: Card;
  initialText: string;
  onPick: (category: CategoryId) => void;
  onClose: () => void;
}

/** Takes a category by its shorthand or name. */
export function CategoryDialog({ rules, card, initialText, onPick, onClose }: Props) {
  const [text, setText] = useState(initialText);
  const { category, error, candidates } = matchCategoryText(rules, card, text, getTypedNames);
  const candidateList = candidates && formatList(candidates.map(getCategoryLabel));
  const note = error ? formatActionError(error) : category && getCategoryLabel(category);
  return (
    <Dialog title={t`End turn`} isOnTop onClose={onClose}>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (category && !error) onPick(category);
        }}
      >
        <input
          data-focus
          aria-label={t`Category`}
          placeholder={t`Shorthand or name`}
          value={text}
          autoComplete="off"
          maxLength={40}
          className="field w-0 grow"
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button primary">{t`Confirm`}</button>
      </form>
      <output className="flex min-h-11 items-center text-sm font-semibold wrap-anywhere">
        {candidateList ? t`Which one? ${candidateList}` : note}
      </output>
      <ul className="grid grid-cols-2 gap-1 text-sm">
        {getOpenCategories(rules, card).map(({ id, shorthand }) => (
          <li key={id}>
            <kbd>{shorthand}</kbd> {getCategoryLabel(id)}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
