import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { getPosition } from '../../../engine/game/game-state.ts';
import { isLocalTurn, type Game } from '../../../stores/game/game.ts';
import { updateDraft } from '../../../stores/game/moves.ts';
import { DiceDrawing, padDice } from '../../../components/dice/dice-drawing.tsx';
import { Keypad } from '../../../components/dice/keypad.tsx';
import { Stepper } from '../../../components/ui/form-controls.tsx';

interface Props {
  game: Game;
  undoButton: ReactNode;
  hintButton: ReactNode;
}

/** Replaces the dice row and the throw button in a real-dice game. */
export function RealDiceInput({ game, undoButton, hintButton }: Props) {
  const { state, draft } = game;
  const { throwsLeft } = getPosition(state);
  const faceList = draft.dice.join(', ');
  return (
    <div className="flex flex-col gap-1.5 wide:gap-3">
      <div className="flex items-center gap-2 narrow:flex-wrap">
        {undoButton}
        <output className="relative flex min-w-0 grow justify-center">
          <span className="sr-only">{faceList ? t`Dice entered: ${faceList}` : t`Dice entered: none`}</span>
          <DiceDrawing
            dice={padDice(draft.dice, state.rules.diceCount)}
            className="h-8 max-w-full min-w-0 tablet:h-16 wide:h-14"
          />
        </output>
        {hintButton}
      </div>
      <Keypad
        isDisabled={!isLocalTurn(game)}
        onFace={(face) => updateDraft({ dice: [...draft.dice, face] })}
        onErase={() => updateDraft({ dice: draft.dice.slice(0, -1) })}
      >
        {draft.dice.length === state.rules.diceCount && (
          <Stepper
            label={t`Throws used`}
            showsMax
            value={draft.throws}
            min={1}
            max={throwsLeft}
            onChange={(throws) => updateDraft({ throws })}
          />
        )}
      </Keypad>
    </div>
  );
}
