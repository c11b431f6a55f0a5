// One device's copy of a shared table. It is saved before it is sent, so an outage or a reload loses nothing.
import * as v from 'valibot';
import { createStore } from 'zustand';
import { isGameOver } from '../../engine/game/game-state.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { memoizeByObject } from '../../engine/rules/memoize.ts';
import { computeCanonicalHash } from '../../engine/serialize.ts';
import { assertLegalTable, deviceIdSchema, parseTable, type TableErrorCode } from '../../engine/table/parse-table.ts';
import { claimSeat, findFreeSeatIndex } from '../../engine/table/table-edits.ts';
import { createForkRecord, getTableRecord } from '../../engine/table/table-record.ts';
import {
  EMPTY_TABLE,
  isOwnSeat,
  listSeatIndices,
  findOverriddenGames,
  mergeTables,
  type Table,
  type TableGame,
  type TableSeat,
} from '../../engine/table/table.ts';
import { captureResult, getErrorDetail } from '../../services/errors.ts';
import { createId } from '../../services/storage/keys.ts';
import { readRecord, type StoredGame } from '../../services/storage/read-record.ts';
import type { RelayConnection, RelayListener } from '../../services/table/relay-connection.ts';

export type TableNotice = TableErrorCode | 'TURNS_OVERRIDDEN' | 'SEAT_LOST' | 'ARCHIVE_FAILED';

/** These outlast a reload and any other notice, since they may arise while the table's page is closed. */
const storedNoticeSchema = v.picklist(['TURNS_OVERRIDDEN', 'SEAT_LOST']);

const slotSchema = v.object({
  deviceId: deviceIdSchema,
  table: v.unknown(),
  /** A change made on this device has not reached the relay. */
  isUndelivered: v.boolean(),
  /** By game id, a hash of the finished record in the archive. A game that was deleted there is not stored again. */
  archivedHashes: v.record(v.string(), v.string()),
  /** Overridden games that have yet to reach the archive. */
  forks: v.array(v.unknown()),
  notice: v.optional(storedNoticeSchema),
});

export interface SessionState {
  table: Table;
  isUndelivered: boolean;
  isUnsaved: boolean;
  /** Undefined while there is no connection. */
  presentDeviceIds?: string[];
  /** Stays until the player dismisses it. */
  notice?: TableNotice;
}

/** What a session needs from its device. */
export interface SessionEnvironment {
  readSlot: () => string | undefined;
  writeSlot: (text: string) => boolean;
  connect: (deviceId: string, listener: RelayListener) => RelayConnection;
  archiveGame: (game: StoredGame) => Promise<void>;
  /** Whether `seat` is the device's owner, although another device writes it. */
  isOwner: (seat: TableSeat) => boolean;
}

export type TableSession = ReturnType<typeof createTableSession>;

export function parseSlot(text: string) {
  const slot = v.parse(slotSchema, JSON.parse(text));
  return { ...slot, table: parseTable(slot.table) };
}

