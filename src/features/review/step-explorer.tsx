import { useDeferredValue, useState } from 'react';
import type { PlayerReview, ReviewStep } from '../../engine/analysis/review.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { DecisionList } from './decision-list.tsx';
import { StepBoard } from './step-board.tsx';
import { StepChart } from './step-chart.tsx';

interface Props {
  record: GameRecord;
  review: PlayerReview;
  player: number;
  isAnswerHidden: (step: ReviewStep) => boolean;
  onExplain: (step: ReviewStep) => void;
}

/** Owns the cursor, so that a step renders only the board, and then the chart and the list in a background update. */
export function StepExplorer({ record, review, player, isAnswerHidden, onExplain }: Props) {
  const { steps } = review;
  const [cursor, setCursor] = useState(() =>
    Math.max(
      0,
      steps.findIndex(({ decision }) => decision),
    ),
  );
  const deferredCursor = useDeferredValue(cursor);
  const sharedProps = { steps, isAnswerHidden, onCursorChange: setCursor };
  return (
    <>
      <div id="step-board" className="grid scroll-my-1 grid-cols-1 gap-2 wide:sticky wide:top-2 wide:row-span-2">
        <StepChart review={review} player={player} cursor={deferredCursor} />
        <StepBoard
          {...sharedProps}
          record={record}
          cursor={cursor}
          deferredCursor={deferredCursor}
          onExplain={onExplain}
        />
      </div>
      <div className="min-w-0 wide:col-start-1">
        <DecisionList {...sharedProps} cursor={deferredCursor} />
      </div>
    </>
  );
}
