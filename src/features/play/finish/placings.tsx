import { plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { formatList } from '../../../components/formatters.ts';
import { FittedName, getPlayerStyle, getSeatName } from '../../../components/players.tsx';
import type { GameSummary } from '../../../engine/statistics/summary.ts';
import type { Game } from '../../../stores/game/game.ts';
import { listingQuery } from '../../../stores/query-client.ts';
import { computeTally } from './rematch.ts';
import { assessActiveGame, listPlacings } from './results.ts';
/** The players by rank. */
export const Placings = ({ game: { state } }: { game: Game }) => (
  <ol aria-label={t`Placings`} className="flex flex-wrap justify-center gap-1 text-sm wide:text-base">
    {listPlacings(state).map(({ player, rank, score }) => (
      <li
        key={player}
        style={getPlayerStyle(state.seats[player])}
        className="player-tint flex max-w-full gap-1.5 rounded-full px-2.5 leading-6.5"
      >
        {rank}. <FittedName seats={state.seats} player={player} /> <b>{score}</b>
      </li>
    ))}
  </ol>
);

/** Each player's wins in the current series, from its second game on. */
export function Tally({ game }: { game: Game }) {
  const { order, seats } = game.state;
  const listing = useQuery(listingQuery).data;
  const describeTally = (games: GameSummary[]) => {
    const { gameCount, winCounts } = game.table?.tally ?? computeTally(...assessActiveGame(game, games));
    const winList = formatList(order.map((player) => `${getSeatName(seats[player]!)} ${winCounts[player]}`));
    return gameCount > 1 && t`Wins after ${plural(gameCount, { one: '# game', other: '# games' })}: ${winList}`;
  };
  return (
    <p className="min-h-5 text-sm wrap-anywhere text-muted">
      {listing &&
        (listing.isPartial && !game.table ? t`Earlier games could not be read.` : describeTally(listing.games))}
    </p>
  );
}
