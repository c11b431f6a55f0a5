import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { selectPuzzles } from '../../engine/review/puzzles.ts';
import type { PlayerReview, ReviewStep } from '../../engine/review/review.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { gradeReview } from '../../engine/training/grade.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import { describeUnjudgedMoves } from '../../components/analysis/grade-summary.tsx';
import { Panel } from '../../components/ui/page.tsx';
import { DecisionSummary } from './decisions.tsx';
import { DecisiveTurn } from './decisive-turn.tsx';
import { PuzzleDialog } from './puzzle-dialog.tsx';
import { ReviewSummary } from './review-summary.tsx';
import { StepExplorer } from './step-explorer.tsx';

export function PlayerReviewView({
  record,
  review,
  player,
}: {
  record: GameRecord;
  review: PlayerReview;
  player: number;
}) {
  const rules = resolveRules(record.rules);
  const { steps, winHistory } = review;
  const [revealedSteps, setRevealedSteps] = useState<ReviewStep[]>([]);
  const [openStep, setOpenStep] = useState<ReviewStep>();

  const puzzles = selectPuzzles(steps);
  const grade = gradeReview(record, review);
  const puzzleIndex = openStep ? puzzles.indexOf(openStep) : -1;
  // Every component on the page hides the best move of an unrevealed puzzle.
  const isAnswerHidden = (step: ReviewStep) => puzzles.includes(step) && !revealedSteps.includes(step);
  const revealAnswer = (step: ReviewStep) => setRevealedSteps([...revealedSteps, step]);

  return (
    <div className="grid grid-cols-1 items-start gap-3 wide:grid-cols-2 wide:grid-rows-[auto_1fr] wide:gap-4">
      <div className="grid grid-cols-1 gap-3 wide:gap-4">
        <ReviewSummary rules={rules} review={review} grade={grade} hasRealDice={record.dice === 'real'}>
          {winHistory && (
            <p className="text-sm">
              <DecisiveTurn record={record} history={winHistory} player={player} />{' '}
              <span className="text-muted">{t`On the graph, a ring marks the deciding turn, and the dotted part is an estimate.`}</span>
            </p>
          )}
        </ReviewSummary>
        <Panel title={t`The costliest choices`}>
          {puzzles.length === 0 && (
            <p>
              {rules.isApproximate
                ? describeUnjudgedMoves()
                : steps.some(({ decision }) => decision)
                  ? t`None: every choice was as good as the coach’s.`
                  : t`No dice were entered, so there is no choice to judge.`}
            </p>
          )}
          <ol className="-my-2 divide-y divide-line empty:hidden">
            {puzzles.map((step) => (
              <li key={step.index} className="flex flex-wrap items-center justify-between gap-2 py-2">
                <DecisionSummary step={step} isAnswerHidden={isAnswerHidden(step)} />
                <button
                  data-once
                  className={`button w-28 px-2 ${isAnswerHidden(step) ? 'primary' : ''}`}
                  onClick={() => setOpenStep(step)}
                >
                  {isAnswerHidden(step) ? t({ message: 'Try again', context: 'puzzle' }) : t`Why?`}
                </button>
              </li>
            ))}
          </ol>
        </Panel>
      </div>
      <StepExplorer
        record={record}
        review={review}
        player={player}
        isAnswerHidden={isAnswerHidden}
        onExplain={setOpenStep}
      />
      {openStep && (
        <PuzzleDialog
          key={openStep.index}
          rules={rules}
          step={openStep}
          puzzleIndex={puzzleIndex}
          puzzleCount={puzzles.length}
          onNext={() => setOpenStep(puzzles[puzzleIndex + 1])}
          canHold={record.dice === 'virtual'}
          isAnswerHidden={isAnswerHidden(openStep)}
          onReveal={() => revealAnswer(openStep)}
          onClose={() => setOpenStep(undefined)}
        />
      )}
    </div>
  );
}
