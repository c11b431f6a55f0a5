// Fails each storage call of an operation in turn, and compares the reported status with the stored data.
import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { IDBDatabase, IDBFactory, IDBIndex, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, expect, test, vi } from 'vitest';
import { BackupPanel } from '../../components/backup-panel.tsx';
import { formatError } from '../../components/errors/format-error.ts';
import { getRules } from '../../engine/index.ts';
import { saveFile } from '../../services/save-file.ts';
import { deleteGame } from '../../services/storage/archive.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { listGames } from '../../services/storage/listing.ts';
import { writeSlot } from '../../services/storage/slots.ts';
import { syncActiveGame } from '../../stores/game/game-sync.ts';
import { useGame } from '../../stores/game/game.ts';
import { submitScore } from '../../stores/game/moves.ts';
import { findGame, openLink } from '../../stores/game/open-game.ts';
import { updateSettings } from '../../stores/settings.ts';
import { createBackupFile, exportRecords, switchDevice } from '../../testing/devices.ts';
import { generateRandomGame, createTestRecord, createThrow } from '../../testing/games.ts';
import { renderLocalized } from '../../testing/render.tsx';

vi.mock('../../services/save-file.ts');
afterEach(() => vi.unstubAllGlobals());

const kata = getRules('kata');
const STORAGE_METHODS = [
  [IDBFactory.prototype, ['open']],
  [IDBDatabase.prototype, ['transaction']],
  [IDBObjectStore.prototype, ['get', 'getAll', 'getAllKeys', 'count', 'put', 'delete']],
  [IDBIndex.prototype, ['getAll', 'getAllKeys']],
];

/** Makes storage call number `failingCall` throw, with the empty message that Firefox gives. */
function injectFault(failingCall) {
  let callCount = 0;
  const countCall = () => {
    if (callCount++ === failingCall) throw new DOMException('', 'UnknownError');
  };
  const spies = STORAGE_METHODS.flatMap(([prototype, names]) =>
    names.map((name) => {
      const method = prototype[name];
      return vi.spyOn(prototype, name).mockImplementation(function (...args) {
        countCall();
        return method.apply(this, args);
      });
    }),
  );
  const storage = localStorage;
  const faultyStorage = new Proxy(storage, {
    get:
      (target, name) =>
      (...args) => {
        countCall();
        return target[name](...args);
      },
  });
  vi.stubGlobal('localStorage', faultyStorage);
  return () => {
    for (const spy of spies) spy.mockRestore();
    vi.stubGlobal('localStorage', storage);
    return callCount > failingCall;
  };
}

const interactAndReadStatus = async (interact) => {
  renderLocalized(<BackupPanel onImported={() => {}} />);
  await interact();
  return (await screen.findByText(/^(Exported|Imported|Nothing|The export)/)).textContent;
};
const countStoredGames = async () => (await exportRecords()).length;

// `run` returns whether success was reported, and `isCompleted` whether that would be true.
const OPERATIONS = {
  export: {
    run: async () =>
      (await interactAndReadStatus(() => userEvent.click(screen.getByText('Export')))).startsWith('Exported'),
    isCompleted: async () =>
      JSON.parse((await vi.mocked(saveFile).mock.lastCall?.[1].text()) ?? '{}').games?.length === 3,
  },
  import: {
    async run() {
      const file = new File(
        [await createBackupFile(generateRandomGame(kata, 3), generateRandomGame(kata, 4)).text()],
        'games.json',
      );
      return (await interactAndReadStatus(() => userEvent.upload(screen.getByLabelText('Import'), file))).startsWith(
        'Imported',
      );
    },
    isCompleted: async () => (await countStoredGames()) === 5,
  },
  list: {
    run: async () => ((OPERATIONS.list.listing = await listGames()), !OPERATIONS.list.listing.isPartial),
    isCompleted: () => OPERATIONS.list.listing.games.length === 3,
  },
  delete: {
    run: async () => (await Promise.allSettled([deleteGame('game')]))[0].status === 'fulfilled',
    isCompleted: async () => (await countStoredGames()) === 2,
  },
  move: {
    async run() {
      submitScore('chance');
      const isSaved = !useGame.getState().isUnsaved;
      await syncActiveGame();
      return isSaved;
    },
    isCompleted: () => JSON.parse(localStorage.getItem('keepers.game.game')).log.length === 2,
  },
};

test.each(Object.keys(OPERATIONS))('%s reports no false success for any failing storage call', async (name) => {
  updateSettings({ coach: 'off' });
  const outcomes = new Set();
  for (let failingCall = 0, wasInjected = true; wasInjected; failingCall++) {
    cleanup();
    vi.mocked(saveFile).mockClear();
    switchDevice();
    await importBackup(createBackupFile(generateRandomGame(kata, 11), generateRandomGame(kata, 12)));
    writeSlot('game', createTestRecord(kata, [createThrow('12345')]));
    if (name === 'move') await openLink({ game: 'game' });

    const removeFault = injectFault(failingCall);
    const isSuccessReported = await OPERATIONS[name].run();
    wasInjected = removeFault();
    expect(!isSuccessReported || (await OPERATIONS[name].isCompleted()), `call ${failingCall}`).toBe(true);
    expect(await countStoredGames()).toBeGreaterThanOrEqual(name === 'delete' ? 2 : 3);
    outcomes.add(isSuccessReported);
  }
  expect(outcomes).toEqual(new Set([true, false]));
});

test('a game that cannot be read is not reported as missing', async () => {
  switchDevice();
  await importBackup(createBackupFile(generateRandomGame(kata, 1)));
  vi.stubGlobal('indexedDB', undefined);
  await expect(findGame('game-1').catch(formatError)).resolves.toContain('storage could not be read');
});
