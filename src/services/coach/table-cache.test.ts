import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCoach, getRules } from '../../engine/index.ts';
import { createTableCache } from './table-cache.ts';

const VALUES = Float32Array.of(1.5, 2.5, 3.5, 0);
const POSITION = { card: {}, dice: [1, 2, 4, 4, 6], throwsLeft: 2 };

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.useFakeTimers({ toFake: ['setTimeout'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Starts the deferred write, and waits for it by queueing a read behind it. */
async function flushWrite() {
  await vi.advanceTimersByTimeAsync(0);
  const database = await openDB('keepers-tables');
  const keys = await database.getAllKeys('tables');
  database.close();
  return keys;
}

/** Requests `key`, checks the values, and returns whether they came from the cache. */
async function requestTable(cacheTable, key = 'yatzy') {
  const solve = vi.fn(() => VALUES.slice());
  expect(await cacheTable(key, solve)).toEqual(VALUES);
  await flushWrite();
  return solve.mock.calls.length === 0 ? 'hit' : 'miss';
}

test.each([
  ['kata', {}],
  ['yatzy', { order: 'upper-first' }],
  ['maxi', { order: 'forced', edition: 'finnish' }],
])('a second coach for %s %j gives the same ranking without solving', async (id, options) => {
  const rules = getRules(id, options);
  const position = { ...POSITION, dice: [...POSITION.dice, 6].slice(0, rules.diceCount) };
  const expectedRanking = await (await createCoach(rules, { cacheTable: createTableCache('a') })).rank(position);
  await flushWrite();
  const onProgress = vi.fn();
  const coach = await createCoach(rules, { cacheTable: createTableCache('a'), onProgress });
  expect(await coach.rank(position)).toEqual(expectedRanking);
  expect(onProgress).not.toHaveBeenCalled();
});

test('other rules get their own table', async () => {
  const cacheTable = createTableCache('a');
  await createCoach(getRules('yatzy', { order: 'forced' }), { cacheTable });
  await flushWrite();
  const rules = getRules('yatzy', { order: 'forced', bonusPoints: 100 });
  const coach = await createCoach(rules, { cacheTable });
  expect(await coach.rank(POSITION)).toEqual(await (await createCoach(rules)).rank(POSITION));
});

test('createCoach rejects values of the wrong length', async () => {
  await expect(createCoach(getRules('kata'), { cacheTable: async () => VALUES })).rejects.toThrow(
    /cacheTable\("kata"\) must return a Float32Array of length \d+/,
  );
});

test.each([
  ['a changed value', (table) => ({ ...table, values: table.values.with(1, 2.5000002) })],
  ['swapped values', (table) => ({ ...table, values: Float32Array.of(2.5, 1.5, 3.5, 0) })],
  ['truncated values', (table) => ({ ...table, values: table.values.slice(0, -1) })],
  ['values of another type', (table) => ({ ...table, values: new Int32Array(table.values.buffer) })],
  ['another build', (table) => ({ ...table, buildId: 'b' })],
  ['no fields', () => null],
])('a table with %s is solved again and replaced', async (_, changeTable) => {
  const cacheTable = createTableCache('a');
  await requestTable(cacheTable);
  const database = await openDB('keepers-tables');
  await database.put('tables', changeTable(await database.get('tables', 'yatzy')), 'yatzy');
  expect([await requestTable(cacheTable), await requestTable(cacheTable)]).toEqual(['miss', 'hit']);
});

test('the least recently used table is evicted', async () => {
  const cacheTable = createTableCache('a', 2 * VALUES.byteLength);
  for (const key of ['first', 'second', 'first', 'third']) await requestTable(cacheTable, key);
  expect(await flushWrite()).toEqual(['first', 'third']);
});

test('the values are returned before the write starts', async () => {
  const openSpy = vi.spyOn(indexedDB, 'open');
  await createTableCache('a')('yatzy', () => VALUES);
  expect(openSpy).toHaveBeenCalledOnce();
  expect(await flushWrite()).toEqual(['yatzy']);
});

test('full storage causes only a miss', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('The quota is exceeded.', 'QuotaExceededError');
  });
  const cacheTable = createTableCache('a');
  expect([await requestTable(cacheTable), await requestTable(cacheTable)]).toEqual(['miss', 'miss']);
});

test('blocked storage causes only a miss', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Access is denied.', 'SecurityError');
  });
  expect(await createTableCache('a')('yatzy', () => VALUES)).toBe(VALUES);
  await vi.runAllTimersAsync();
});

test('a read that never completes times out', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  const onValues = vi.fn();
  void createTableCache('a')('yatzy', () => VALUES).then(onValues);
  await vi.runAllTimersAsync();
  expect(onValues).toHaveBeenCalledWith(VALUES);
});
