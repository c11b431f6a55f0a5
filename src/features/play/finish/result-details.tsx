import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { CoachStatus } from '../../../components/ui/coach-status.tsx';
import { describeUnjudgedMoves, GradeSummary } from '../../../components/analysis/grade-summary.tsx';
import { gradeReview } from '../../../engine/training/grade.ts';
import { computeFinalScores } from '../../../engine/game/game-state.ts';
import { createUndo } from '../../../engine/game/replay.ts';
import { createReviewLink } from '../../../services/links/play-link.ts';
import { getCoachQuery } from '../../../stores/coach/queries.ts';
import type { Game } from '../../../stores/game/game.ts';
import { undoLastEdit } from '../../../stores/game/moves.ts';
import { startGame } from '../../../stores/game/open-game.ts';
import { createRematchSetup } from './rematch.ts';
import { getReviewQuery } from '../../../stores/coach/analysis-queue.ts';
import { openDialog } from '../overlay-state.ts';
import { ChallengePanel } from './challenge-panel.tsx';
import { FinalCalculation } from './final-calculation.tsx';

/** The final calculation and the actions on a finished game. */
export function ResultDetails({ game }: { game: Game }) {
  const { record, state, states } = game;
  const reviews = useQuery(getReviewQuery(game));
  const hasSameDice = state.seats.length === 1 && record.dice === 'virtual' && !record.start;
  const perfectScore = useQuery({
    ...getCoachQuery('simulatePerfectScore', record.rules, record.seed),
    enabled: hasSameDice,
  });
  const grades = reviews.data?.map((review) => gradeReview(record, review));
  const humans = state.order.filter((player) => !state.seats[player]!.bot);
  const { isApproximate } = state.rules;
  const isGradeFeatured = !isApproximate && record.dice === 'virtual' && humans.length === 1;
  const featuredGrade = grades?.[humans[0]!];
  const coachError = reviews.error ?? perfectScore.error;
  const retryFailedRequests = () => {
    for (const query of [reviews, perfectScore]) if (query.error) void query.refetch();
  };

  return (
    <div className="surface flex flex-col gap-3 p-4 wide:px-6">
      <div className="grid grid-cols-2 gap-2 narrow:grid-cols-1">
        <button
          data-once
          className="button primary"
          onClick={() => startGame(createRematchSetup(game))}
        >{t`Rematch`}</button>
        <a href={createReviewLink(game.key)} className="button border-success text-success">{t`Review`}</a>
        <a href="#/new" className="button">{t`New game`}</a>
        <button
          data-once
          disabled={!createUndo(record, states)}
          className="button"
          onClick={undoLastEdit}
        >{t`Undo`}</button>
      </div>
      {isGradeFeatured && !reviews.error && (
        <div className="min-h-18">
          {featuredGrade ? (
            <GradeSummary grade={featuredGrade} />
          ) : (
            <p className="grid h-18 place-items-center rounded-2xl bg-raised text-sm text-muted">
              {grades ? t`There was no choice to judge.` : t`Grading…`}
            </p>
          )}
        </div>
      )}
      <div className="narrow:overflow-x-auto">
        <FinalCalculation
          game={game}
          reviews={reviews.data}
          grades={grades}
          hasGradeRows={!isGradeFeatured && !isApproximate}
          hasReviewFailed={!!reviews.error}
        />
      </div>
      {isApproximate && <p className="text-center text-sm text-muted">{describeUnjudgedMoves()}</p>}
      {coachError && (
        <p className="text-center text-sm">
          <CoachStatus query={{ error: coachError, refetch: retryFailedRequests }} />
        </p>
      )}
      {state.seats.length > 1 && (
        <button
          className="link min-h-8 self-center text-sm"
          onClick={() => openDialog({ kind: 'players' })}
        >{t`Rename players`}</button>
      )}
      {hasSameDice && (
        <ChallengePanel
          perfectScore={perfectScore}
          record={record}
          review={reviews.data?.[0]}
          score={computeFinalScores(state)[0]!}
        />
      )}
    </div>
  );
}
