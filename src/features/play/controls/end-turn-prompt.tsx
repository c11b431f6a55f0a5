import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useRef, useState } from 'react';
import { InlineDice } from '../../../components/dice/dice-drawing.tsx';
import { formatActionError } from '../../../components/errors/format-action-error.ts';
import { formatExtraPoints, formatList, formatPoints } from '../../../components/formatters.ts';
import { getCategoryLabel, getTypedNames } from '../../../components/rules/rule-names.ts';
import { Dialog } from '../../../components/ui/dialog.tsx';
import type { CategoryId } from '../../../engine/rules/categories.ts';
import { getJokerExtra, getCategoriesInOrder, getLegalScores } from '../../../engine/rules/legal-scores.ts';
import { matchCategoryText } from '../../../engine/rules/category-input.ts';
import { getCategory } from '../../../engine/rules/rules.ts';
import { getActivePosition, type Game } from '../../../stores/game/game.ts';
import { CategoryList } from '../../../components/category-prompt.tsx';
import { chooseCategory, closeDialog } from '../overlay-state.ts';

/** The categories that can end the turn. `points` is undefined with real dice and no complete roll. */
export function listCategoryOptions(game: Game) {
  const { rules } = game.state;
  const { card, dice } = getActivePosition(game);
  if (game.record.dice === 'real' && dice.length === 0) {
    return getCategoriesInOrder(rules, card).map(({ id, shorthand }) => ({ id, shorthand, points: undefined }));
  }
  return getLegalScores(rules, card, dice).map(({ category: id, points }) => ({
    id,
    shorthand: getCategory(rules, id)!.shorthand,
    points,
  }));
}

function describePreview(game: Game, category: CategoryId, points: number) {
  const { rules } = game.state;
  const { card, dice, throwsLeft } = getActivePosition(game);
  const extraPoints = getJokerExtra(rules, card, dice);
  const gains = [formatPoints(points)];
  if (extraPoints) gains.push(formatExtraPoints(extraPoints));
  if (rules.savesThrows) gains.push(plural(throwsLeft, { one: '# throw saved', other: '# throws saved' }));
  const categoryName = getCategoryLabel(category);
  const gainList = formatList(gains);
  return t`${categoryName}: ${gainList}`;
}

/** Ends the turn: asks for a category, previews it, and waits for a confirmation. */
export function CategoryPrompt({ game, initialText }: { game: Game; initialText: string }) {
  const { dice } = getActivePosition(game);
  const [text, setText] = useState(initialText);
  const [errorMessage, setErrorMessage] = useState<string>();
  // A virtual keyboard would cover the list, so it opens only after a tap in the field.
  const [isTapped, setTapped] = useState(false);
  const confirmRef = useRef<HTMLButtonElement>(null);

  const options = listCategoryOptions(game);
  const match = matchCategoryText(game.state.rules, getActivePosition(game).card, text, getTypedNames);
  const selectedOption = options.find(({ id }) => id === match.category);
  const candidateList = match.candidates && formatList(match.candidates.map(getCategoryLabel));
  const question = candidateList && t`Which one? ${candidateList}`;
  const preview =
    selectedOption?.points === undefined
      ? match.category && match.error && formatActionError(match.error)
      : describePreview(game, selectedOption.id, selectedOption.points);

  const updateText = (nextText: string) => {
    setText(nextText);
    setErrorMessage(undefined);
  };
  const submitCategory = () => {
    if (!text.trim()) return setErrorMessage(t`Type or tap a category.`);
    if (question) return setErrorMessage(question);
    const error = match.error ?? chooseCategory(match.category!);
    setErrorMessage(error && formatActionError(error));
  };

  return (
    <Dialog
      title={
        dice.length > 0 ? (
          <Trans>
            End turn <InlineDice dice={dice} />
          </Trans>
        ) : game.record.dice === 'real' ? (
          t`End turn`
        ) : (
          t`End turn unthrown`
        )
      }
      isOnTop
      onClose={closeDialog}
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
        {errorMessage ?? question ?? preview}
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
