import { ph, t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatActionError } from '../../../components/errors/format-action-error.ts';
import { formatError } from '../../../components/errors/format-error.ts';
import { PlayerName, getSeatName } from '../../../components/players.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import { ScorePicker } from '../../../components/scorecard/score-picker.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { Stepper } from '../../../components/ui/form-controls.tsx';
import { showToast } from '../../../components/ui/toast.tsx';
import type { TurnEntry } from '../../../engine/game/actions.ts';
import { getPosition } from '../../../engine/game/game-state.ts';
import type { Correction } from '../../../engine/game/log.ts';
import type { CategoryId } from '../../../engine/rules/categories.ts';
import type { PossibleScore } from '../../../engine/rules/legal-scores.ts';
import { THROWS_PER_TURN } from '../../../engine/rules/rule-sets.ts';
import type { Game } from '../../../stores/game/game.ts';
import { correctEntries } from '../../../stores/game/moves.ts';
import { closeDialog } from '../overlay-state.ts';
import {
  createChanges,
  createEntry,
  findSwapIndex,
  getCorrectionScores,
  listCorrectionCategories,
  parseOptionalRoll,
} from './entries.ts';

/** Changes the entry at `index`. Moving it to a filled category swaps the two, and asks for both scores. */
export function CorrectionDialog({ game, index }: { game: Game; index: number }) {
  const original = game.actions[index] as TurnEntry;
  const state = game.states[index]!;
  const { rules, player } = state;
  const originalThrows = original.throws ?? THROWS_PER_TURN;
  const [category, setCategory] = useState(original.category);
  const [throws, setThrows] = useState(originalThrows);
  const [diceText, setDiceText] = useState(original.dice?.join('') ?? '');
  const [firstOfSwap, setFirstOfSwap] = useState<TurnEntry>();
  const [error, setError] = useState<string>();

  const roll = parseOptionalRoll(diceText, rules.diceCount);
  const otherIndex = findSwapIndex(game, index, category);
  const categoryName = getCategoryLabel(category);
  const originalCategoryName = getCategoryLabel(original.category);

  const submitChanges = (changes: Correction['changes']) => {
    const correctionError = correctEntries(changes);
    setError(correctionError && formatActionError(correctionError));
  };
  const saveScore = (score: PossibleScore) => {
    if (roll.error) return setError(formatError(roll.error));
    const entry = createEntry(state, category, score, { dice: roll.value, throws });
    if (otherIndex < 0) return submitChanges(createChanges(game, index, entry));
    setError(undefined);
    setFirstOfSwap(entry);
  };
  const correctionScores = getCorrectionScores(game, index, category, roll.value);
  const { suggested } = correctionScores;
  const isEdited =
    category !== original.category || throws !== originalThrows || diceText !== (original.dice?.join('') ?? '');
  const handleClose = () => {
    if (isEdited) showToast(t`The correction was not saved.`);
    closeDialog();
  };
  const otherDice = (game.actions[otherIndex] as TurnEntry | undefined)?.dice;

  return (
    <Dialog
      key={String(!firstOfSwap)}
      title={
        <>
          {t`Correct ${originalCategoryName}`} · <PlayerName>{getSeatName(game.state.seats[player]!)}</PlayerName>
        </>
      }
      onClose={handleClose}
    >
      {firstOfSwap ? (
        <div className="flex flex-col gap-3">
          <p>
            {t`${categoryName} gets ${ph({ points: firstOfSwap.points })}. What does ${originalCategoryName} get in its place?`}
          </p>
          <ScorePicker
            category={original.category}
            {...getCorrectionScores(game, otherIndex, original.category, otherDice)}
            error={error}
            onError={setError}
            onPick={(score) => submitChanges(createChanges(game, index, firstOfSwap, score))}
          />
        </div>
      ) : (
        <div className="flex flex-col gap-3">
          <div
            className="grid grid-cols-2 gap-2 text-sm *:grid narrow:grid-cols-1"
            onChange={() => setError(undefined)}
          >
            <label>
              {t`Category`}
              <select
                className="field"
                value={category}
                onChange={({ target }) => setCategory(target.value as CategoryId)}
              >
                {listCorrectionCategories(game, index).map(({ id }) => (
                  <option key={id} value={id}>
                    {findSwapIndex(game, index, id) < 0
                      ? getCategoryLabel(id)
                      : t`Swap with ${ph({ categoryName: getCategoryLabel(id) })}`}
                  </option>
                ))}
              </select>
            </label>
            <label>
              {t`Dice, if known`}
              <input
                className="field"
                inputMode="numeric"
                maxLength={40}
                value={diceText}
                onChange={({ target }) => setDiceText(target.value)}
              />
            </label>
          </div>
          {rules.savesThrows && (
            <Stepper
              label={t`Throws used`}
              showsMax
              value={throws}
              min={0}
              max={getPosition(state).throwsLeft}
              onChange={(count) => {
                setThrows(count);
                setError(undefined);
              }}
            />
          )}
          <ScorePicker category={category} {...correctionScores} error={error} onError={setError} onPick={saveScore} />
          {isEdited && suggested && (
            <button
              data-once
              className="button primary"
              onClick={() => saveScore(suggested)}
            >{t`Save ${ph({ points: suggested.points })} in ${categoryName}`}</button>
          )}
        </div>
      )}
    </Dialog>
  );
}
