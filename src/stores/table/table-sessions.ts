// This tab's connected tables. A session outlives its page, so that moves still go out and turns are still announced.
import { create } from 'zustand';
import { isGameOver } from '../../engine/game/game-state.ts';
import { createLinkPersonId } from '../../engine/game/identity.ts';
import { createLobby } from '../../engine/table/table-edits.ts';
import { getTableRecord } from '../../engine/table/table-record.ts';
import { isOwnSeat, type TableGame } from '../../engine/table/table.ts';
import { playTones } from '../../services/audio.ts';
import { captureResult } from '../../services/errors.ts';
import { replaceGame } from '../../services/storage/archive.ts';
import { createId } from '../../services/storage/keys.ts';
import {
  listTableSecrets,
  readTableSlot,
  removeTableSlot,
  writeTableSlot,
} from '../../services/storage/table-slots.ts';
import { connectToRelay } from '../../services/table/relay-connection.ts';
import { MAX_IDLE_DAYS } from '../../services/table/relay-limits.ts';
import { createTableSecret } from '../../services/table/table-cipher.ts';
import { generateSeed } from '../game/open-game.ts';
import { getOwnerLinkId, getOwnerName, listOwnerIds } from '../owner.ts';
import { canPlaySound, useSettings } from '../settings.ts';
import { createTableSession, parseSlot, type TableSession } from './table-session.ts';
import { useIsTurnWaiting } from './turn-waiting.ts';

/** Each has a connection of its own. Beyond this many, only the tables in play are watched. */
const MAX_WATCHED_COUNT = 8;
const DAY_MS = 24 * 60 * 60 * 1000;
/** A finished table is watched for a rematch. */
const REMATCH_WAIT_MS = 2 * DAY_MS;

const TURN_TONES = [784, 1047].map((frequency, index) => ({
  frequency,
  delay: 0.35 + 0.12 * index,
  duration: 0.5,
  gain: 0.13,
}));

/** By secret. A new map is set whenever any table changes. */
export const useTableSessions = create<{ sessions: ReadonlyMap<string, TableSession> }>(() => ({
  sessions: new Map(),
}));

/** Whether a person on the device of `session` is to move. */
export function isOwnTurn({ store, deviceId }: TableSession) {
  const game = store.getState().table.games.at(-1);
  if (!game?.setup.seatIndices) return false;
  const { state } = getTableRecord(game);
  return !isGameOver(state) && isOwnSeat(game.seats[game.setup.seatIndices[state.player]!]!, deviceId);
}

function setSessions(sessions: ReadonlyMap<string, TableSession>) {
  useTableSessions.setState({ sessions });
  useIsTurnWaiting.setState([...sessions.values()].some(isOwnTurn));
}

export function openTableSession(secret: string) {
  const { sessions } = useTableSessions.getState();
  if (sessions.has(secret)) return sessions.get(secret)!;
  const session = createTableSession({
    readSlot: () => readTableSlot(secret),
    writeSlot: (text) => writeTableSlot(secret, text),
    connect: (deviceId, listener) => connectToRelay(secret, deviceId, listener),
    archiveGame: replaceGame,
    isOwner: ({ id }) => listOwnerIds().includes(id!),
  });
  let wasOwnTurn = isOwnTurn(session);
  session.store.subscribe(({ table, isUndelivered }, previous) => {
    if (table === previous.table && isUndelivered === previous.isUndelivered) return;
    // The game works without sound, so its failure is only logged.
    if (isOwnTurn(session) && !wasOwnTurn && canPlaySound()) playTones(TURN_TONES).catch(console.warn);
    wasOwnTurn = isOwnTurn(session);
    setSessions(new Map(useTableSessions.getState().sessions));
  });
  setSessions(new Map(sessions).set(secret, session));
  return session;
}

/** The owner as a seat. */
export const getOwnerSeat = (name = getOwnerName()) => ({ name, id: createLinkPersonId(getOwnerLinkId()) });

/** Opens a lobby under the remembered rules, and returns its secret. */
export function createTable() {
  const secret = createTableSecret();
  const { editGame, deviceId } = openTableSession(secret);
  const { rules } = useSettings.getState().setup;
  editGame(() =>
    createLobby(
      {
        id: createId(),
        seed: generateSeed(),
        startedAt: Date.now(),
        rules,
        dice: 'virtual',
        allowsHints: true,
        hostDeviceId: deviceId,
      },
      getOwnerSeat(),
    ),
  );
  return secret;
}

/** Removes the table from this device. Returns a function that restores it. */
export function removeTable(secret: string) {
  const text = readTableSlot(secret);
  const sessions = new Map(useTableSessions.getState().sessions);
  sessions.get(secret)?.close();
  sessions.delete(secret);
  removeTableSlot(secret);
  setSessions(sessions);
  return () => {
    if (text) writeTableSlot(secret, text);
    openTableSession(secret);
  };
}

const getLastActivity = ({ setup, seats }: TableGame) =>
  Math.max(setup.startedAt, ...seats.map(({ updatedAt }) => updatedAt));

/** Connects to the latest stored tables at which this device has a seat, and removes old ones that hold nothing of its own. */
export function watchStoredTables() {
  const tables = listTableSecrets().flatMap((secret) => {
    // An unreadable table is reported when its link is opened.
    const { slot, game, isOver } =
      captureResult(() => {
        const parsedSlot = parseSlot(readTableSlot(secret)!);
        const latest = parsedSlot.table.games.at(-1)!;
        return {
          slot: parsedSlot,
          game: latest,
          isOver: !!latest.setup.seatIndices && isGameOver(getTableRecord(latest).state),
        };
      }).value ?? {};
    if (!slot || !game) return [];
    const idleMs = Date.now() - getLastActivity(game);
    const isSeated = game.seats.some(({ claim }) => claim.deviceId === slot.deviceId);
    const isUnarchived = slot.forks.length > 0 || (isSeated && isOver && !slot.archivedHashes[game.setup.id]);
    const isInPlay = isSeated && !!game.setup.seatIndices && !isOver;
    if (isInPlay || isUnarchived || (idleMs < MAX_IDLE_DAYS * DAY_MS && slot.isUndelivered))
      return { secret, idleMs, isInPlay: true };
    if (idleMs > MAX_IDLE_DAYS * DAY_MS) removeTableSlot(secret);
    return isSeated && idleMs < REMATCH_WAIT_MS ? { secret, idleMs, isInPlay: false } : [];
  });
  tables.sort((a, b) => Number(b.isInPlay) - Number(a.isInPlay) || a.idleMs - b.idleMs);
  for (const [index, { secret, isInPlay }] of tables.entries())
    if (isInPlay || index < MAX_WATCHED_COUNT) openTableSession(secret);
}
