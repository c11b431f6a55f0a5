// Interleaves the logs of a table's seats into one ordinary game.
import type { Action } from '../game/actions.ts';
import { findWinners, isGameOver, type GameState, type Seat } from '../game/game-state.ts';
import { getActions, getEdits, isAction, type LogEntry } from '../game/log.ts';
import type { ParsedGame } from '../game/parse-record.ts';
import { createRecord } from '../game/record.ts';
import { replayToEnd } from '../game/replay.ts';
import { applySeatChange, type SeatChange } from '../game/seats.ts';
import { applyLegalAction } from '../game/transition.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import { listSeatIndices, type SeatEntry, type TableGame, type TableSeat } from './table.ts';

/** What a record stores of `seat`. It is the same on every device, so their records merge. */
const getRecordSeat = ({ name, id, bot, helped }: TableSeat, seatIndex: number): Seat => ({
  name,
  ...(id && { id }),
  ...(bot && { bot }),
  number: seatIndex + 1,
  ...(helped && { helped }),
});

export const listRecordSeats = (game: TableGame) =>
  listSeatIndices(game).map((seatIndex) => getRecordSeat(game.seats[seatIndex]!, seatIndex));

/** The score that `log` has just taken back, followed by its undo. Empty if its last entry is anything else. */
function listUndoneEntries(log: readonly SeatEntry[]): LogEntry[] {
  const edit = log.at(-1)?.kind === 'undo' ? getEdits(log.slice(0, -1)).at(-1) : undefined;
  return edit && isAction(edit) ? [edit, log.at(-1)!] : [];
}

/** The started `game` as far as it can be played in turn order. Entries that are ahead of the turn wait. */
function createTableRecord(game: TableGame): ParsedGame {
  const { id, seed, startedAt, rules, dice } = game.setup;
  const seats = listSeatIndices(game).map((seatIndex) => game.seats[seatIndex]!);
  const record = createRecord({ rules, dice, seats: listRecordSeats(game) }, { id, seed, startedAt });
  const queues = seats.map(({ log }) => getActions(log));
  const log: LogEntry[] = [];
  let state = replayToEnd(record);
  function appendEdit(edit: Action | SeatChange) {
    const nextState = isAction(edit) ? applyLegalAction(state, edit) : applySeatChange(state, edit);
    if (nextState) log.push(edit);
    state = nextState ?? state;
    return !!nextState;
  }

  // Each rematch passes the first turn on.
  if (game.index % seats.length > 0)
    appendEdit({ kind: 'reorder', order: state.order.map((player) => (player + game.index) % seats.length) });
  while (!isGameOver(state)) {
    const { player } = state;
    const { status, wasAbsent } = seats[player]!;
    const action = queues[player]!.shift();
    const isSkipped = status === 'absent' || (wasAbsent && queues.some((queue) => queue.length > 0));
    if (action) appendEdit(action);
    else if (!isSkipped || !appendEdit({ kind: 'leave', player })) break;
  }
  // A player who has come back catches up, while the turns that were played meanwhile stay on the cards.
  for (const [player, { status }] of seats.entries()) if (status !== 'absent') appendEdit({ kind: 'rejoin', player });

  const isOver = isGameOver(state);
  const activeSeat = seats[state.player]!;
  const updatedAt = Math.max(startedAt, ...seats.map((seat) => seat.updatedAt));
  return {
    state,
    record: {
      ...record,
      isShared: true,
      updatedAt,
      log: isOver ? log : [...log, ...listUndoneEntries(activeSeat.log)],
      held: isOver ? [] : activeSeat.held.filter((dieIndex) => dieIndex < state.dice.length),
    },
  };
}

export const getTableRecord = memoizeByObject(createTableRecord);

/** Each seat's wins, including that of `game` once `state` is its end. */
export function countWins(game: TableGame, state: GameState) {
  const winningSeatIndices = isGameOver(state) ? findWinners(state).map((player) => listSeatIndices(game)[player]) : [];
  return game.setup.winCounts.map((winCount, seatIndex) => winCount + Number(winningSeatIndices.includes(seatIndex)));
}
