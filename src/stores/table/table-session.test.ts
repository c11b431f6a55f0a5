import { describe, expect, test } from 'vitest';
import { computeFinalScores, isGameOver } from '../../engine/game/game-state.ts';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { getRules } from '../../engine/index.ts';
import { appendEntry, claimSeat, createRematch, startTableGame, writeSeat } from '../../engine/table/table-edits.ts';
import { getTableRecord } from '../../engine/table/table-record.ts';
import { replaceGame } from '../../services/storage/archive.ts';
import { writeTableSlot } from '../../services/storage/table-slots.ts';
import { MAX_MESSAGE_BYTES } from '../../services/table/relay-limits.ts';
import { createTableCipher, createTableSecret } from '../../services/table/table-cipher.ts';
import { createBackupFile, switchDevice } from '../../testing/devices.ts';
import { generateRandomGame } from '../../testing/games.ts';
import { createMockRelay, createTestLobby, playMove } from '../../testing/mock-relay.ts';
import { exportFile, importFile, readStatistics } from '../../testing/owner-actions.ts';
import { updateActiveGame } from '../game/game-sync.ts';
import { findUndo, isLocalTurn } from '../game/game.ts';
import { undoLastEdit } from '../game/moves.ts';
import { importGames } from '../import-games.ts';
import { getOwnerName, listOwnerIds } from '../owner.ts';
import { updateSettings } from '../settings.ts';

const SECRET = createTableSecret();
const { encryptValue, tableId } = createTableCipher(SECRET);

const getState = (device) => getTableRecord(device.getGame()).state;
const takeSeat = ({ session }, seatIndex, changes = {}) =>
  session.editGame((game) => claimSeat(game, seatIndex, session.deviceId, changes));
const waitForArchive = () => new Promise((resolve) => setImmediate(resolve));

/** Starts a game between Ada, who hosts, and Bo. */
function startTable(setup = {}) {
  const relay = createMockRelay();
  const [ada, bo] = [relay.addDevice('a'), relay.addDevice('b')];
  ada.session.editGame(() => createTestLobby({ name: 'Ada', id: 'link:a' }, setup));
  relay.deliverAll();
  takeSeat(bo, 1, { name: 'Bo', id: 'link:b' });
  relay.deliverAll();
  ada.session.editGame((game) => startTableGame(game, 1));
  relay.deliverAll();
  /** Makes `moveCount` moves on `device`. With virtual dice, two are a turn. */
  function playMoves(device, moveCount) {
    for (let index = 0; index < moveCount; index++) {
      expect(device.showGame(isLocalTurn)).toBe(true);
      device.showGame(() => playMove(0));
    }
    relay.deliverAll();
  }
  function playToEnd(...devices) {
    while (!isGameOver(getState(devices[0])))
      playMoves(
        devices.find((device) => device.showGame(isLocalTurn)),
        1,
      );
  }
  return { relay, ada, bo, playMoves, playToEnd };
}

describe('a rejected message changes nothing', () => {
  const editGame = (table, edit) => encryptValue({ ...table, games: [edit(table.games[0])] });
  const addEntry = (entry) => (table) => editGame(table, (game) => appendEntry(game, 0, entry, 2));
  test.each([
    ['truncated', 'DAMAGED', (table) => encryptValue(table).subarray(0, -1)],
    ['under another key', 'DAMAGED', (table) => createTableCipher('other').encryptValue(table)],
    ['malformed', 'DAMAGED', (table) => editGame(table, (game) => ({ ...game, seats: [] }))],
    ['too large', 'OVERSIZED', (table) => encryptValue({ ...table, padding: ' '.repeat(MAX_MESSAGE_BYTES) })],
    ['with chosen dice', 'ILLEGAL', addEntry({ kind: 'throw', held: [], dice: [6, 6, 6, 6, 6] })],
    ['with a category of other rules', 'ILLEGAL', addEntry({ kind: 'score', category: 'tower' })],
    ['with real dice', 'ILLEGAL', addEntry({ kind: 'enter', category: 'yacht', points: 50 })],
    ['with an undone throw', 'ILLEGAL', addEntry({ kind: 'undo', count: 1 })],
    ['from a newer release', 'NEWER', () => encryptValue({ version: 2 })],
  ])('%s', (_name, code, createMessage) => {
    const { ada, bo, playMoves } = startTable();
    playMoves(ada, 1);
    const [{ table }, slotText] = [bo.getState(), bo.slotText];
    bo.receiveBytes(SECRET, createMessage(table));
    expect(bo.getState().table).toBe(table);
    expect(bo.getState().notice).toBe(`SHARED_TABLE_${code}`);
    expect(bo.slotText).toBe(slotText);
  });
});

test('Undo takes back only an own score, until the next throw has been seen', () => {
  const { ada, bo, playMoves } = startTable();
  const listUndoRights = () => [ada, bo].map((device) => !!device.showGame(findUndo));
  playMoves(ada, 2);
  expect(listUndoRights()).toEqual([true, false]);
  ada.showGame(undoLastEdit);
  expect(listUndoRights()).toEqual([false, false]);
  playMoves(ada, 1);
  playMoves(bo, 1);
  expect(listUndoRights()).toEqual([false, false]);
});

