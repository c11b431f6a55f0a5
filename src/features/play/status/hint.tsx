import { t } from '@lingui/core/macro';
import { MoveLabel } from '../../../components/describe-move.tsx';
import type { Ranking } from '../../../engine/coach/ranking.ts';
import { getMoveKey, type Position } from '../../../engine/rules/position.ts';
import { isTrivialHint } from '../../../stores/coach/advice.ts';
import type { Game } from '../../../stores/game/game.ts';
import { getHoldMove } from '../../../stores/game/moves.ts';
import { acceptAdvice, openDialog } from '../overlay-state.ts';

interface BestMoveProps {
  game: Game;
  position: Position;
  ranking: Ranking;
  /** Leaves room for a caption. */
  isCompact: boolean;
}

export function BestMove({ game, position, ranking, isCompact }: BestMoveProps) {
  const { move } = ranking.moves[0]!;
  const {
    record,
    state: { rules },
  } = game;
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
        <MoveLabel rules={rules} move={move} position={position} />
      </button>
      {rules.isApproximate && (
        <span className="text-muted">{t({ message: 'approximate', context: 'about a hint' })}</span>
      )}
      {!isTrivialHint(position, ranking) && (
        <button
          className="link min-h-6 shrink-0 self-stretch px-3"
          onClick={() => openDialog({ kind: 'why' })}
        >{t`Why?`}</button>
      )}
    </span>
  );
}
