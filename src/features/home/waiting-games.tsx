import { t } from '@lingui/core/macro';
import { Avatar } from '../../components/avatar.tsx';
import { DiceDrawing } from '../../components/dice/dice-drawing.tsx';
import { formatList, formatPoints } from '../../components/formatters.ts';
import { getSeatName } from '../../components/players.tsx';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { useToday } from '../../components/ui/use-today.ts';
import { OWNER_ID } from '../../engine/game/identity.ts';
import { isFinished, type GameSummary } from '../../engine/statistics/summary.ts';
import { createGameLink } from '../../services/links/play-link.ts';
/** The rest are listed in My games. */
const MAX_GAME_COUNT = 2;

function WaitingGame({ game }: { game: GameSummary }) {
  const { round = 1, players, challenger } = game;
  const opponent = challenger ?? players.find(({ id, hasLeft }) => id !== OWNER_ID && !hasLeft);
  const scores =
    players.length > 1
      ? formatList(players.map((player) => `${getSeatName(player)} ${player.score}`))
      : formatPoints(players[0]!.score);
  const title = getVariantTitle(game.rules);
  return (
    <li className="surface flex items-center gap-2.5 p-2.5 narrow:flex-wrap wide:p-4">
      {opponent ? <Avatar seat={opponent} /> : <DiceDrawing dice={[5]} className="size-9 shrink-0" />}
      <p id={`waiting-${game.key}`} className="w-0 min-w-24 grow leading-5 *:block *:truncate">
        <b>{title}</b>{' '}
        <span className="text-sm text-muted">
          {t`Round ${round}`} · {scores}
        </span>
      </p>
      <a
        href={createGameLink(game.key)}
        aria-describedby={`waiting-${game.key}`}
        className="button primary px-3"
      >{t`Go on`}</a>
    </li>
  );
}

/** The latest unfinished games. Today's daily game has its own card. */
export function WaitingGames({ games }: { games: GameSummary[] }) {
  const today = useToday();
  const waitingGames = games.filter((game) => !isFinished(game) && game.daily !== today).slice(0, MAX_GAME_COUNT);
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
