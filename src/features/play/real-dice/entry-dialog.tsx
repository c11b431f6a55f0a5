import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatActionError } from '../../../components/errors/format-action-error.ts';
import { PlayerName, getSeatName } from '../../../components/players.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import { ScorePicker } from '../../../components/scorecard/score-picker.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { Stepper } from '../../../components/ui/form-controls.tsx';
import { getPosition } from '../../../engine/game/game-state.ts';
import type { CategoryId } from '../../../engine/rules/categories.ts';
import { getPossibleScores } from '../../../engine/rules/legal-scores.ts';
import type { Game } from '../../../stores/game/game.ts';
import { submitAction } from '../../../stores/game/moves.ts';
import { closeDialog } from '../overlay-state.ts';
import { CorrectionDialog } from './correction-dialog.tsx';
import { createEntry } from './entries.ts';

interface Props {
  game: Game;
  category: CategoryId;
  /** The entry to correct. Omit for a new entry. */
  index?: number;
}

export function EntryDialog({ game, category, index }: Props) {
  return index === undefined ? (
    <NewEntryDialog game={game} category={category} />
  ) : (
    <CorrectionDialog game={game} index={index} />
  );
}

/** Asks which of its possible scores a category takes. */
function NewEntryDialog({ game: { state, draft }, category }: Props) {
  const { card, throwsLeft } = getPosition(state);
  const [throws, setThrows] = useState(draft.throws);
  const [error, setError] = useState<string>();
  return (
    <Dialog
      title={
        <>
          {getCategoryLabel(category)} · <PlayerName>{getSeatName(state.seats[state.player]!)}</PlayerName>
        </>
      }
      onClose={closeDialog}
    >
      <div className="flex flex-col gap-3">
        {state.rules.savesThrows && (
          <Stepper label={t`Throws used`} showsMax value={throws} min={0} max={throwsLeft} onChange={setThrows} />
        )}
        <ScorePicker
          category={category}
          scores={getPossibleScores(state.rules, card, category)}
          error={error}
          onError={setError}
          onPick={(score) => {
            const actionError = submitAction(createEntry(state, category, score, { throws }));
            setError(actionError && formatActionError(actionError));
          }}
        />
      </div>
    </Dialog>
  );
}
