import { readFileSync } from 'node:fs';
import fnv1a from '@sindresorhus/fnv1a';
import { IDBObjectStore } from 'fake-indexeddb';
import * as fc from 'fast-check';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { computeFinalScores } from '../../engine/game/game-state.ts';
import { getRules } from '../../engine/index.ts';
import { createBackupFile, exportRecords, switchDevice } from '../../testing/devices.ts';
import { anyEditOf } from '../../testing/edits.ts';
import { generateRandomGame, createTestRecord, createScore, createThrow, createTurn } from '../../testing/games.ts';
import { exportBackup } from './export-backup.ts';
import { importBackup, readBackup } from './import-backup.ts';
import { listGames } from './listing.ts';
import { writeSlot } from './slots.ts';

const kata = getRules('kata');
const SAMPLE = readFileSync('fixtures/stored/v1/export.json', 'utf8');
const UNDO = { kind: 'undo', count: 1 };
const importGames = (...games) => importBackup(createBackupFile(...games));
const toVersion2 = ({ revision, actions, ...fields }) => ({
  ...fields,
  version: 2,
  legacy: { revision, updatedAt: fields.updatedAt, logLength: actions.length },
  log: actions,
});
const toVersion1 = ({ log, ...fields }) => ({ ...fields, version: 1, revision: 1, actions: log });
const exportLogLengths = async () => (await exportRecords()).map(({ log }) => log.length);

beforeEach(() => switchDevice());
afterEach(() => vi.restoreAllMocks());

test('an export holds every game that has begun, whole', async () => {
  await importBackup(new Blob([SAMPLE]));
  const inPlay = createTestRecord(kata, [createThrow('12345')]);
  writeSlot('game', inPlay);
  writeSlot('empty', createTestRecord(kata, [], { id: 'empty' }));
  expect(new Set(await exportRecords())).toEqual(new Set([inPlay, ...JSON.parse(SAMPLE).games.map(toVersion2)]));
});

test('a database of format 1 is upgraded with every game', async () => {
  const { games } = JSON.parse(SAMPLE);
  const database = await openDB('keepers', 1, {
    upgrade(created) {
      created.createObjectStore('games');
      created.createObjectStore('summaries').createIndex('seed', 'seed');
    },
  });
  for (const game of games) {
    await database.put('games', game, game.id);
    await database.put('summaries', { version: 1, id: game.id, seed: game.seed }, game.id);
  }
  database.close();
  expect((await listGames()).games).toHaveLength(games.length);
  expect(new Set(await exportRecords())).toEqual(new Set(games.map(toVersion2)));
});

test.each([
  ['the same copy', createTurn('12345', 'ones'), {}, [2]],
  ['an earlier copy', [createThrow('12345')], {}, [2]],
  ['a later copy', [...createTurn('12345', 'ones'), createThrow('22222')], {}, [3]],
  ['a copy that was undone and scored again', [...createTurn('12345', 'ones'), UNDO, createScore('twos')], {}, [4]],
  ['a copy that was scored differently', createTurn('12345', 'twos'), {}, [2, 2]],
  ['a copy that was thrown differently', [createThrow('66666')], {}, [2, 1]],
  ['another game with the same id', createTurn('12345', 'ones'), { seed: 9 }, [2, 2]],
])('importing %s, even twice, loses and doubles nothing', async (_, log, fields, logLengths) => {
  const incoming = createTestRecord(kata, log, fields);
  writeSlot('game', createTestRecord(kata, createTurn('12345', 'ones')));
  await importGames(incoming, incoming);
  expect(await importGames(incoming)).toEqual({ added: 0, known: 1, addedEventCount: 0 });
  expect(await exportLogLengths()).toEqual(logLengths);
});

test('both forks of a real-dice game are kept', async () => {
  for (const name of ['a', 'b', 'a']) await importBackup(new Blob([readFileSync(`fixtures/forked-game/${name}.json`)]));
  expect(await exportLogLengths()).toEqual([4, 5]);
});

