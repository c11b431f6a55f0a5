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

/**
 * The started `game` as far as it can be played in turn order. Entries that are ahead of the turn wait, unless
 * `isFork`: nothing will be added to a fork, so it skips the player who blocks them.
 */
function createTableRecord(game: TableGame, isFork = false): ParsedGame {
  const { id, seed, startedAt, rules, dice } = game.setup;
  const seats = listSeatIndices(game).map((seatIndex) => game.seats[seatIndex]!);
  const record = createRecord({ rules, dice, seats: listRecordSeats(game) }, { id, seed, startedAt });
  const queues = seats.map(({ log }) => getActions(log));
  const log: LogEntry[] = [];
  let state = replayToEnd(record);
  let hasRejoined = false;
  const applyEdit = (edit: Action | SeatChange) =>
    isAction(edit) ? applyLegalAction(state, edit) : applySeatChange(state, edit)!;
  function appendEdit(edit: Action | SeatChange, nextState = applyEdit(edit)) {
    log.push(edit);
    state = nextState;
  }

  /** A player is skipped before a turn, never within one, so the throws of an incomplete turn stay in the queue. */
  function findNextEdit(): Action | SeatChange | undefined {
    const { player, order } = state;
    const { status, wasAbsent } = seats[player]!;
    const isBehind = !hasRejoined && order.some((other) => other !== player && queues[other]!.length > 0);
    const isSkipped =
      order.length > 1 &&
      queues[player]!.every(({ kind }) => kind === 'throw') &&
      (status === 'absent' || ((wasAbsent || isFork) && isBehind));
    return isSkipped ? { kind: 'leave', player } : queues[player]![0];
  }

  // Each rematch passes the first turn on.
  if (game.index % seats.length > 0)
    appendEdit({ kind: 'reorder', order: state.order.map((player) => (player + game.index) % seats.length) });
  while (!isGameOver(state)) {
    const edit = findNextEdit();
    const nextState = edit && applyEdit(edit);
    const skippedPlayers = [...seats.keys()].filter(
      (player) => state.seats[player]!.hasLeft && seats[player]!.status !== 'absent',
    );
    if (skippedPlayers.length > 0 && (!nextState || (isGameOver(nextState) && !isFork))) {
      // A player who has come back catches up, while the turns that were played meanwhile stay on the cards.
      for (const player of skippedPlayers) appendEdit({ kind: 'rejoin', player });
      hasRejoined = true;
    } else if (edit) {
      if (isAction(edit)) queues[state.player]!.shift();
      appendEdit(edit, nextState);
    } else break;
  }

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

export const getTableRecord = memoizeByObject((game: TableGame) => createTableRecord(game));

/** The record of every complete turn in `game`, for when the table has dropped some of them. */
export const createForkRecord = (game: TableGame) => createTableRecord(game, true);

/** Each seat's wins, including that of `game` once `state` is its end. */
export function countWins(game: TableGame, state: GameState) {
  const winningSeatIndices = isGameOver(state) ? findWinners(state).map((player) => listSeatIndices(game)[player]) : [];
  return game.setup.winCounts.map((winCount, seatIndex) => winCount + Number(winningSeatIndices.includes(seatIndex)));
}
