import { beforeEach, expect, test, vi } from 'vitest';
import { isGameOver } from '../../engine/game/game-state.ts';
import { getRules } from '../../engine/index.ts';
import { getRulesSpec } from '../../engine/rules/rules.ts';
import { createBackupFile, exportRecords, switchDevice } from '../../testing/devices.ts';
import { createSeats, generateRandomGame, createTestRecord, createThrow } from '../../testing/games.ts';
import { createChanges } from '../../features/play/real-dice/entries.ts';
import { syncActiveGame } from './game-sync.ts';
import { getActiveGame, useGame } from './game.ts';
import { updateDraft, correctEntries, commitAction, submitScore, throwDice, undoLastEdit } from './moves.ts';
import { openLink, startGame } from './open-game.ts';
import { loadListing } from '../query-client.ts';
import { updateSettings } from '../settings.ts';
import { getPlayerResults } from '../../engine/statistics/results.ts';
import { deleteGame } from '../../services/storage/archive.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { listGames } from '../../services/storage/listing.ts';
import { readSlots, writeSlot } from '../../services/storage/slots.ts';

const kata = getRules('kata');
const finished = generateRandomGame(kata, 1);
const unfinished = { ...finished, log: finished.log.slice(0, 3) };
const challenge = { rules: getRulesSpec(kata), seed: 7 };
const createEntry = (category, points) => ({ kind: 'enter', category, points });

async function openRecord(record) {
  writeSlot(record.id, record);
  await openLink({ game: record.id });
}

beforeEach(() => {
  switchDevice();
  updateSettings({ coach: 'off', ownerName: '' });
});

test('the archived copy supersedes a stale slot', async () => {
  await importBackup(createBackupFile(finished));
  writeSlot(finished.id, unfinished);
  expect(await exportRecords()).toEqual([finished]);
  await openRecord(unfinished);
  expect(isGameOver(getActiveGame().state)).toBe(true);
});

test('a move in a tab that missed an import of the finished game keeps the finished game', async () => {
  await openRecord(unfinished);
  await importBackup(createBackupFile(finished));
  commitAction(finished.log[3]);
  await syncActiveGame();
  expect(getActiveGame().record.log).toEqual(finished.log);
  expect(await exportRecords()).toHaveLength(1);
});

test('a move that diverges from an imported copy keeps both forks', async () => {
  const first = createTestRecord(kata, [createThrow('12345')]);
  await openRecord(first);
  await importBackup(createBackupFile({ ...first, log: [...first.log, createThrow('66666')] }));
  submitScore('chance');
  await syncActiveGame();
  expect((await exportRecords()).map(({ log }) => log[1].kind)).toEqual(['score', 'throw']);
});

test('a deleted game is not restored by a tab that has it open', async () => {
  await openRecord(unfinished);
  await deleteGame(unfinished.id);
  commitAction(finished.log[3]);
  await syncActiveGame();
  expect(useGame.getState().isDeleted).toBe(true);
  expect((await listGames()).games).toEqual([]);
});

test('isUnsaved stays true while any game is unsaved', async () => {
  await openRecord(createTestRecord(kata, [createThrow('12345')]));
  const storage = localStorage;
  const setItem = (key, text) => {
    if (key === 'keepers.game.game') throw new DOMException('', 'QuotaExceededError');
    storage.setItem(key, text);
  };
  vi.stubGlobal('localStorage', { setItem, getItem: (key) => storage.getItem(key) });
  submitScore('chance');
  startGame({ rules: getRulesSpec(kata), seats: createSeats(1), dice: 'virtual' });
  expect(useGame.getState().isUnsaved).toBe(true);
  vi.stubGlobal('localStorage', storage);
  throwDice();
  expect(useGame.getState().isUnsaved).toBe(false);
  await syncActiveGame();
});

test('games that have not begun are neither listed nor accumulated', async () => {
  for (let loadIndex = 0; loadIndex < 3; loadIndex++) await openLink({ challenge: { rules: getRulesSpec(kata) } });
  await expect.poll(() => readSlots().games).toHaveLength(1);
  expect((await listGames()).games).toEqual([]);
});

test('a plain link resumes the unfinished game after a finished game was opened', async () => {
  await openRecord(createTestRecord(kata, [createThrow('12345')], { seed: 2 }));
  await openRecord(finished);
  await openLink({});
  expect(getActiveGame().key).toBe('game');
});

test('a challenge is played by the owner, and its link resumes it', async () => {
  updateSettings({
    ownerName: 'Ada',
    setup: { rules: getRulesSpec(kata), seats: [{ name: 'Guest' }], dice: 'virtual' },
  });
  await openLink({ challenge });
  throwDice();
  const { key } = getActiveGame();
  await openLink({ challenge });
  expect(getActiveGame()).toMatchObject({ key, record: { seats: [{ id: 'owner' }], replayed: false } });
});

test('a game whose seed another tab has played is marked as replayed and excluded from statistics', async () => {
  await openLink({ challenge });
  await importBackup(
    createBackupFile(generateRandomGame(kata, 7), { ...generateRandomGame(kata, 7), id: 'again', replayed: true }),
  );
  throwDice();
  await syncActiveGame();
  expect(getActiveGame().record.replayed).toBe(true);
  expect(getPlayerResults((await loadListing()).games).map(({ game }) => game.id)).toEqual(['game-7']);
});

test('a swap keeps updatedAt and the draft, and one undo reverts it', async () => {
  const log = [createEntry('ones', 4), createEntry('twos', 2)];
  await openRecord(createTestRecord(kata, log, { dice: 'real' }));
  updateDraft({ dice: [6, 6] });
  expect(
    correctEntries(createChanges(getActiveGame(), 0, createEntry('twos', 4), { points: 2, extra: 0 })),
  ).toBeUndefined();
  expect(getActiveGame().state.sheets[0].card).toEqual({ ones: 2, twos: 4 });
  expect(getActiveGame()).toMatchObject({ draft: { dice: [6, 6] }, record: { updatedAt: 0 } });
  undoLastEdit();
  expect(getActiveGame().actions).toEqual(log);
  await syncActiveGame();
});
