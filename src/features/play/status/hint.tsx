import { ph, t } from '@lingui/core/macro';
import { describeWinComparison } from '../../../components/analysis/describe-win.ts';
import { MoveExplanation } from '../../../components/analysis/move-explanation.tsx';
import { MoveList } from '../../../components/analysis/move-list.tsx';
import { MoveLabel } from '../../../components/describe-move.tsx';
import { formatWinProbability } from '../../../components/formatters.ts';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { getGoal } from '../../../engine/coach/goal.ts';
import { isRankedByWin, getTopMoves } from '../../../engine/coach/move-cost.ts';
import type { Ranking } from '../../../engine/coach/ranking.ts';
import { getMoveKey, type Position } from '../../../engine/rules/position.ts';
import type { Game } from '../../../stores/game/game.ts';
import { getHoldMove } from '../../../stores/game/moves.ts';
import { acceptAdvice, openDialog } from '../overlay-state.ts';

interface BestMoveProps {
  game: Game;
  position: Position;
  ranking: Ranking;
  /** Leaves room for a caption. */
  isCompact: boolean;
  /** Replaces the figure, which the coach cannot compute under these rules. */
  isApproximate?: boolean;
}

export function BestMove({ game, position, ranking, isCompact, isApproximate }: BestMoveProps) {
  const { move, expected, winProbability } = ranking.moves[0]!;
  const { record } = game;
  const isByWin = isRankedByWin(ranking);
  return (
    <span className="flex items-center justify-center gap-x-2 narrow:flex-wrap">
      <button
        data-once
        aria-pressed={
          move.kind === 'hold' && move.dice.length > 0 && record.dice === 'virtual'
            ? getMoveKey(getHoldMove(game)) === getMoveKey(move)
            : undefined
        }
        className={`button gap-1 border-amber px-2 ${isCompact ? 'min-h-6 wide:min-h-8' : 'min-h-8 wide:min-h-10'}`}
        onClick={() => acceptAdvice(move)}
      >
        <span aria-hidden className="text-accent">
          ★
        </span>
        <span className="sr-only">{t`Best move:`} </span>
        <MoveLabel move={move} position={position} />
      </button>
      <span className="text-muted">
        {isApproximate
          ? t({ message: 'approximate', context: 'about a hint' })
          : isByWin
            ? t`wins ${ph({ chance: formatWinProbability(winProbability!) })}`
            : t`heading for ${ph({ expectedScore: Math.round(expected) })}`}
      </span>
      <button
        className="link min-h-6 shrink-0 self-stretch px-1"
        onClick={() => openDialog({ kind: 'why' })}
      >{t`Why?`}</button>
    </span>
  );
}

interface HintDetailsProps {
  game: Game;
  position: Position;
  ranking: Ranking;
  /** If given, renders in a dialog together with the explanation. */
  onClose?: () => void;
}

export function HintDetails({ game, position, ranking, onClose }: HintDetailsProps) {
  const { rules, dice, player } = game.state;
  const moveList = (
    <MoveList
      rules={rules}
      position={position}
      ranking={ranking}
      goal={getGoal(game.record, game.state, player)}
      limit={onClose ? 3 : 5}
      playerMove={dice.length > 0 ? getHoldMove(game) : undefined}
      onPick={acceptAdvice}
    />
  );
  const moves = getTopMoves(rules, ranking);
  if (!onClose) {
    const winComparison = describeWinComparison(rules, position, ranking, moves[1]);
    return (
      <>
        {winComparison && <p className="pb-1">{winComparison}</p>}
        {moveList}
      </>
    );
  }
  return (
    <Dialog title={t`Why?`} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <MoveExplanation isAlternative rules={rules} position={position} moves={moves} ranking={ranking} />
        {moveList}
      </div>
    </Dialog>
  );
}