/** Throws if the stored table comes from a newer release. A damaged one is fetched from the relay again. */
export function createTableSession(environment: SessionEnvironment) {
  let slotText = environment.readSlot();
  const { value: slot, error: slotError } = captureResult(() => {
    const parsedSlot = slotText === undefined ? undefined : parseSlot(slotText);
    if (parsedSlot) assertLegalTable(parsedSlot.table);
    return parsedSlot;
  });
  if (getErrorDetail(slotError)?.code === 'SHARED_TABLE_NEWER') throw slotError;
  const deviceId = slot?.deviceId ?? createId();
  const archivedHashes = slot?.archivedHashes ?? {};
  const forks = new Set(slot?.forks.flatMap((fork) => readRecord(fork).value ?? []));
  const store = createStore<SessionState>(() => ({
    table: slot?.table ?? EMPTY_TABLE,
    isUndelivered: slot?.isUndelivered ?? false,
    isUnsaved: false,
    notice: slotError ? 'SHARED_TABLE_DAMAGED' : slot?.notice,
  }));
  const { getState, setState } = store;

  function saveSlot() {
    const { table, isUndelivered, notice } = getState();
    const text = JSON.stringify({
      deviceId,
      table,
      isUndelivered,
      archivedHashes,
      forks: [...forks].map(({ record }) => record),
      notice: v.is(storedNoticeSchema, notice) ? notice : undefined,
    });
    const isSaved = environment.writeSlot(text);
    if (isSaved) slotText = text;
    if (isSaved === getState().isUnsaved) setState({ isUnsaved: !isSaved });
  }

  function showNotice(notice: TableNotice) {
    if (v.is(storedNoticeSchema, getState().notice)) return;
    setState({ notice });
    if (v.is(storedNoticeSchema, notice)) saveSlot();
  }

  function dismissNotice() {
    mergeOtherTab();
    setState({ notice: undefined });
    saveSlot();
    setState({ isUnsaved: false });
  }

  const isSeated = ({ seats }: TableGame) =>
    seats.some((seat) => isOwnSeat(seat, deviceId) || environment.isOwner(seat));

  /** Stores the overridden games and the finished ones of this device's players. The next change repeats a failed write. */
  async function archiveGames() {
    for (const fork of forks) {
      await environment.archiveGame({ ...fork, key: `${fork.record.id}_${computeHash(fork.record)}` });
      forks.delete(fork);
      saveSlot();
    }
    for (const game of getState().table.games.filter((other) => other.setup.seatIndices && isSeated(other))) {
      const { record, state } = getTableRecord(game);
      if (!isGameOver(state) || archivedHashes[record.id] === computeHash(record)) continue;
      await environment.archiveGame({ key: record.id, record, state });
      archivedHashes[record.id] = computeHash(record);
      saveSlot();
    }
  }

  /** Merges `other` into the table. Throws, and changes nothing, if the result has an illegal move. */
  function mergeTable(other: Table, isOwnChange = false) {
    const { table } = getState();
    const merged = mergeTables(table, other);
    if (merged.games.every((game, index) => game === table.games[index])) return;
    assertLegalTable(merged, table);
    // After two rematches without this device, the table no longer has the game that it was playing.
    const droppedGames = table.games.filter(
      (game) =>
        game.index < merged.games[0]!.index &&
        game.seats.some((seat) => isOwnSeat(seat, deviceId) && seat.log.length > 0) &&
        !isGameOver(getTableRecord(game).state),
    );
    const overriddenGames = [...findOverriddenGames(table, other).filter(isSeated), ...droppedGames];
    for (const game of overriddenGames) forks.add(createForkRecord(game));
    setState({
      table: merged,
      ...(isOwnChange && { isUndelivered: true }),
      ...(overriddenGames.length > 0 && { notice: 'TURNS_OVERRIDDEN' }),
    });
    saveSlot();
    if (isOwnChange) connection.publishValue();
    else reseatPlayers(table.games.at(-1));
    archiveGames().catch(() => showNotice('ARCHIVE_FAILED'));
  }

  /** Finds another seat for each player of this device whose claim in `previous` has lost to a simultaneous one. */
  function reseatPlayers(previous: TableGame | undefined) {
    for (const [seatIndex, seat] of previous?.seats.entries() ?? []) {
      const game = getState().table.games.at(-1)!;
      const winner = game.seats[seatIndex]!;
      const isKept = isOwnSeat(winner, deviceId) && listSeatIndices(game).includes(seatIndex);
      if (!isOwnSeat(seat, deviceId) || !listSeatIndices(previous!).includes(seatIndex) || isKept) continue;
      const isTie = winner.claim.counter === seat.claim.counter && winner.name !== seat.name && seat.log.length === 0;
      const freeIndex = isTie || isOwnSeat(winner, deviceId) ? findFreeSeatIndex(game) : -1;
      if (freeIndex >= 0)
        editGame((latest) => claimSeat(latest, freeIndex, deviceId, { name: seat.name, id: seat.id }));
      else showNotice('SEAT_LOST');
    }
  }

  /** Includes what another tab has saved, which the relay cannot pass on during an outage. Returns whether there was any. */
  function mergeOtherTab() {
    const [text, { table }] = [environment.readSlot(), getState()];
    if (text !== undefined && text !== slotText) captureResult(() => mergeTable(parseSlot(text).table, true));
    return getState().table !== table;
  }

  function receiveValue(value: unknown) {
    mergeOtherTab();
    mergeTable(parseTable(value));
  }

  /** Applies this device's `edit` to the game of `gameIndex`, by default the latest. */
  function editGame(edit: (game: TableGame) => TableGame, gameIndex?: number) {
    mergeOtherTab();
    const { games } = getState().table;
    mergeTable(
      { ...EMPTY_TABLE, games: [edit(games.find(({ index }) => index === gameIndex) ?? games.at(-1)!)] },
      true,
    );
  }

  const connection = environment.connect(deviceId, {
    getValue: () => (getState().table.games.length > 0 ? getState().table : undefined),
    onValue: receiveValue,
    onError: (error) => showNotice((getErrorDetail(error)?.code ?? 'SHARED_TABLE_DAMAGED') as TableErrorCode),
    onPresence: (presentDeviceIds) =>
      presentDeviceIds?.join() !== getState().presentDeviceIds?.join() && setState({ presentDeviceIds }),
    onDelivered(table) {
      if (!getState().isUndelivered) return;
      // The table may have changed since it was sent.
      if (table !== getState().table) return connection.publishValue();
      if (mergeOtherTab()) return;
      setState({ isUndelivered: false });
      saveSlot();
    },
  });
  archiveGames().catch(() => showNotice('ARCHIVE_FAILED'));

  return { store, deviceId, editGame, mergeOtherTab, isSeated, dismissNotice, close: connection.close };
}

const computeHash = memoizeByObject((record: GameRecord) => computeCanonicalHash(record));
