import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { describeMoveCost } from '../../components/analysis/describe-comparison.ts';
import { describeTieRule } from '../../components/analysis/describe-win.ts';
import { isRankedByWin } from '../../engine/coach/move-cost.ts';
import { gradePuzzleMove, type PuzzleGrade } from '../../engine/review/puzzles.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import type { ReviewStep } from '../../engine/review/review.ts';
import type { Move } from '../../engine/rules/position.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { describeTurn, describeInstruction } from '../../components/describe-move.tsx';
import { MoveExplanation, MoveDice } from '../../components/analysis/move-explanation.tsx';
import { Dialog } from '../../components/ui/dialog.tsx';
import { MistakeBadge } from '../../components/analysis/mistake-badge.tsx';
import { AdviserLink } from '../../components/analysis/adviser-link.tsx';
import { PuzzlePlayer, getPuzzleQuery } from '../../components/puzzle.tsx';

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

function describeGrade(rules: Rules, ranking: Ranking, grade: PuzzleGrade | undefined) {
  if (grade?.code === 'ILLEGAL_MOVE') return t`That is not a legal move here.`;
  if (grade?.code !== 'MISTAKE') return undefined;
  return [
    grade.isPlayedMove && t`That is what was played.`,
    describeMoveCost(rules, ranking, grade.move),
    t`Try another.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Presents the position of `step` as a puzzle while `isAnswerHidden`, and then explains the best move. */
export function PuzzleDialog(props: Props) {
  const { rules, step, canHold, isAnswerHidden, puzzleIndex, puzzleCount, onNext, onReveal, onClose } = props;
  const puzzleNumber = puzzleIndex + 1;
  const { position, goal, best, played } = step.decision!;
  const [grade, setGrade] = useState<PuzzleGrade>();
  const puzzle = { rules: getRulesSpec(rules), position, goal, isScoreOnly: !canHold };
  const ranking = useQuery(getPuzzleQuery(puzzle));
  const instruction =
    canHold && position.throwsLeft > 0
      ? t`Find the best move: hold and throw, or tap a category.`
      : t`Find the best move: tap a category.`;

  const submitMove = (puzzleRanking: Ranking, move: Move) => {
    const nextGrade = gradePuzzleMove(rules, puzzleRanking, played.move, move);
    setGrade(nextGrade);
    if (nextGrade.code === 'CORRECT') onReveal();
  };

  return (
    <Dialog key={String(isAnswerHidden)} title={describeTurn(step.round, position.throwsLeft)} onClose={onClose}>
      {isAnswerHidden ? (
        <PuzzlePlayer puzzle={puzzle} onMove={submitMove}>
          {(parts) => (
            <div className="-mx-2 flex flex-col gap-1.5 [&_.surface]:border-line [&_.surface]:shadow-none [@media(height<480px)]:[&>fieldset]:order-first">
              {parts.goal}
              <div className="grid wide:min-h-80">{parts.card} </div>
              <output className="flex min-h-10 items-center justify-center text-center text-sm font-semibold">
                {ranking.data ? (
                  (describeGrade(rules, ranking.data, grade) ?? instruction)
                ) : (
                  <CoachStatus query={ranking} />
                )}
              </output>
              {parts.dice}
              <div className="mt-2 flex gap-2 *:grow">
                <button data-once className="button" onClick={onReveal}>
                  <Trans>Show the answer</Trans>
                </button>
                {parts.throwButton}
              </div>
            </div>
          )}
        </PuzzlePlayer>
      ) : (
        <div className="flex flex-col gap-3">
          <p className="flex flex-wrap items-center justify-between gap-2">
            <b data-focus tabIndex={-1} className="heading text-success">
              {grade?.code === 'CORRECT' && t`Right!`} {describeInstruction(rules, best.move, position)}
            </b>
            <MistakeBadge judgement={step.decision!} />
          </p>
          <MoveDice position={position} move={best.move} />
          {ranking.data ? (
            <MoveExplanation rules={rules} position={position} ranking={ranking.data} ownMove={played.move}>
              {goal && isRankedByWin(ranking.data) && <p className="text-muted">{describeTieRule(goal)}</p>}
            </MoveExplanation>
          ) : (
            <p className="min-h-64">
              <CoachStatus query={ranking} />
            </p>
          )}
          <div className="sticky -bottom-4 -mb-4 flex flex-wrap items-center gap-3 border-t border-line bg-background py-2">
            <p className="flex grow flex-wrap items-center gap-x-3 text-sm text-muted">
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
