import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { gradePuzzleMove, type PuzzleGrade } from '../../engine/review/puzzles.ts';
import { selectScoreMoves } from '../../engine/coach/ranking.ts';
import type { ReviewStep } from '../../engine/review/review.ts';
import { createHoldMove } from '../../engine/game/actions.ts';
import type { Move, Position } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { requestRanking } from '../../stores/coach/client.ts';
import { DiceRow } from '../../components/dice/dice-row.tsx';
import { InlineDice } from '../../components/dice/dice-drawing.tsx';
import { PlayerCard } from '../../components/scorecard/player-card.tsx';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { MoveLabel, describeMove, describeTurn } from '../../components/describe-move.tsx';
import { MoveExplanation } from '../../components/analysis/move-explanation.tsx';
import { useAsyncQuery } from '../../components/ui/use-async-query.ts';
import { Dialog } from '../../components/ui/dialog.tsx';
import { formatCost, formatWinCost } from '../../components/formatters.ts';
import { MistakeBadge } from '../../components/analysis/mistake-badge.tsx';
import { AdviserLink } from '../../components/analysis/adviser-link.tsx';
import { PuzzleGoal } from '../../components/puzzle.tsx';

interface Props {
  rules: Rules;
  step: ReviewStep;
  /** False for real dice, whose log records no holds. */
  canHold: boolean;
  isAnswerHidden: boolean;
  /** -1 for a mistake that is not among the puzzles. */
  puzzleIndex: number;
  puzzleCount: number;
  onNext: () => void;
  onReveal: () => void;
  onClose: () => void;
}

function describeGrade(grade: PuzzleGrade | undefined, position: Position) {
  if (grade?.code === 'ILLEGAL_MOVE') return t`That is not a legal move here.`;
  if (grade?.code !== 'MISTAKE') return undefined;
  const moveName = describeMove(grade.move, position);
  if (grade.basis === 'win') {
    const winPercent = formatWinCost(grade.winCost);
    return grade.isPlayedMove
      ? t`That is what was played. It costs ${winPercent} of wins. Try another.`
      : t`“${moveName}” costs ${winPercent} of wins. Try another.`;
  }
  const costPoints = formatCost(grade.pointCost);
  return grade.isPlayedMove
    ? t`That is what was played. It costs ${costPoints}. Try another.`
    : t`“${moveName}” costs ${costPoints}. Try another.`;
}

/** Presents the position of `step` as a puzzle while `isAnswerHidden`, and then explains the best move. */
export function PuzzleDialog(props: Props) {
  const { rules, step, canHold, isAnswerHidden, puzzleIndex, puzzleCount, onNext, onReveal, onClose } = props;
  const puzzleNumber = puzzleIndex + 1;
  const { position, goal, basis, best, played } = step.decision!;
  const [held, setHeld] = useState<number[]>([]);
  const [grade, setGrade] = useState<PuzzleGrade>();
  const ranking = useAsyncQuery(String(step.index), async () => {
    const allMoves = await requestRanking(rules, position, goal);
    return canHold ? allMoves : selectScoreMoves(allMoves);
  });
  const canThrow = canHold && position.throwsLeft > 0;
  const instruction = canThrow
    ? t`Find the best move: hold and throw, or tap a category.`
    : t`Find the best move: tap a category.`;
  const bestMove = <MoveLabel move={best.move} position={position} />;

  const submitMove = (move: Move) => {
    if (!ranking.value) return;
    const nextGrade = gradePuzzleMove(rules, ranking.value, played.move, move);
    setGrade(nextGrade);
    if (nextGrade.code === 'CORRECT') onReveal();
  };

  return (
    <Dialog key={String(isAnswerHidden)} title={describeTurn(step.round, position.throwsLeft)} onClose={onClose}>
      {isAnswerHidden ? (
        <div className="-mx-2 flex flex-col gap-1.5 [&_.surface]:border-line [&_.surface]:shadow-none [@media(height<480px)]:[&>fieldset]:order-first">
          {basis === 'win' && <PuzzleGoal rules={rules} goal={goal!} />}
          <div className="grid wide:min-h-80">
            <PlayerCard
              label={t`Scorecard of the puzzle`}
              rules={rules}
              sheet={position}
              scoringOptions={{ position, onPick: (category) => submitMove({ kind: 'score', category }) }}
            />
          </div>
          <output className="flex min-h-10 items-center justify-center text-center text-sm font-semibold">
            {ranking.value ? (describeGrade(grade, position) ?? instruction) : <CoachStatus {...ranking} />}
          </output>
          <DiceRow
            count={rules.diceCount}
            dice={position.dice}
            held={held}
            onToggle={
              canThrow
                ? (dieIndex) =>
                    setHeld(held.includes(dieIndex) ? held.filter((other) => other !== dieIndex) : [...held, dieIndex])
                : undefined
            }
          />
          <div className="mt-2 flex gap-2 *:grow">
            <button data-once className="button" onClick={onReveal}>
              <Trans>Show the answer</Trans>
            </button>
            {canThrow && (
              <button
                data-once
                className="button primary"
                onClick={() => submitMove(createHoldMove(position.dice, held))}
              >
                <Trans>Throw</Trans>
              </button>
            )}
          </div>
        </div>
      ) : (
        <div className="flex flex-col gap-3">
          <p className="flex flex-wrap items-center justify-between gap-2">
            <InlineDice dice={position.dice} />
            <MistakeBadge judgement={step.decision!} />
          </p>
          <p data-focus tabIndex={-1} className="heading text-success">
            {grade?.code === 'CORRECT' ? <Trans>Right! Best: {bestMove}</Trans> : <Trans>Best: {bestMove}</Trans>}
          </p>
          {ranking.value ? (
            <MoveExplanation
              rules={rules}
              position={position}
              moves={[best.move, played.move]}
              ranking={ranking.value}
            />
          ) : (
            <p className="min-h-64">
              <CoachStatus {...ranking} />
            </p>
          )}
          <div className="sticky -bottom-4 -mb-4 flex flex-wrap items-center gap-3 border-t border-line bg-background py-3">
            <p className="grid grow justify-items-start text-sm text-muted">
              {puzzleIndex >= 0 && t`Puzzle ${puzzleNumber} of ${puzzleCount}`}
              <AdviserLink rules={rules} position={position} goal={goal} />
            </p>
            {puzzleIndex >= 0 && (
              <button data-once className="button primary min-w-32" onClick={onNext}>
                {puzzleNumber < puzzleCount ? t({ message: 'Next', context: 'puzzle' }) : t`Done`}
              </button>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
