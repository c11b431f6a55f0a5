// Changes to the players of a game. A player's index, which seeds their dice, never changes.
import { startNextTurn, isGameOver, type GameState, type Seat } from './game-state.ts';
import { resolveSeats } from './identity.ts';

export const MAX_PLAYERS = 6;

export type SeatChange =
  | { kind: 'join'; seat: Seat }
  | { kind: 'leave'; player: number }
  | { kind: 'rejoin'; player: number }
  /** `id` is who the player is from then on. */
  | { kind: 'rename'; player: number; name: string; id?: string }
  /** `order` is a permutation of the active players' indices. */
  | { kind: 'reorder'; order: readonly number[] };

/** Whether `candidate` is a permutation of `order`, which has no duplicates. */
export const hasSamePlayers = (candidate: readonly number[], order: readonly number[]) =>
  candidate.length === order.length && order.every((player) => candidate.includes(player));

/** Returns the state after `change`, or undefined if it is illegal. Only a rename is legal once the game is over. */
export function applySeatChange(state: GameState, change: SeatChange): GameState | undefined {
  const { seats, sheets, order } = state;
  if (change.kind === 'rename') {
    const seat = seats[change.player];
    return (
      seat && {
        ...state,
        seats: seats.with(change.player, { ...seat, name: change.name, ...(change.id && { id: change.id }) }),
      }
    );
  }
  if (isGameOver(state)) return undefined;

  const next = { ...state };
  if (change.kind === 'join') {
    if (seats.length >= MAX_PLAYERS) return undefined;
    next.seats = resolveSeats([...seats, change.seat]);
    next.sheets = [...sheets, { card: {}, extraBonus: 0, savedThrows: 0 }];
    next.order = [...order, seats.length];
  } else if (change.kind === 'leave') {
    if (order.length < 2 || !order.includes(change.player)) return undefined;
    next.seats = seats.with(change.player, { ...seats[change.player]!, hasLeft: true });
    next.order = order.filter((player) => player !== change.player);
  } else if (change.kind === 'rejoin') {
    const seat = seats[change.player];
    if (!seat?.hasLeft) return undefined;
    next.seats = seats.with(change.player, { ...seat, hasLeft: undefined });
    next.order = [...order, change.player];
  } else {
    if (!hasSamePlayers(change.order, order)) return undefined;
    next.order = change.order;
  }
  return state.throws.length > 0 && next.order.includes(state.player) ? next : startNextTurn(next);
}
