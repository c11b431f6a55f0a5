import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { formatList, formatPoints } from '../../../components/formatters.ts';
import {
  abbreviateSeatNames,
  getSeatLabel,
  getPlayerStyle,
  getSeatName,
  isSecondPerson,
} from '../../../components/players.tsx';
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
  if (hasWinBar)
    return playerCount > 2
      ? 'h-6 grow basis-0 flex-col text-[0.6875rem] leading-3 wide:h-8 wide:text-sm wide:leading-4'
      : 'h-6 gap-1 text-[0.8125rem] font-medium wide:h-8 wide:text-lg';
  return playerCount > 2
    ? 'h-9 grow basis-0 border max-w-40 flex-col rounded-lg px-1 text-xs leading-4'
    : 'h-9 grow basis-0 border max-w-fit gap-1 rounded-full px-2 text-[0.8125rem]';
}

export function PlayerChips({ game: { state }, visiblePlayer, onSelect, hasWinBar }: Props) {
  const isOver = isGameOver(state);
  const layoutClasses = getChipClasses(state.seats.length, hasWinBar);
  const isAbbreviated = state.seats.length > (hasWinBar && onSelect ? 1 : 3);
  const labels = isAbbreviated
    ? abbreviateSeatNames(state.seats, state.seats.length > 3 ? 4 : 7)
    : state.seats.map(getSeatName);
  const Chip = onSelect ? 'button' : 'span';
  return (
    <div
      className={`flex min-w-0 grow gap-1 narrow:order-last narrow:w-full narrow:flex-wrap narrow:pb-1 narrow:pl-2 narrow:*:basis-12 ${hasWinBar ? 'justify-between' : ''}`}
    >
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
            <bdi aria-hidden={!!onSelect} className={`max-w-full truncate ${seat.hasLeft ? 'line-through' : ''}`}>
              {labels[player]}
            </bdi>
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
  <div className="min-w-0 grow narrow:order-last narrow:w-full narrow:pl-2 wide:grow-0 wide:p-0">
    <PlayerChips {...props} hasWinBar />
    <div className="h-5 overflow-hidden text-xs narrow:h-12 wide:h-7">
      <WinBar game={props.game} />
    </div>
  </div>
);
