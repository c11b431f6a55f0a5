import { t } from '@lingui/core/macro';
import { PlayerName } from '../../../components/ui/player-name.tsx';
import { getSeatLabel } from '../../../components/player-names.ts';
import { computeFinalScores } from '../../../engine/game/game-state.ts';
import type { Game } from '../../../stores/game.ts';
import { listPlacings } from '../../../stores/results.ts';
import { PLAYER_COLORS } from '../../../components/player-colors.ts';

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
            <PlayerName>{state.seats[player]!.name}</PlayerName>
          </span>
          <span className="grow">
            <span
              className="placing-bar block h-2 origin-left rounded-full"
              style={{ background: PLAYER_COLORS[player], width: `${(100 * score) / (placings[0]!.score || 1)}%` }}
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
