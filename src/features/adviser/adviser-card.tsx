import { ph, t } from '@lingui/core/macro';
import { useState } from 'react';
import { getCategoryLabel } from '../../components/rules/rule-names.ts';
import { PlayerCard } from '../../components/scorecard/player-card.tsx';
import { ScorePicker } from '../../components/scorecard/score-picker.tsx';
import { Dialog } from '../../components/ui/dialog.tsx';
import { showToast } from '../../components/ui/toast.tsx';
import { assertSheet } from '../../engine/rules/assert-position.ts';
import { countOpenCategories } from '../../engine/rules/card.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import { findLegalScore, getPossiblePoints } from '../../engine/rules/legal-scores.ts';
import { captureResult } from '../../services/errors.ts';
import type { AdviserInput } from '../../services/links/advise-link.ts';
import { applyInputMove, clearCard, getInputPosition, isCardFullyKnown, setInputCategory } from './adviser-input.ts';
import { commitEdit, undoEdit, useAdviser } from './adviser-store.ts';
import type { AdviserInputProps } from './dice-input.tsx';
function undoAndReport() {
  const undoneCard = undoEdit()?.card;
  if (!undoneCard) return;
  const { rules, card } = useAdviser.getState().input;
  const changedIds = rules.categories.map(({ id }) => id).filter((id) => card[id] !== undoneCard[id]);
  const categoryName = changedIds.length === 1 && getCategoryLabel(changedIds[0]!);
  if (categoryName) showToast(t`Took back the change to ${categoryName}.`);
  else showToast(changedIds.length > 0 ? t`The earlier card is back.` : t`Took back the last change.`);
}

function PointsDialog({ input, category, onClose }: AdviserInputProps & { category: CategoryId; onClose: () => void }) {
  const { rules, card } = input;
  const [error, setError] = useState<string>();
  const position = captureResult(() => getInputPosition(input)).value;
  const rollPoints = position && findLegalScore(rules, card, position.dice, category)?.points;
  const submitInput = (nextInput: AdviserInput) => {
    commitEdit(nextInput);
    onClose();
  };
  const setPoints = (points: number | null | undefined) => submitInput(setInputCategory(input, category, points));
  return (
    <Dialog title={getCategoryLabel(category)} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <ScorePicker
          category={category}
          scores={getPossiblePoints(rules)
            .get(category)!
            .map((points) => ({ points, extra: 0 }))}
          suggested={typeof card[category] === 'number' ? { points: card[category], extra: 0 } : undefined}
          error={error}
          onError={setError}
          onPick={({ points }) => setPoints(points)}
        />
        <div className="flex flex-wrap gap-2 *:grow">
          {category !== rules.joker?.category && (
            <button data-once className="button" onClick={() => setPoints(null)}>{t`Used, points unknown`}</button>
          )}
          {card[category] !== undefined && (
            <button data-once className="button" onClick={() => setPoints(undefined)}>{t`Open it again`}</button>
          )}
          {position && rollPoints !== undefined && (
            <button
              data-once
              className="button primary"
              onClick={() => submitInput(applyInputMove(input, position, { kind: 'score', category }))}
            >
              {t`Record ${ph({ pointsNow: rollPoints })} and go on`}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

/** The game's card, on which a tap sets a category's points. */
export function AdviserCard({ input }: AdviserInputProps) {
  const { rules, card } = input;
  const [category, setCategory] = useState<CategoryId>();
  const canUndo = useAdviser(({ undoStack }) => undoStack.length > 0);
  const position = captureResult(() => getInputPosition(input)).value ?? { card, dice: [], throwsLeft: 0 };
  const isEmpty = Object.keys(card).length === 0;
  const isValid = captureResult(() => assertSheet(rules, input)).error === undefined;
  return (
    <>
      <div className="grid [--min-row-height:2.25rem] wide:[--min-row-height:2.75rem]">
        <PlayerCard
          label={t`Scorecard`}
          rules={rules}
          sheet={input}
          scoringOptions={{ position, onPick: setCategory }}
          isOver={countOpenCategories(rules, card) === 0}
          isTotalUnknown={!isValid || !isCardFullyKnown(input)}
          onCorrect={setCategory}
        />
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <button className="button" aria-disabled={!canUndo} onClick={undoAndReport}>{t`Undo`}</button>
        <button
          className="button"
          aria-disabled={isEmpty}
          onClick={() => isEmpty || commitEdit(clearCard(input))}
        >{t`Clear the card`}</button>
      </div>
      {category && <PointsDialog input={input} category={category} onClose={() => setCategory(undefined)} />}
    </>
  );
}
