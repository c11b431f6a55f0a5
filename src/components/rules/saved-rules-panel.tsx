import { t, ph } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Rules } from '../../engine/rules/rules.ts';
import { createNewGameLink, MAX_RULES_NAME_LENGTH } from '../../services/links/new-game-link.ts';
import { deleteSavedRules, listSavedRules, saveRules, type SavedRules } from '../../services/storage/saved-rules.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { toAbsoluteUrl } from '../ui/route.ts';
import { getFullVariantTitle } from './rule-names.ts';

interface Props {
  rules: Rules;
  initialName: string;
  /** Disables saving and sharing, because `rules` differs from the fields. */
  hasInvalidField: boolean;
  onSelect: (rules: Rules) => void;
}

/** Names, saves and shares `rules`, and lists the saved variants. */
export function SavedRulesPanel({ rules, initialName, hasInvalidField, onSelect }: Props) {
  const [nameText, setNameText] = useState(initialName);
  const [status, setStatus] = useState('');
  const [deletedSet, setDeletedSet] = useState<SavedRules>();
  const { data: savedSets = [], error, refetch } = useQuery({ queryKey: ['saved-rules'], queryFn: listSavedRules });
  const name = nameText.trim();

  const reportWrite = async (write: Promise<void>, successMessage: string, removedSet?: SavedRules) => {
    try {
      await write;
      setStatus(successMessage);
      setDeletedSet(removedSet);
      await refetch();
    } catch {
      setStatus(t`Nothing was changed: the browser’s storage is full or blocked.`);
    }
  };
  const handleSave = () => {
    if (hasInvalidField) setStatus(t`Correct the marked number first.`);
    else if (!name) setStatus(t`Give these rules a name first.`);
    else void reportWrite(saveRules({ name, rules }), t`Saved “${name}”.`);
  };

  return (
    <div className="flex flex-col gap-2 border-t border-line pt-3">
      <label className="grid gap-1 font-semibold">
        {t`Name for these rules`}
        <input
          dir="auto"
          inputMode="text"
          autoComplete="off"
          maxLength={MAX_RULES_NAME_LENGTH}
          className="field w-full font-normal"
          value={nameText}
          onChange={({ target }) => setNameText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            handleSave();
          }}
        />
      </label>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <button type="button" className="button" onClick={handleSave}>
          {savedSets.some((saved) => saved.name === name && saved.rules !== rules) ? t`Replace rules` : t`Save rules`}
        </button>
        {!hasInvalidField && (
          <CopyButton label={t`Copy rules link`} text={toAbsoluteUrl(createNewGameLink(rules, name))} />
        )}
      </div>
      <output className="min-h-5 text-sm wrap-anywhere">
        {status || (error && t`Your saved rules could not be read.`)}
      </output>
      {deletedSet && (
        <button
          type="button"
          className="button"
          onClick={() => void reportWrite(saveRules(deletedSet), t`Saved “${ph({ name: deletedSet.name })}”.`)}
        >{t`Undo`}</button>
      )}
      {savedSets.length > 0 && (
        <ul aria-label={t`Saved rules`} className="flex flex-col gap-1.5">
          {savedSets.map(({ name: savedName, rules: savedRules }) => (
            <li key={savedName} className="flex gap-1.5">
              <button
                type="button"
                aria-pressed={savedRules === rules}
                className={`button block min-w-0 grow py-1 text-left wrap-anywhere ${savedRules === rules ? 'selected' : ''}`}
                onClick={() => {
                  setNameText(savedName);
                  onSelect(savedRules);
                }}
              >
                <bdi>{savedName}</bdi>{' '}
                <span className="block text-sm font-normal">{getFullVariantTitle(savedRules)}</span>
              </button>
              <button
                type="button"
                data-once
                aria-label={t`Delete ${savedName}`}
                className="button shrink-0 px-1.5"
                onClick={() =>
                  void reportWrite(deleteSavedRules(savedName), t`Deleted “${savedName}”.`, {
                    name: savedName,
                    rules: savedRules,
                  })
                }
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
