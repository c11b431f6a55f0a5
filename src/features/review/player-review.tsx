import { t } from '@lingui/core/macro';
import { Disclosure } from '../../components/ui/disclosure.tsx';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { Panel } from '../../components/ui/page.tsx';
import { useIsWide } from '../../components/ui/use-is-wide.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { selectPuzzles } from '../../engine/review/puzzles.ts';
import type { PlayerReview, ReviewStep } from '../../engine/review/review.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import { gradeReview } from '../../engine/training/grade.ts';
import { DecisionSummary } from './decisions.tsx';
import { DecisiveTurn } from './decisive-turn.tsx';
import { PuzzleDialog } from './puzzle-dialog.tsx';
import { ReviewFigures, Strengths } from './review-summary.tsx';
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
  const isWide = useIsWide();
  // By action index, which also identifies a step once the review by points has been replaced.
  const [revealedIndices, setRevealedIndices] = useEntryState<number[]>('revealed', () => []);
  // An open puzzle stays one when the review by win probability ranks the mistakes anew.
  const [{ openIndex, isOpenPuzzle }, setOpenState] = useEntryState('open-step', () => ({
    openIndex: -1,
    isOpenPuzzle: false,
  }));
  const openStep = steps.find(({ index, decision }) => index === openIndex && decision?.isMistake);
  const puzzles = selectPuzzles(steps);
  const setOpenStep = (step?: ReviewStep) =>
    setOpenState({ openIndex: step?.index ?? -1, isOpenPuzzle: !!step && puzzles.includes(step) });
  const grade = gradeReview(record, review);
  const puzzleIndex = openStep ? puzzles.indexOf(openStep) : -1;
  // Every component on the page hides the best move of an unrevealed puzzle.
  const isAnswerHidden = (step: ReviewStep) =>
    (puzzles.includes(step) || (isOpenPuzzle && step === openStep)) && !revealedIndices.includes(step.index);
  const revealAnswer = (step: ReviewStep) => setRevealedIndices([...revealedIndices, step.index]);

  return (
    <div className="grid grid-cols-1 items-start gap-3 wide:grid-cols-2 wide:gap-4">
      <div className="grid grid-cols-1 gap-3 wide:gap-4">
        {grade && <Strengths rules={rules} review={review} grade={grade} />}
        <Panel title={t`Worth a second look`}>
          {puzzles.length === 0 && (
            <p>
              {rules.isApproximate
                ? t`The coach judges no move under these house rules.`
                : steps.some(({ decision }) => decision)
                  ? t`None: every choice was as good as the coach’s.`
                  : t`No dice were entered, so there is no choice to judge.`}
            </p>
          )}
          <ol className="-my-2 divide-y divide-line empty:hidden">
            {puzzles.map((step) => (
              <li key={step.index} className="flex flex-wrap items-center justify-between gap-2 py-2">
                <DecisionSummary rules={rules} step={step} isAnswerHidden={isAnswerHidden(step)} />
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
        {grade && (
          <Disclosure name="figures" className="surface px-4" summary={t`Grade and figures`}>
            <ReviewFigures record={record} review={review} grade={grade} />
            {winHistory && (
              <p className="text-sm">
                <DecisiveTurn record={record} history={winHistory} player={player} />
              </p>
            )}
          </Disclosure>
        )}
      </div>
      <Disclosure
        name="steps"
        className="min-w-0 px-2 [&>div]:-mx-2"
        isInitiallyOpen={isWide}
        summary={t`Step through the game`}
      >
        <StepExplorer
          record={record}
          review={review}
          player={player}
          isAnswerHidden={isAnswerHidden}
          onExplain={setOpenStep}
        />
      </Disclosure>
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
