import { ph, t } from '@lingui/core/macro';
import { PlayerMessage, getSeatName } from '../../../components/players.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import type { Game } from '../../../stores/game/game.ts';
import { closeDialog } from '../overlay-state.ts';
import { describeScore, listLatestScores, type ScoreSummary, type IndexedScore } from './describe-events.ts';

export function ScoreMessage({ game, score }: { game: Game; score: ScoreSummary }) {
  const seat = game.state.seats[score.player]!;
  return (
    <PlayerMessage name={getSeatName(seat)} formatMessage={(playerName) => describeScore(score, seat, playerName)} />
  );
}

export const LatestScores = ({ game, scores }: { game: Game; scores: IndexedScore[] }) => (
  <ol>
    {scores.map((score) => (
      <li
        key={score.actionIndex}
        className="flex items-baseline justify-between gap-2 border-b border-line/40 py-1.5 last:border-0"
      >
        <span className="min-w-0">
          <ScoreMessage game={game} score={score} />
        </span>
        <small className="shrink-0 text-sm text-muted">{t`Round ${ph({ round: score.round })}`}</small>
      </li>
    ))}
  </ol>
);

export function LatestScoresDialog({ game }: { game: Game }) {
  return (
    <Dialog title={t`Latest scores`} onClose={closeDialog}>
      <LatestScores game={game} scores={listLatestScores(game)} />
    </Dialog>
  );
}
