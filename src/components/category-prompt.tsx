import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useRef, useState } from 'react';
import type { Position } from '../engine/rules/position.ts';
import type { ActionErrorDetail } from '../stores/game/game.ts';
import { InlineDice } from './dice/dice-drawing.tsx';
import { formatActionError } from './errors/format-action-error.ts';
import { formatExtraPoints, formatList, formatPoints, formatAlternatives } from './formatters.ts';
import { getCategoryLabel, getTypedNames } from './rules/rule-names.ts';
import { Dialog } from './ui/dialog.tsx';
import type { CategoryId, Category } from '../engine/rules/categories.ts';
import { getJokerExtra, getCategoriesInOrder, getLegalScores } from '../engine/rules/legal-scores.ts';
import { matchCategoryText } from '../engine/rules/category-input.ts';
import { getCategory, type Rules } from '../engine/rules/rules.ts';

/** The categories that can end the turn. `points` is undefined with real dice and no complete roll. */
export function listCategoryOptions(rules: Rules, { card, dice }: Position, hasRealDice = false) {
  const scores: { category: CategoryId; points?: number }[] =
    hasRealDice && dice.length === 0
      ? getCategoriesInOrder(rules, card).map(({ id }) => ({ category: id }))
      : getLegalScores(rules, card, dice);
  return scores.map(({ category: id, points }) => ({ id, shorthand: getCategory(rules, id)!.shorthand, points }));
}

function describePreview(rules: Rules, { card, dice, throwsLeft }: Position, category: CategoryId, points: number) {
  const extraPoints = getJokerExtra(rules, card, dice);
  const gains = [formatPoints(points)];
  if (extraPoints) gains.push(formatExtraPoints(extraPoints));
  if (rules.savesThrows) gains.push(plural(throwsLeft, { one: '# throw saved', other: '# throws saved' }));
  const categoryName = getCategoryLabel(category);
  const gainList = formatList(gains);
  return t`${categoryName}: ${gainList}`;
}

/** In the Scandinavian languages, the shorthand of each straight is the initials of the other. */
function describeInitialsConflict({ categories }: Rules, text: string) {
  const getInitials = ({ id }: Category) =>
    getCategoryLabel(id)
      .replace(/(\S)\S*\s*/g, '$1')
      .toLowerCase();
  const straights = categories.filter(({ pattern }) => pattern.kind === 'run');
  const typedText = text.trim().toLowerCase();
  const other = straights.find((category) => getInitials(category) === typedText && category.shorthand !== typedText);
  if (!other || !straights.some(({ shorthand }) => shorthand === typedText)) return undefined;
  const [categoryName, { shorthand }] = [getCategoryLabel(other.id), other];
  return t`Shorthands are English: for ${categoryName}, type ${shorthand}.`;
}

interface Props {
  rules: Rules;
  position: Position;
  hasRealDice?: boolean;
  initialText: string;
  /** Returns the error if `category` is rejected, which keeps the prompt open. */
  onPick: (category: CategoryId) => ActionErrorDetail | void;
  onClose: () => void;
}

/** Ends the turn: asks for a category, previews it, and waits for a confirmation. */
export function CategoryPrompt({ rules, position, hasRealDice, initialText, onPick, onClose }: Props) {
  const { card, dice } = position;
  const [text, setText] = useState(initialText);
  const [errorMessage, setErrorMessage] = useState<string>();
  // A virtual keyboard would cover the list, so it opens only after a tap in the field.
  const [isTapped, setTapped] = useState(false);
  const confirmRef = useRef<HTMLButtonElement>(null);

  const options = listCategoryOptions(rules, position, hasRealDice);
  const match = matchCategoryText(rules, card, text, getTypedNames);
  const selectedOption = options.find(({ id }) => id === match.category);
  const candidateList = match.candidates && formatAlternatives(match.candidates.map(getCategoryLabel));
  const question = candidateList && t`Which one? ${candidateList}`;
  const preview =
    selectedOption?.points === undefined
      ? match.category && match.error && formatActionError(match.error)
      : describePreview(rules, position, selectedOption.id, selectedOption.points);

  const updateText = (nextText: string) => {
    setText(nextText);
    setErrorMessage(undefined);
  };
  const submitCategory = () => {
    if (!text.trim()) return setErrorMessage(t`Type or tap a category.`);
    if (question) return setErrorMessage(question);
    const error = match.error ?? onPick(match.category!);
    setErrorMessage(error ? formatActionError(error) : undefined);
  };

  return (
    <Dialog
      title={
        dice.length > 0 ? (
          <Trans>
            End turn <InlineDice dice={dice} />
          </Trans>
        ) : hasRealDice ? (
          t`End turn`
        ) : (
          t`End turn unthrown`
        )
      }
      isOnTop
      onClose={onClose}
    >
      <form
        className="flex gap-2 narrow:grid narrow:*:w-full"
        onSubmit={(event) => {
          event.preventDefault();
          submitCategory();
        }}
      >
        <input
          data-focus
          aria-label={t`Category`}
          aria-describedby="category-note"
          aria-invalid={!!errorMessage}
          placeholder={t`Shorthand or name`}
          value={text}
          onChange={({ target }) => updateText(target.value)}
          inputMode={isTapped ? 'text' : 'none'}
          onPointerDown={() => setTapped(true)}
          autoComplete="off"
          autoCapitalize="off"
          maxLength={40}
          className="field w-0 grow"
        />
        <button ref={confirmRef} data-once className="button primary">{t`Confirm`}</button>
      </form>
      <p
        id="category-note"
        role="alert"
        className={`flex min-h-11 items-center pt-1 text-sm/4 font-semibold wrap-anywhere ${errorMessage ? 'text-danger' : ''}`}
      >
        {errorMessage ?? question ?? [preview, describeInitialsConflict(rules, text)].filter(Boolean).join('. ')}
      </p>
      <CategoryList
        options={options.filter(({ id }) => match.candidates?.includes(id) ?? true)}
        selectedId={match.category}
        onSelect={(id) => {
          updateText(getCategoryLabel(id));
          confirmRef.current!.focus();
        }}
      />
    </Dialog>
  );
}

interface CategoryListProps {
  options: ReturnType<typeof listCategoryOptions>;
  selectedId?: CategoryId;
  onSelect: (id: CategoryId) => void;
}

function getOptionLabel(category: CategoryId, shorthand: string, points: number | undefined) {
  const parts = [getCategoryLabel(category), t`shorthand ${shorthand}`];
  return formatList(points === undefined ? parts : [...parts, formatPoints(points)]);
}

function CategoryList({ options, selectedId, onSelect }: CategoryListProps) {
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
