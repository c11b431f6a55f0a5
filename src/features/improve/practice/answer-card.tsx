import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { AdviserLink } from '../../../components/analysis/adviser-link.tsx';
import { describeTieRule } from '../../../components/analysis/describe-win.ts';
import { MistakeBadge } from '../../../components/analysis/mistake-badge.tsx';
import { MoveExplanation } from '../../../components/analysis/move-explanation.tsx';
import { MoveLabel } from '../../../components/describe-move.tsx';
import { isRankedByWin } from '../../../engine/coach/move-cost.ts';
import { resolveRules } from '../../../engine/rules/rules.ts';
import type { Puzzle } from './practice-events.ts';
import type { Answer } from './practice-session.ts';
import { focusOnMount } from './focus-on-mount.ts';

/** The verdict on `answer`, and its lesson. A correct move is compared with the puzzle's `wrongMove`. */
export function AnswerCard({ puzzle, answer }: { puzzle: Puzzle; answer: Answer }) {
  const { position, goal, wrongMove } = puzzle;
  const { move, ranking, judgement, isCorrect } = answer;
  const rules = resolveRules(puzzle.rules);

  return (
    <section aria-label={t`Answer`} className="surface flex grow flex-col gap-2 p-3 wide:px-5">
      <p ref={focusOnMount} tabIndex={-1} className="flex flex-wrap items-center justify-between gap-2 font-bold">
        {!isCorrect ? (
          <MistakeBadge judgement={judgement} />
        ) : (
          <b className="rounded-full bg-success/12 px-2.5 text-sm/6 text-success">
            ✓ {judgement.isMistake ? t`Close enough!` : t`Right!`}
          </b>
        )}
        <span>
          <Trans>
            The coach: <MoveLabel rules={rules} move={ranking.moves[0]!.move} position={position} />
          </Trans>
        </span>
      </p>
      <div className="grow">
        <MoveExplanation rules={rules} position={position} ranking={ranking} ownMove={move} otherMove={wrongMove}>
          {goal && isRankedByWin(ranking) && <p className="text-muted">{describeTieRule(goal)}</p>}
        </MoveExplanation>
      </div>
      <p className="-mb-2 flex flex-wrap items-center justify-between gap-x-3 text-sm text-muted">
        <AdviserLink rules={rules} position={position} goal={goal} />
        {!isCorrect && <span>{t`It comes back another day`}</span>}
      </p>
    </section>
  );
}
