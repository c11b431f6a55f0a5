import { t } from '@lingui/core/macro';
import { formatList, formatPoints } from '../../components/formatters.ts';
import { formatTags } from '../../components/game-tags.ts';
import { getSeatName } from '../../components/players.tsx';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { useToday } from '../../components/ui/use-today.ts';
import { OWNER_ID } from '../../engine/game/identity.ts';
import { isFinished, type GameSummary } from '../../engine/statistics/summary.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { WaitingRow } from './waiting-row.tsx';
/** The rest are listed in My games. */
const MAX_GAME_COUNT = 2;

function WaitingGame({ game }: { game: GameSummary }) {
  const { round = 1, players, challenger } = game;
  const opponent = challenger ?? players.find(({ id, hasLeft }) => id !== OWNER_ID && !hasLeft);
  const scores =
    players.length > 1
      ? formatList(players.map((player) => `${getSeatName(player)} ${player.score}`))
      : formatPoints(players[0]!.score);
  const title = [getVariantTitle(game.rules), ...formatTags({ daily: game.daily })].join(' · ');
  return (
    <WaitingRow
      seat={opponent}
      title={title}
      detail={`${t`Round ${round}`} · ${scores}`}
      link={createGameLink(game.key)}
      isUrgent
    />
  );
}

/** The latest unfinished games. Today's daily game has its own card. */
export function WaitingGames({ games }: { games: GameSummary[] }) {
  const today = useToday();
  const waitingGames = games
    .filter((game) => !isFinished(game) && !game.isShared && game.daily !== today)
    .slice(0, MAX_GAME_COUNT);
  return (
    waitingGames.length > 0 && (
      <ul aria-label={t`Unfinished games`} className="grid grid-cols-1 gap-2.5">
        {waitingGames.map((game) => (
          <WaitingGame key={game.key} game={game} />
        ))}
      </ul>
    )
  );
}
