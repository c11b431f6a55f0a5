// A shared table as one mergeable value: see docs/tables.md.
import type { Action } from '../game/actions.ts';
import type { Seat } from '../game/game-state.ts';
import type { Correction, Undo } from '../game/log.ts';
import type { GameRecord } from '../game/record.ts';
import { serializeCanonically } from '../serialize.ts';

export const TABLE_VERSION = 1;

/** An entry of a seat's own log. Indices and undo counts refer to that log alone. */
export type SeatEntry = Action | Correction | Undo;

/** Only the device that `claim` names writes a person's seat. Any seated device writes a bot's, since its moves are seeded. */
export interface TableSeat extends Pick<Seat, 'name' | 'id' | 'bot' | 'helped'> {
  claim: { counter: number; deviceId: string };
  /** Raised by each write. */
  revision: number;
  /** `open` is kept for a player who has yet to come. The game goes on without one who is `absent`. */
  status: 'empty' | 'open' | 'taken' | 'absent';
  /** The others may be several rounds ahead of this player. */
  wasAbsent?: boolean;
  log: SeatEntry[];
  held: readonly number[];
  /** The time of the last action. */
  updatedAt: number;
}

/** The host writes the first game's. That of a rematch follows from the game before. */
export interface TableSetup extends Pick<GameRecord, 'id' | 'seed' | 'startedAt' | 'rules' | 'dice'> {
  revision: number;
  hostDeviceId: string;
  allowsHints: boolean;
  /** The seat index of each player. Undefined until the game starts. */
  seatIndices?: number[];
  /** Each seat's wins in the earlier games. */
  winCounts: number[];
}

export interface TableGame {
  /** From 0. */
  index: number;
  setup: TableSetup;
  /** Always MAX_PLAYERS. */
  seats: TableSeat[];
}

export interface Table {
  version: typeof TABLE_VERSION;
  /** The latest game, after the one before it, whose end a player may not have seen. */
  games: TableGame[];
}

export const EMPTY_TABLE: Table = { version: TABLE_VERSION, games: [] };

export const EMPTY_SEAT: TableSeat = {
  claim: { counter: 0, deviceId: '' },
  revision: 0,
  status: 'empty',
  name: '',
  log: [],
  held: [],
  updatedAt: 0,
};

export const isOwnSeat = (seat: TableSeat, deviceId: string) =>
  seat.status === 'taken' && !seat.bot && seat.claim.deviceId === deviceId;

/** The seats of the players in order. In the lobby, those that are not empty. */
export const listSeatIndices = ({ setup, seats }: TableGame) =>
  setup.seatIndices ?? [...seats.keys()].filter((seatIndex) => seats[seatIndex]!.status !== 'empty');

/** The greater by `getRank`, and then by content. A maximum under a total order is commutative, associative and idempotent. */
function selectGreater<Value>(a: Value, b: Value, getRank: (value: Value) => (number | string)[]) {
  if (a === b) return a;
  const [rankA, rankB] = [getRank(a), getRank(b)];
  const index = rankA.findIndex((item, itemIndex) => item !== rankB[itemIndex]);
  if (index >= 0) return rankB[index]! > rankA[index]! ? b : a;
  // Most copies are equal, which the plain serialization shows much faster.
  if (JSON.stringify(a) === JSON.stringify(b)) return a;
  const [textA, textB] = [a, b].map((value) => serializeCanonically({ ...value, helped: undefined }));
  return textB! > textA! ? b : a;
}

function mergeSeats(a: TableSeat, b: TableSeat): TableSeat {
  // Of two simultaneous claims, the one that has played further wins.
  const seat = selectGreater(a, b, ({ claim, log, revision }) => [claim.counter, log.length, claim.deviceId, revision]);
  // A takeover does not erase the mark of a hint.
  return (a.helped || b.helped) && !seat.helped ? { ...seat, helped: true } : seat;
}

/** Returns `a` itself if `b` adds nothing to it. */
function mergeGames(a: TableGame, b: TableGame): TableGame {
  const setup = selectGreater(a.setup, b.setup, ({ seatIndices, revision }) => [Number(!!seatIndices), revision]);
  const seats = a.seats.map((seat, seatIndex) => mergeSeats(seat, b.seats[seatIndex]!));
  const isUnchanged = setup === a.setup && seats.every((seat, seatIndex) => seat === a.seats[seatIndex]);
  return isUnchanged ? a : { index: a.index, setup, seats };
}

/** Gives every device the same table, in whatever order and however often it receives the copies. */
export function mergeTables(a: Table, b: Table): Table {
  const games = [...Map.groupBy([...a.games, ...b.games], ({ index }) => index).values()]
    .map((copies) => copies.reduce(mergeGames))
    .sort((first, second) => first.index - second.index);
  return { version: TABLE_VERSION, games: games.slice(-2) };
}

export const isPrefix = (entries: readonly unknown[], otherEntries: readonly unknown[]) =>
  entries.every(
    (entry, index) =>
      entry === otherEntries[index] ||
      JSON.stringify(entry) === JSON.stringify(otherEntries[index]) ||
      serializeCanonically(entry) === serializeCanonically(otherEntries[index]),
  );

/** The games of `table` in which a person's entries would be lost by a merge with `other`. */
export const findOverriddenGames = (table: Table, other: Table) =>
  table.games.filter((game) => {
    const otherGame = other.games.find(({ index }) => index === game.index);
    return game.seats.some(
      (seat, seatIndex) =>
        otherGame && !seat.bot && !isPrefix(seat.log, mergeSeats(seat, otherGame.seats[seatIndex]!).log),
    );
  });