test('a fork that format 1 renamed is recognised as the same copy', async () => {
  const fork = toVersion1(createTestRecord(kata, createTurn('12345', 'twos')));
  const hash = fnv1a(JSON.stringify([fork.seed, fork.startedAt, fork.actions])).toString(36);
  expect(await importGames(fork, { ...fork, id: `game-${hash}` })).toEqual({ added: 1, known: 1, addedEventCount: 0 });
});

test('an import never overwrites a record that was set aside', async () => {
  localStorage.setItem('keepers.game.game', '{"version":3}');
  await importGames(createTestRecord(kata, [createThrow('12345')]));
  expect(await listGames()).toMatchObject({
    games: [{ logLength: 1 }],
    unreadableRecords: [{ text: '{"version":3}' }],
  });
});

test('an import that storage rejects halfway leaves nothing', async () => {
  const put = IDBObjectStore.prototype.put; // oxlint-disable-line typescript/unbound-method -- It is called with its store.
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key === 'game-3') throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(importGames(...[1, 2, 3].map((seed) => generateRandomGame(kata, seed)))).rejects.toThrow(
    'STORAGE_WRITE_FAILED',
  );
  expect(await exportRecords()).toEqual([]);
});

test('a large export is split into ASCII files that each import, with progress', async () => {
  const games = Array.from({ length: 120 }, (_, seed) => ({
    ...generateRandomGame(kata, seed),
    seats: [{ name: 'Åsa 🎲' }],
  }));
  const onProgress = vi.fn();
  await importBackup(createBackupFile(...games), onProgress);
  expect(onProgress.mock.calls.length).toBeGreaterThan(2);
  expect(onProgress).toHaveBeenLastCalledWith(1);
  const { files } = await exportBackup(undefined, undefined, 1000);
  expect(files).toHaveLength(3);

  switchDevice();
  for (const file of files) {
    expect(await file.text()).toMatch(/^[\n -~]+$/);
    await importBackup(file);
  }
  expect(new Set(await exportRecords())).toEqual(new Set(games));
});

test('profile events merge by union, unknown kinds included', async () => {
  const [first, second] = ['a', 'b'].map((id) => ({ id, kind: 'future', time: 1, detail: [id] }));
  for (const profileEvents of [[first], [first, second]]) {
    await importBackup(new Blob([JSON.stringify({ app: 'keepers', version: 2, games: [], profileEvents })]));
  }
  expect(JSON.parse(await (await exportBackup()).files[0].text()).profileEvents).toEqual([first, second]);
});

test.each([
  [' \n', 'BACKUP_EMPTY'],
  [SAMPLE.slice(0, 500), 'BACKUP_NOT_JSON'],
  [SAMPLE + SAMPLE, 'BACKUP_NOT_JSON'],
  ['[1, 2]', 'BACKUP_WRONG_APP'],
  ['{"app":"keepers","version":2,"games":7}', 'BACKUP_MALFORMED'],
  [SAMPLE.replace('"version":1', '"version":3'), 'BACKUP_VERSION_UNSUPPORTED'],
  [
    JSON.stringify({ app: 'keepers', version: 2, games: [createTestRecord(kata, [createScore('ones')])] }),
    'BACKUP_GAME_UNREADABLE',
  ],
])('a bad file is rejected with its cause (%#)', async (text, code) => {
  await expect(importBackup(new Blob([text]))).rejects.toMatchObject({ detail: { code } });
});

test('a file beyond the limit is rejected unread', async () => {
  await expect(importBackup({ size: 500e6 + 1 })).rejects.toMatchObject({
    detail: { code: 'BACKUP_TOO_LARGE', maxMegabytes: 500 },
  });
});

test('an edited export is rejected with an error code, or holds possible games', async () => {
  const readScores = async (text) =>
    [...readBackup(text)].flatMap(({ games }) => games.flatMap(({ state }) => computeFinalScores(state)));
  const property = fc.asyncProperty(anyEditOf(SAMPLE), async (text) => {
    expect(await readScores(text).then(String, ({ detail }) => detail.code)).toMatch(/^([\d,]+|BACKUP_\w+)$/);
  });
  await fc.assert(property, { numRuns: 1500 });
});
