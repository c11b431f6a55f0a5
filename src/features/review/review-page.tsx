import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { useEntryState } from '../../components/ui/history-entry.ts';
import type { PlayerReview } from '../../engine/review/review.ts';
import { isGameOver } from '../../engine/game/game-state.ts';
import { getReviewQuery } from '../../stores/coach/analysis-queue.ts';
import { parseFields } from '../../services/links/link-fields.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { getCoachQuery, hasGoal } from '../../stores/coach/queries.ts';
import { findGame } from '../../stores/game/open-game.ts';
import type { StoredGame } from '../../services/storage/read-record.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { RadioGroup } from '../../components/ui/form-controls.tsx';
import { FittedName } from '../../components/players.tsx';
import { Page, ErrorPage } from '../../components/ui/page.tsx';
import type { PageProps } from '../../components/ui/route.ts';
import { findOwnPlayer } from '../../stores/owner.ts';
import { PlayerReviewView } from './player-review.tsx';
import { formatError } from '../../components/errors/format-error.ts';

export default function ReviewPage({ query }: PageProps) {
  const { data: game, error } = useQuery({
    queryKey: ['game', query],
    queryFn: () => findGame(parseFields(query).game ?? ''),
  });
  if (error || (game && !isGameOver(game.state))) {
    return (
      <ErrorPage title={t`Nothing to review`}>
        {error ? formatError(error) : t`A game can be reviewed once it is finished.`}
      </ErrorPage>
    );
  }
  return (
    <Page
      title={t`Review`}
      actions={
        game && (
          <a
            href={createGameLink(game.key)}
            className="link min-h-11 max-w-48 content-center truncate text-sm text-muted"
          >
            {getVariantTitle(game.record.rules)}
          </a>
        )
      }
    >
      {game && <ReviewLoader game={game} />}
    </Page>
  );
}

function ReviewLoader({ game }: { game: StoredGame }) {
  // Shown while the endgames are solved. It is requested first, so that it does not wait for them.
  const pointReviews = useQuery({ ...getCoachQuery('review', game.record, true), enabled: hasGoal(game) });
  const reviews = useQuery(getReviewQuery(game));
  const shownReviews = reviews.error ? undefined : (reviews.data ?? pointReviews.data);
  if (shownReviews) return <GameReview game={game} reviews={shownReviews} isPending={!reviews.data} />;
  return (
    <p className="p-8 text-center">
      <CoachStatus query={reviews} />
    </p>
  );
}

function GameReview({
  game: {
    record,
    state: { seats, order },
  },
  reviews,
  isPending,
}: {
  game: StoredGame;
  reviews: PlayerReview[];
  isPending: boolean;
}) {
  const [playerIndex, setPlayerIndex] = useEntryState(
    'player',
    () => order.find((player) => player === findOwnPlayer(seats)) ?? order[0]!,
  );
  const choices = order.map((value) => ({
    value,
    label: (
      <span className="inline-flex max-w-full gap-1">
        <FittedName seats={seats} player={value} /> {reviews[value]!.score}
      </span>
    ),
  }));
  return (
    <>
      {choices.length > 1 && (
        <div>
          <RadioGroup label={t`Player`} isLabelHidden choices={choices} value={playerIndex} onChange={setPlayerIndex} />
        </div>
      )}
      {isPending && (
        <output className="surface fixed inset-x-0 bottom-3 z-10 mx-auto w-fit max-w-11/12 border-2 border-success px-4 py-2 text-sm font-semibold shadow-lg">
          <Trans>Judged by points so far. Solving the chances to win…</Trans>
        </output>
      )}
      {record.guessed && (
        <p className="text-center text-sm text-muted">
          <Trans>A bot played without the coach, so some of its moves were by rule of thumb.</Trans>
        </p>
      )}
      <PlayerReviewView key={playerIndex} record={record} review={reviews[playerIndex]!} player={playerIndex} />
    </>
  );
}
