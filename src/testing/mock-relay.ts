// Table sessions on a relay whose messages a test delivers one by one.
import { createAction } from '../engine/game/actions.ts';
import { getPosition } from '../engine/game/game-state.ts';
import { getLegalScores } from '../engine/rules/legal-scores.ts';
import { getLegalMoves } from '../engine/rules/position.ts';
import { getRules, getRulesSpec } from '../engine/rules/rules.ts';
import { createLobby } from '../engine/table/table-edits.ts';
import { EMPTY_TABLE, mergeTables } from '../engine/table/table.ts';
import { captureResult } from '../services/errors.ts';
import { createTableCipher } from '../services/table/table-cipher.ts';
import { getActiveGame } from '../stores/game/game.ts';
import { commitAction } from '../stores/game/moves.ts';
import { showTableGame } from '../stores/table/active-table.ts';
import { createTableSession, type SessionEnvironment } from '../stores/table/table-session.ts';

export function createMockRelay() {
  const retainedTexts = new Map<string, string>();
  /** In flight. A message of a closed connection is dropped. */
  const messages: { connection: object; deliver: () => void }[] = [];
  const connections = new Map();
  const relay = {
    retainedTexts,
    /** The merge of every table that has ever reached the relay. */
    receivedTable: EMPTY_TABLE,

    /** Delivers the message at `index`, modulo their count. With `isDuplicated` it also stays in flight. */
    deliverMessage(index: number, isDuplicated = false) {
      const [message] = isDuplicated
        ? [messages[index % messages.length]]
        : messages.splice(index % messages.length, 1);
      if (message && connections.has(message.connection)) message.deliver();
    },

    deliverAll() {
      while (messages.length > 0) relay.deliverMessage(0);
    },

    /** Opens a session on a device that has `deviceId`, and whose storage outlasts `reload`. */
    addDevice(deviceId: string, overrides: Partial<SessionEnvironment> = {}) {
      let connection;
      const queueMessage = (target, deliver) => messages.push({ connection: target, deliver });
      const queueValue = (target, text) =>
        queueMessage(target, () => connections.get(target).onValue(JSON.parse(text)));

      function publishValue() {
        const [source, value] = [connection, device.listener.getValue()];
        if (!source || !value) return;
        const sequenceNumber = ++source.sentCount;
        queueMessage(source, () => {
          // A connection keeps the order of its own messages.
          if (sequenceNumber < source.receivedCount) return;
          source.receivedCount = sequenceNumber;
          const text = JSON.stringify(value);
          retainedTexts.set(deviceId, text);
          relay.receivedTable = mergeTables(relay.receivedTable, value);
          for (const target of connections.keys()) if (target !== source) queueValue(target, text);
          queueMessage(source, () => device.listener.onDelivered(value));
        });
      }

      const device = {
        slotText: JSON.stringify({ deviceId, table: EMPTY_TABLE, isUndelivered: false, archivedHashes: {}, forks: [] }),
        archive: new Map(),
        listener: undefined,
        session: undefined,
        getState: () => device.session.store.getState(),
        getGame: () => device.getState().table.games.at(-1),
        isOnline: () => !!connection,
        setOnline(isOnline: boolean) {
          connections.delete(connection);
          connection = isOnline ? { sentCount: 0, receivedCount: 0 } : undefined;
          if (!connection) return;
          connections.set(connection, device.listener);
          for (const text of retainedTexts.values()) queueValue(connection, text);
          publishValue();
        },
        reload(isOnline = device.isOnline()) {
          device.session = createTableSession({
            readSlot: () => device.slotText,
            writeSlot: (text) => !!(device.slotText = text),
            archiveGame: async ({ key, record }) => void device.archive.set(key, record),
            isOwner: ({ id }) => id === `link:${deviceId}`,
            connect(_deviceId, listener) {
              device.listener = listener;
              return { publishValue, close: () => device.setOnline(false) };
            },
            ...overrides,
          });
          device.setOnline(isOnline);
        },
        /** Passes `bytes` to the session as `connectToRelay` does. */
        receiveBytes(secret: string, bytes: Uint8Array) {
          const { error } = captureResult(() => device.listener.onValue(createTableCipher(secret).decryptValue(bytes)));
          if (error) device.listener.onError(error);
        },
        /** Calls `runCommand` while the table's game of `gameIndex` is the active game. */
        showGame(runCommand, gameIndex = device.getGame().index) {
          const closeGame = showTableGame(device.session, gameIndex);
          try {
            return runCommand(getActiveGame());
          } finally {
            closeGame();
          }
        },
      };
      device.reload(true);
      return device;
    },
  };
  return relay;
}

export const createTestLobby = (host: { name: string; id?: string }, setup = {}) =>
  createLobby(
    {
      id: 'table',
      seed: 1,
      startedAt: 1,
      rules: getRulesSpec(getRules('yacht')),
      dice: 'virtual',
      allowsHints: true,
      hostDeviceId: 'a',
      ...setup,
    },
    host,
  );

/** Makes the move that `choice` selects in the active game. One in four is a further throw, if there is one. */
export function playMove(choice: number) {
  const { record, state } = getActiveGame();
  const position = getPosition(state);
  if (record.dice === 'real') {
    const dice = Array.from({ length: state.rules.diceCount }, (_, index) => 1 + ((choice >> index) % 6));
    const legalScores = getLegalScores(state.rules, position.card, dice);
    const { category, points } = legalScores[choice % legalScores.length];
    return commitAction({ kind: 'enter', category, points, dice });
  }
  const legalMoves = getLegalMoves(state.rules, position);
  const scores = legalMoves.filter(({ kind }) => kind === 'score');
  const moves = scores.length > 0 && choice % 4 < 3 ? scores : legalMoves;
  commitAction(createAction(state, record.seed, moves[choice % moves.length]));
}
