import { t } from '@lingui/core/macro';
import { OwnMoveCost, MoveDice, MoveExplanation } from '../../../components/analysis/move-explanation.tsx';
import { MoveList } from '../../../components/analysis/move-list.tsx';
import { describeInstruction } from '../../../components/describe-move.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { getGoal } from '../../../engine/coach/goal.ts';
import type { Ranking } from '../../../engine/coach/ranking.ts';
import type { Position } from '../../../engine/rules/position.ts';
import type { Rules } from '../../../engine/rules/rules.ts';
import { dismissWarning, requestHint, type Warning } from '../../../stores/coach/advice.ts';
import type { Game } from '../../../stores/game/game.ts';
import { getHoldMove } from '../../../stores/game/moves.ts';
import { acceptAdvice, closeDialog } from '../overlay-state.ts';
export const WarningDialog = ({
  rules,
  position,
  warning: { move, ranking, proceed },
}: {
  rules: Rules;
  position: Position;
  warning: Warning;
}) => (
  <Dialog title={t`There is a better move`} onClose={dismissWarning}>
    <p role="alert">
      <OwnMoveCost rules={rules} position={position} ranking={ranking} move={move} />
    </p>
    <div className="mt-4 grid grid-cols-2 gap-2">
      <button
        data-once
        data-focus
        className="button primary col-span-2"
        onClick={dismissWarning}
      >{t`Think again`}</button>
      <button data-once className="button" onClick={requestHint}>{t`Show the best`}</button>
      <button data-once className="button" onClick={proceed}>{t`Play it anyway`}</button>
    </div>
  </Dialog>
);

export function WhyDialog({ game, position, ranking }: { game: Game; position: Position; ranking: Ranking }) {
  const { record, state } = game;
  const { rules } = state;
  const { move } = ranking.moves[0]!;
  const hasOwnHold = position.throwsLeft > 0 && record.held.length > 0 && record.held.length < rules.diceCount;
  const ownMove = hasOwnHold ? getHoldMove(game) : undefined;
  const holdLabel = move.kind === 'hold' && (move.dice.length > 0 ? t`Hold these` : t`Hold none`);
  return (
    <Dialog title={describeInstruction(rules, move, position)} onClose={closeDialog}>
      <div className="grid grid-cols-1 gap-2.5">
        <MoveDice position={position} move={move} />
        <MoveExplanation
          rules={rules}
          position={position}
          ranking={ranking}
          ownMove={ownMove}
          action={
            <button data-once className="button primary min-h-12 text-base" onClick={() => acceptAdvice(move)}>
              {holdLabel || t`Play this`}
            </button>
          }
        >
          <MoveList
            rules={rules}
            position={position}
            ranking={ranking}
            goal={getGoal(record, state, state.player)}
            limit={3}
            playerMove={ownMove}
            onPick={acceptAdvice}
          />
        </MoveExplanation>
      </div>
    </Dialog>
  );
}
