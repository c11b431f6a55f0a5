import { expect, test } from 'vitest';
import { getRules } from '../../engine/index.ts';
import { findGame } from '../../stores/game/open-game.ts';
import { loadListing } from '../../stores/query-client.ts';
import { createBackupFile, exportRecords, switchDevice } from '../../testing/devices.ts';
import { createTestRecord, createTurn, generateRandomGame } from '../../testing/games.ts';
import { deleteGame, restoreGame, syncGame } from './archive.ts';
import { withDatabase } from './database.ts';
import { importBackup } from './import-backup.ts';

test.each([
  ['a finished', generateRandomGame(getRules('yatzy'), 1)],
  ['an unfinished', createTestRecord(getRules('yatzy'), createTurn('66612', 'sixes'))],
])('restoreGame reverts the deletion of %s game', async (_kind, record) => {
  switchDevice();
  await importBackup(createBackupFile(record));
  const [{ games }, records] = [await loadListing(), await exportRecords()];
  const game = await findGame(games[0].key);
  await deleteGame(game.key);
  expect(await syncGame(game.key)).toBe('deleted');

  await restoreGame(game);
  expect((await loadListing()).games).toEqual(games);
  expect(await exportRecords()).toEqual(records);
  expect(await withDatabase((database) => database.getAllKeys('deletedKeys'))).toEqual([]);
});
