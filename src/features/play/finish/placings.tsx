import { t, plural } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { PlayerName, getSeatLabel, getPlayerStyle, getSeatName, getPlayerColor } from '../../../components/players.tsx';
import { computeFinalScores } from '../../../engine/game/game-state.ts';
import type { Game } from '../../../stores/game/game.ts';
import { listingQuery } from '../../../stores/query-client.ts';
import { computeTally } from './rematch.ts';
import { listPlacings, assessActiveGame } from './results.ts';

const MEDAL_CLASSES = ['bg-amber text-pip', 'bg-[#d5dedb] text-pip', 'bg-[#e0a878] text-pip'];

/** The players by rank, each with a bar proportional to their score, and then those who left. */
export function Placings({ game: { state } }: { game: Game }) {
  const placings = listPlacings(state);
  return (
    <ol aria-label={t`Placings`} className="grid gap-1 text-left">
      {placings.map(({ player, rank, score }) => (
        <li
          key={player}
          className={`flex min-w-0 items-center gap-2.5 rounded-xl border bg-black/20 px-2.5 ${placings.length > 3 ? 'py-0.5' : 'py-1.5'} ${rank === 1 ? 'border-amber font-bold' : 'border-transparent'}`}
        >
          <b className={`size-6 shrink-0 rounded-full text-center text-sm/6 ${MEDAL_CLASSES[rank - 1] ?? ''}`}>
            {rank}
          </b>
          <span className="w-2/5 min-w-0">
            <PlayerName>{getSeatName(state.seats[player]!)}</PlayerName>
          </span>
          <span className="grow">
            <span
              className="placing-bar block h-2 origin-left rounded-full"
              style={{
                background: getPlayerColor(state.seats[player]!),
                width: `${(100 * score) / (placings[0]!.score || 1)}%`,
              }}
            />
          </span>
          <b className="min-w-[3ch] text-right text-lg">{score}</b>
        </li>
      ))}
      {state.seats.map(
        (seat, player) =>
          seat.hasLeft && (
            <li key={player} className="flex min-w-0 justify-between gap-2.5 pr-2.5 pl-11 text-muted">
              <bdi className="truncate">{getSeatLabel(seat)}</bdi>
              {computeFinalScores(state)[player]}
            </li>
          ),
      )}
    </ol>
  );
}

/** Each player's wins in the current series. Its size does not depend on the result of the query. */
export function Tally({ game }: { game: Game }) {
  const { state } = game;
  const { data: listing, isError } = useQuery(listingQuery);
  const hasFailed = isError || listing?.isPartial;
  const tally = listing && !hasFailed ? computeTally(...assessActiveGame(game, listing.games)) : undefined;
  const gameCount = tally?.gameCount;
  const caption = gameCount ? plural(gameCount, { one: 'Wins after # game', other: 'Wins after # games' }) : t`Wins`;
  return (
    <section aria-label={t`Running tally`} className="rounded-xl bg-black/20 px-2.5 py-1.5 text-sm">
      <h3 className="truncate text-muted">{hasFailed ? t`Earlier games could not be read.` : caption}</h3>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-1">
        {state.order.map((player) => (
          <li
            key={player}
            style={getPlayerStyle(state.seats[player])}
            className="player-tint flex justify-between gap-1 rounded-full px-2.5"
          >
            <span className="min-w-0">
              <PlayerName>{getSeatName(state.seats[player]!)}</PlayerName>
            </span>{' '}
            <b className="w-[2ch] shrink-0 text-right" key={tally?.winCounts[player]}>
              {tally?.winCounts[player] ?? '–'}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}