test('a player who was skipped in mid-turn resumes that turn and catches up, even in the last round', () => {
  const { relay, ada, bo, playMoves, playToEnd } = startTable();
  playMoves(ada, 2);
  playMoves(bo, 1);
  const { dice } = getState(bo);
  takeSeat(ada, 1, { status: 'absent', wasAbsent: true });
  playMoves(ada, 21);
  takeSeat(bo, 1);
  relay.deliverAll();
  playMoves(ada, 1);
  expect(getState(ada)).toMatchObject({ round: 1, player: 1, dice });
  playToEnd(ada, bo);
  expect(getState(ada).sheets.map(({ card }) => Object.keys(card).length)).toEqual([12, 12]);
});

test('a turn made offline is kept as a fork, with a notice until it is dismissed, even after two rematches', async () => {
  const { relay, ada, bo, playMoves, playToEnd } = startTable();
  playMoves(ada, 2);
  bo.setOnline(false);
  playMoves(bo, 2);
  takeSeat(ada, 1);
  for (const time of [2, 3]) {
    playToEnd(ada);
    ada.session.editGame((game) => createRematch(game, getState(ada), time));
  }
  relay.deliverAll();
  bo.setOnline(true);
  relay.deliverAll();
  await waitForArchive();
  expect([...bo.archive.values()].find(({ id }) => id === 'table').log).toHaveLength(4);
  bo.reload();
  bo.receiveBytes(SECRET, new Uint8Array(1));
  expect(bo.getState().notice).toBe('TURNS_OVERRIDDEN');
  bo.session.dismissNotice();
  bo.reload();
  expect(bo.getState().notice).toBeUndefined();
});

describe('a finished game', () => {
  /** Opens a new profile whose owner is `name`, with the games and the slot of `device`. */
  async function createProfile(device, name) {
    switchDevice();
    updateSettings({ ownerName: name, ownerLinkIds: [device.session.deviceId] });
    writeTableSlot(SECRET, device.slotText);
    await waitForArchive();
    for (const [key, record] of device.archive) await replaceGame({ key, ...parseRecord(record) });
  }

  async function readOwnResults() {
    const { results } = await readStatistics();
    return results.filter(({ id }) => id === 'owner').map(({ name, score, game }) => [name, score, game.helped]);
  }

  test("counts for each device's own seat, and two exports merge into one game of two people", async () => {
    const { ada, bo, playMoves, playToEnd } = startTable();
    playMoves(ada, 2);
    bo.showGame(() => updateActiveGame({ helped: true }));
    playToEnd(ada, bo);
    const [adaScore, boScore] = computeFinalScores(getState(ada));

    await createProfile(bo, 'Bo');
    expect(await readOwnResults()).toEqual([['Bo', boScore, true]]);
    await importFile(createBackupFile(generateRandomGame(getRules('kata'), 1)));
    const boFile = await exportFile();
    await createProfile(ada, 'Ada');
    const adaFile = await exportFile();
    for (const key of [SECRET, tableId]) expect(await adaFile.text()).not.toContain(key);

    async function expectAdaProfile() {
      expect(await readOwnResults()).toEqual([['Ada', adaScore, false]]);
      expect(await readStatistics()).toMatchObject({
        games: [{ id: 'table' }],
        opponents: expect.arrayContaining([expect.objectContaining({ id: 'link:b', name: 'Bo' })]),
      });
      expect([getOwnerName(), ...listOwnerIds()]).toEqual(['Ada', 'link:a', 'name:ada']);
    }
    await importFile(boFile);
    await expectAdaProfile();
    switchDevice();
    for (const file of [adaFile, boFile]) await importFile(file);
    await expectAdaProfile();
    expect(await importGames(boFile, undefined, true)).toMatchObject({ added: 1, known: 1, isOpponentFile: false });
  });

  test('counts in place of an earlier end that the table has overridden', async () => {
    const { relay, ada, bo, playMoves } = startTable();
    for (let turnIndex = 0; turnIndex < 23; turnIndex++) playMoves(turnIndex % 2 ? bo : ada, 2);
    bo.setOnline(false);
    playMoves(bo, 2);
    takeSeat(ada, 1);
    ada.showGame(() => playMove(0));
    ada.showGame(() => playMove(3));
    ada.showGame(() => playMove(0));
    ada.session.editGame((game) => writeSeat(game, 1, { updatedAt: Date.now() + 1000 }));
    bo.setOnline(true);
    relay.deliverAll();
    await createProfile(bo, 'Bo');
    const { games } = await readStatistics();
    expect(games).toHaveLength(2);
    expect(games.filter(({ exclusion }) => !exclusion)).toMatchObject([{ key: 'table', round: undefined }]);
  });
});
