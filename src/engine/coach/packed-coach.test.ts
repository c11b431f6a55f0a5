import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { REFERENCE_POSITIONS } from '../../testing/reference-positions.ts';
import { getCoach, readTable } from '../../testing/coaches.ts';
import { toDice } from '../../testing/games.ts';
import { createCoach, getRules } from '../index.ts';
import { sumValues } from '../rules/dice.ts';
import { getMoveKey } from '../rules/position.ts';
import { getStateSpace } from '../solver/state-space.ts';
import { getTablePath } from '../solver/table-format.ts';

const standard = getRules('maxi');
const finnish = getRules('maxi', { edition: 'finnish' });
const INITIAL_POSITION = { card: {}, dice: [], throwsLeft: 3 };
const getTablePaths = (rules) => getStateSpace(rules).layers.map((_, layer) => getTablePath(rules, layer));
const getTotalSize = (paths) => sumValues(paths.map((path) => statSync(`public/${path}`).size));

test('the tables were solved for the current rules: if not, run npm run solve:maxi', () => {
  expect(readdirSync('public/tables').map((name) => `tables/${name}`)).toEqual(
    [standard, finnish].flatMap(getTablePaths).sort(),
  );
});

test('a change of rules changes the fingerprint', () => {
  const changes = [
    { bonus: { threshold: 85, points: 100 } },
    { bonus: { threshold: 84, points: 99 } },
    { savesThrows: false },
    { categories: standard.categories.with(-1, { ...standard.categories.at(-1), payout: 50 }) },
  ];
  for (const change of changes) expect(getTablePath({ ...standard, ...change }, 0)).not.toBe(getTablePath(standard, 0));
});

test('the tables are within their size budgets', () => {
  expect(getTotalSize(getTablePaths(standard))).toBeLessThanOrEqual(2_000_000);
  expect(getTotalSize(getTablePaths(standard).slice(0, 2))).toBeLessThanOrEqual(60_000);
  expect(getTotalSize(getTablePaths(finnish))).toBeLessThanOrEqual(500_000);
});

test.each([standard, finnish])('$title is near the reference solver', async (rules) => {
  const coach = await getCoach(rules);
  const errors = [];
  for (const { position, expected } of REFERENCE_POSITIONS.filter((reference) => reference.rules === rules)) {
    const ranking = await coach.rank(position);
    errors.push(...ranking.map((ranked) => Math.abs(ranked.expected - expected[getMoveKey(ranked.move)])));
    expect(Math.max(...Object.values(expected)) - expected[getMoveKey(ranking[0].move)]).toBeLessThanOrEqual(0.6);
  }
  expect(Math.sqrt(sumValues(errors.map((error) => error ** 2)) / errors.length)).toBeLessThanOrEqual(0.2);
  expect(Math.max(...errors)).toBeLessThanOrEqual(1.5);
});

test('the most throws that a player can save are covered', async () => {
  const card = Object.fromEntries(standard.categories.slice(0, -1).map(({ id }) => [id, 0]));
  const [best] = await (await getCoach(standard)).rank({ card, dice: toDice('666661'), throwsLeft: 59 });
  expect(best).toEqual({ move: { kind: 'hold', dice: toDice('66666') }, expected: expect.closeTo(100, 1) });
});

describe('a file', () => {
  test('is read once, and only when a position needs it', async () => {
    const read = vi.fn(readTable);
    const coach = await createCoach(standard, { readTable: read });
    await Promise.all([coach.rank(INITIAL_POSITION), coach.rank(INITIAL_POSITION)]);
    expect(read.mock.calls.flat()).toEqual(getTablePaths(standard).slice(0, 2));
  });

  test.each([
    ['is truncated', async (path) => (await readTable(path)).subarray(0, -9), 'damaged'],
    [
      'has a flipped bit',
      async (path) => (await readTable(path)).map((byte, offset) => (offset === 99 ? byte ^ 1 : byte)),
      'damaged',
    ],
    ['is an error page', () => Promise.resolve(Buffer.from('<!doctype html>')), 'damaged'],
    ['is for other rules', () => readTable(getTablePath(finnish, 0)), 'stale'],
    ['is for another layer', () => readTable(getTablePath(standard, 14)), 'stale'],
    ['fails to download', () => Promise.reject(new Error('offline')), 'offline'],
  ])('that %s is rejected, and read again on the next call', async (_, readInvalidTable, message) => {
    const coach = await createCoach(standard, { readTable: vi.fn(readTable).mockImplementationOnce(readInvalidTable) });
    await expect(coach.rank(INITIAL_POSITION)).rejects.toThrow(message);
    expect((await coach.rank(INITIAL_POSITION))[0].expected).toBeCloseTo(501.42, 0);
  });
});
