// What one device may write. Each function returns the edited game, which `mergeTables` then adds to the table.
import fnv1a from '@sindresorhus/fnv1a';
import type { Action } from '../game/actions.ts';
import { isGameOver, type GameState, type Seat } from '../game/game-state.ts';
import { getActions, isAction } from '../game/log.ts';
import { MAX_PLAYERS } from '../game/seats.ts';
import { countWins } from './table-record.ts';
import {
  EMPTY_SEAT,
  listSeatIndices,
  type SeatEntry,
  type TableGame,
  type TableSeat,
  type TableSetup,
} from './table.ts';

/** Keeps a message within the relay's limit. The longest game has 80 entries without undos and corrections. */
export const MAX_SEAT_ENTRY_COUNT = 300;
const MAX_EDITABLE_ENTRY_COUNT = MAX_SEAT_ENTRY_COUNT - 100;

export type SeatChanges = Partial<Omit<TableSeat, 'claim' | 'revision'>>;

export function writeSeat(
  game: TableGame,
  seatIndex: number,
  changes: SeatChanges,
  claim = game.seats[seatIndex]!.claim,
): TableGame {
  const seat = game.seats[seatIndex]!;
  return { ...game, seats: game.seats.with(seatIndex, { ...seat, ...changes, claim, revision: seat.revision + 1 }) };
}

/** Takes the seat over from whichever device has it. */
export const claimSeat = (game: TableGame, seatIndex: number, deviceId: string, changes: SeatChanges) =>
  writeSeat(
    game,
    seatIndex,
    { status: 'taken', ...changes },
    { counter: game.seats[seatIndex]!.claim.counter + 1, deviceId },
  );

export const findEmptySeatIndex = ({ setup, seats }: TableGame) =>
  setup.seatIndices ? -1 : seats.findIndex(({ status }) => status === 'empty');

/** The seat for a newcomer: an open one, or else in the lobby an empty one, or else -1. */
export const findFreeSeatIndex = (game: TableGame) =>
  listSeatIndices(game).find((seatIndex) => ['open', 'empty'].includes(game.seats[seatIndex]!.status)) ??
  findEmptySeatIndex(game);

export function createLobby(setup: Omit<TableSetup, 'revision' | 'winCounts'>, host: Pick<Seat, 'name' | 'id'>) {
  const seats = Array<TableSeat>(MAX_PLAYERS).fill(EMPTY_SEAT);
  return claimSeat(
    { index: 0, setup: { ...setup, revision: 0, winCounts: seats.map(() => 0) }, seats },
    0,
    setup.hostDeviceId,
    host,
  );
}

export const writeSetup = (game: TableGame, changes: Partial<TableSetup>): TableGame =>
  game.setup.seatIndices ? game : { ...game, setup: { ...game.setup, ...changes, revision: game.setup.revision + 1 } };

/** If `lobby` has only the host's seat, it adds an open one. */
export function startTableGame(lobby: TableGame, startedAt: number) {
  const game =
    listSeatIndices(lobby).length > 1
      ? lobby
      : claimSeat(lobby, findEmptySeatIndex(lobby), lobby.setup.hostDeviceId, { status: 'open' });
  return writeSetup(game, { startedAt, seatIndices: listSeatIndices(game) });
}

/** Two devices that start the rematch at once make the same game. `state` is the end of `game`. */
export const createRematch = (game: TableGame, state: GameState, startedAt: number): TableGame => ({
  index: game.index + 1,
  setup: {
    ...game.setup,
    id: fnv1a(game.setup.id, { size: 64 }).toString(36),
    seed: Number(fnv1a(`${game.setup.seed} rematch`)),
    startedAt,
    winCounts: countWins(game, state),
  },
  seats: game.seats.map(({ claim, status, name, id, bot }) => ({
    ...EMPTY_SEAT,
    claim,
    status,
    name,
    id,
    bot,
    wasAbsent: status === 'absent',
  })),
});

export function appendEntry(game: TableGame, player: number, entry: SeatEntry, time: number) {
  const seatIndex = listSeatIndices(game)[player]!;
  const seat = game.seats[seatIndex]!;
  const log = [...seat.log, entry];
  const lastAction = getActions(log).at(-1);
  return writeSeat(game, seatIndex, {
    log,
    held: lastAction?.kind === 'throw' ? lastAction.held : [],
    updatedAt: isAction(entry) ? time : seat.updatedAt,
  });
}

/** Whether `player` may add an undo or a correction. `states` are those of the game's record. */
export function canEditLog(game: TableGame, player: number, states: readonly GameState[]) {
  const { log } = game.seats[listSeatIndices(game)[player]!]!;
  const playedCount = states.slice(0, -1).filter((state) => state.player === player).length;
  // After a crossed undo, the log may have later actions that wait, with which an edit could conflict.
  return log.length < MAX_EDITABLE_ENTRY_COUNT && getActions(log).length === playedCount;
}

/** The player who may take back their score: nothing has followed it, and the game is not over. */
export function findUndoPlayer(game: TableGame, actions: readonly Action[], states: readonly GameState[]) {
  const player = states.at(-2)?.player;
  if (player === undefined || isGameOver(states.at(-1)!) || actions.at(-1)!.kind === 'throw') return undefined;
  return canEditLog(game, player, states) ? player : undefined;
}
