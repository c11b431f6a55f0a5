import { beforeEach, expect, test, vi } from 'vitest';
import { getRules } from '../../engine/index.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { deleteGame } from '../../services/storage/archive.ts';
import { createBackupFile, switchDevice } from '../../testing/devices.ts';
import { createTestRecord, createThrow, generateRandomGame } from '../../testing/games.ts';
import { openTab } from '../../testing/tabs.ts';

const kata = getRules('kata');
const EMPTY_DRAFT = { dice: [], throws: 3 };

async function loadPage(link = {}) {
  const tab = await openTab();
  await tab.openLink(link);
  return tab;
}

async function openRealDiceGame() {
  const tab = await openTab(createTestRecord(getRules('maxi'), [], { dice: 'real' }));
  tab.updateSettings({ coach: 'off' });
  tab.updateDraft({ dice: [6, 6, 5], throws: 2 });
  return tab;
}

beforeEach(() => switchDevice());

test.each([undefined, 'game-1'])('with no slot and keepers.last %s, the archive’s latest game resumes', async (key) => {
  const createUnfinished = (id, updatedAt) => createTestRecord(kata, [createThrow('12345')], { id, updatedAt });
  const finished = { ...generateRandomGame(kata, 1), updatedAt: 9 };
  await importBackup(
    createBackupFile(createUnfinished('a', 1), createUnfinished('b', 3), createUnfinished('c', 2), finished),
  );
  if (key) localStorage.setItem('keepers.last', key);
  expect((await loadPage()).getActiveGame().key).toBe('b');
});

test('a first visit starts a game without opening the database', async () => {
  const openDatabase = vi.spyOn(indexedDB, 'open');
  expect((await loadPage()).getActiveGame().record.log).toEqual([]);
  expect(openDatabase).not.toHaveBeenCalled();
});

test('a real-dice draft survives a reload, also after a seat change', async () => {
  const tab = await openRealDiceGame();
  expect((await loadPage()).getActiveGame().draft).toEqual({ dice: [6, 6, 5], throws: 2 });
  tab.commitSeatChange({ kind: 'rename', player: 0, name: 'Ada' });
  await tab.syncActiveGame();
  expect((await loadPage()).getActiveGame().draft).toEqual({ dice: [6, 6, 5], throws: 2 });
});

test('a draft is not restored in a later turn, and is deleted with its game', async () => {
  const tab = await openRealDiceGame();
  tab.commitAction({ kind: 'enter', category: 'ones', points: 2 });
  await tab.syncActiveGame();
  expect((await loadPage()).getActiveGame().draft).toEqual(EMPTY_DRAFT);
  expect(localStorage.getItem('keepers.draft.game')).not.toBeNull();
  await deleteGame('game');
  expect(localStorage.getItem('keepers.draft.game')).toBeNull();
});

test.each(['{', '{"logLength":0,"dice":[7],"throws":1}', '{"logLength":0,"dice":[1],"throws":4}'])(
  'the invalid draft %s is ignored',
  async (text) => {
    await openRealDiceGame();
    localStorage.setItem('keepers.draft.game', text);
    expect((await loadPage()).getActiveGame().draft).toEqual(EMPTY_DRAFT);
  },
);

test('a draft that cannot be stored is reported', async () => {
  const tab = await openRealDiceGame();
  const storage = localStorage;
  vi.stubGlobal('localStorage', undefined);
  tab.updateDraft({ dice: [1] });
  vi.stubGlobal('localStorage', storage);
  expect(tab.useGame.getState().isUnsaved).toBe(true);
});
