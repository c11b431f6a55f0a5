import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { BotFace } from '../../../components/avatar.tsx';
import { formatList, formatPoints } from '../../../components/formatters.ts';
import { getSeatLabel, getPlayerStyle, isSecondPerson, FittedName } from '../../../components/players.tsx';
import { CountUp } from '../../../components/scorecard/count-up.tsx';
import { isGameOver, listPlayers, type CurrentSeat } from '../../../engine/game/game-state.ts';
import { computeTotals } from '../../../engine/rules/card.ts';
import type { Game } from '../../../stores/game/game.ts';
import { WinBar } from './win-bar.tsx';

interface Props {
  game: Game;
  /** The index of the player whose card is displayed. */
  visiblePlayer: number;
  /** Omitted where every card is displayed. */
  onSelect?: (player: number) => void;
  /** Selects the flat style, in the colours of the bar's segments. */
  hasWinBar?: boolean;
}

function getChipLabel(seat: CurrentSeat, score: number, isActive: boolean) {
  const playerName = getSeatLabel(seat);
  const parts = [isSecondPerson(seat) ? t`Your card` : t`Card of ${playerName}`, formatPoints(score)];
  return formatList(isActive ? [...parts, t({ message: 'to move', comment: 'It is this player’s turn' })] : parts);
}

function getChipClasses(playerCount: number, hasWinBar?: boolean) {
  if (playerCount <= 2)
    return hasWinBar
      ? 'h-6 gap-1.5 text-sm font-medium wide:h-8 wide:text-lg'
      : 'h-9 grow basis-0 gap-2 rounded-full border px-3 text-sm';
  return `grow basis-0 narrow:basis-12 flex-col text-sm/3.5 ${hasWinBar ? 'h-7.5 wide:h-8' : 'h-9 rounded-lg border px-0.5'}`;
}

export function PlayerChips({ game: { state }, visiblePlayer, onSelect, hasWinBar }: Props) {
  const isOver = isGameOver(state);
  const layoutClasses = getChipClasses(state.seats.length, hasWinBar);

  const Chip = onSelect ? 'button' : 'span';
  return (
    <div className={`flex min-w-0 gap-1 narrow:flex-wrap ${hasWinBar ? 'justify-between' : ''}`}>
      {listPlayers(state).map((player) => {
        const seat = state.seats[player]!;
        const isActive = !isOver && player === state.player;
        const isVisible = player === visiblePlayer;
        const score = computeTotals(state.rules, state.sheets[player]!)[isOver ? 'total' : 'running'];
        const stateClasses = hasWinBar
          ? isVisible && state.seats.length > 1
            ? '*:first:underline'
            : ''
          : `${isActive ? 'player-tag' : 'bg-black/20'} ${isVisible ? 'border-foreground' : 'border-transparent'}`;
        return (
          <Chip
            key={player}
            {...(onSelect && {
              'aria-current': isVisible,
              onClick: () => onSelect(player),
            })}
            style={getPlayerStyle(seat)}
            className={`relative flex min-w-6 items-center justify-center ${layoutClasses} ${stateClasses} ${hasWinBar || !isActive ? 'text-(--player)' : ''}`}
          >
            <span aria-hidden={!!onSelect} className="flex max-w-full min-w-0 items-center gap-1">
              {seat.bot && state.seats.length <= 3 && <BotFace level={seat.bot} className="size-[1.15em]" />}
              <FittedName seats={state.seats} player={player} />
            </span>
            <b aria-hidden={!!onSelect} className="min-w-[3ch] shrink-0 text-center">
              <CountUp value={score} />
            </b>
            {onSelect && <span className="sr-only">{getChipLabel(seat, score, isActive)}</span>}
          </Chip>
        );
      })}
    </div>
  );
}

/** The players' totals above the win-probability bar. The bar's space is reserved while its query is pending. */
export const Standings = (props: Omit<ComponentProps<typeof PlayerChips>, 'hasWinBar'>) => (
  <div className="min-w-0">
    <PlayerChips {...props} hasWinBar />
    <div className="h-5 overflow-hidden text-xs narrow:h-12 wide:h-7">
      <WinBar game={props.game} />
    </div>
  </div>
);
