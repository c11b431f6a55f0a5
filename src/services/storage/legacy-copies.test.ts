import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, describe, expect, test } from 'vitest';
import { getActions } from '../../engine/game/log.ts';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { getRules } from '../../engine/index.ts';
import { findGame } from '../../stores/game/open-game.ts';
import { createBackupFile, exportRecords, switchDevice } from '../../testing/devices.ts';
import { convertToRealDice, createThrow, generateRandomGame } from '../../testing/games.ts';
import { importBackup } from './import-backup.ts';
import { listGames } from './listing.ts';
import { resolveCopies } from './merge.ts';

const readFixture = (name) => JSON.parse(readFileSync(`fixtures/undone-game/${name}.json`, 'utf8'));
const [archived, undone] = ['archived', 'slot'].map(readFixture);
const importGames = (...games) => importBackup(createBackupFile(...games));
const exportActions = async () => (await exportRecords()).map(({ log }) => getActions(log));
const resolveRecords = (...records) => resolveCopies(records.map(parseRecord)).map(({ record }) => record);

const { log, ...realFields } = convertToRealDice(generateRandomGame(getRules('kata'), 1));
const realArchived = { ...realFields, version: 1, revision: log.length, actions: log };
const reentered = { ...realArchived, revision: log.length + 3, actions: [...log.slice(0, -2), log.at(-1)] };

async function storeAsFormat1(archivedRecord, slotRecord) {
  const database = await openDB('keepers', 1, {
    upgrade(created) {
      created.createObjectStore('games');
      created.createObjectStore('summaries').createIndex('seed', 'seed');
    },
  });
  await database.put('games', archivedRecord, archivedRecord.id);
  database.close();
  localStorage.setItem(`keepers.game.${slotRecord.id}`, JSON.stringify(slotRecord));
}

beforeEach(() => switchDevice());

describe.each([
  ['undone', archived, undone],
  ['undone and scored differently', realArchived, reentered],
])('a finished format 1 game that was %s', (_, older, newer) => {
  test.each([
    ['opening it', () => findGame(older.id)],
    ['History', listGames],
    ['an export', exportRecords],
    ['an import', () => importGames(older)],
  ])('stays unfinished if %s migrates it, and after either copy is imported', async (_name, migrate) => {
    await storeAsFormat1(older, newer);
    await migrate();
    expect(getActions((await findGame(older.id)).record.log)).toEqual(newer.actions);
    const { legacy: _legacy, ...olderAsFormat2 } = parseRecord(older).record;
    expect(await importGames(older, newer, olderAsFormat2)).toMatchObject({ added: 0 });
    expect(await exportActions()).toEqual([newer.actions]);
    expect((await listGames()).games).toMatchObject([{ round: expect.any(Number) }]);
  });

  test('has the same log after separate imports in either order', async () => {
    const exports = [];
    for (const games of [
      [older, newer],
      [newer, older],
    ]) {
      switchDevice();
      for (const game of games) await importGames(game);
      expect(await exportActions()).toEqual([newer.actions]);
      exports.push(await exportRecords());
    }
    expect(exports[0]).toEqual(exports[1]);
  });

  test('supersedes both format 1 copies after it has been continued', () => {
    for (const [record] of [resolveRecords(newer), resolveRecords(older, newer)]) {
      const continued = { ...record, log: [...record.log, { kind: 'rename', player: 0, name: 'Ada' }] };
      expect(resolveRecords(older, continued, newer).map((copy) => copy.log)).toEqual([continued.log]);
    }
  });
});

test('a game that was undone and finished again is finished', () => {
  const refinished = { ...archived, revision: undone.revision + 1, updatedAt: undone.updatedAt + 1 };
  expect(resolveRecords(archived, undone, refinished).map((copy) => getActions(copy.log))).toEqual([archived.actions]);
});

test('a higher revision does not revert a throw, which undo cannot do', () => {
  const stale = { ...undone, actions: archived.actions.slice(0, 1) };
  expect(resolveRecords(stale, archived).map((copy) => copy.log)).toEqual([archived.actions]);
  expect(resolveRecords({ ...stale, actions: [createThrow('11111')] }, archived)).toHaveLength(2);
});

test('a lower revision that was written later is a fork', () => {
  expect(resolveRecords({ ...realArchived, updatedAt: 1 }, reentered)).toHaveLength(2);
});

test('revisions that are too close for the undos and actions between them are forks', () => {
  expect(resolveRecords(realArchived, { ...reentered, revision: reentered.revision - 1 })).toHaveLength(2);
});
