import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { switchDevice } from '../../testing/devices.ts';
import { withDatabase } from './database.ts';

const readSchema = () =>
  withDatabase(async (database) =>
    Array.from(database.objectStoreNames, (name) => [name, ...database.transaction(name).store.indexNames]),
  );

test.each([1, 2])('an upgrade from version %i keeps the data and gives the current schema', async (version) => {
  switchDevice();
  const expectedSchema = await readSchema();
  switchDevice();
  const oldDatabase = await openDB('keepers', version, {
    upgrade(database) {
      const games = database.createObjectStore('games');
      database.createObjectStore('summaries').createIndex('seed', 'seed');
      if (version < 2) return;
      games.createIndex('id', 'id');
      database.createObjectStore('deletedKeys');
      database.createObjectStore('profileEvents', { keyPath: 'id' });
    },
  });
  await oldDatabase.put('summaries', { round: 3 }, 'unfinished');
  await oldDatabase.put('summaries', { round: undefined }, 'finished');
  oldDatabase.close();
  expect(await readSchema()).toEqual(expectedSchema);
  expect(await withDatabase((database) => database.getAllKeysFromIndex('summaries', 'round'))).toEqual(['unfinished']);
});
