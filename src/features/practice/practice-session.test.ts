import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { getRules } from '../../engine/rules/rules.ts';
import { exportBackup } from '../../services/storage/export-backup.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { mockCoach, rankPosition } from '../../testing/mock-coach.ts';
import { createDevice, switchDevice } from '../../testing/devices.ts';
import { isValidPuzzle, readAttempts, storeAttempt } from './practice-events.ts';
import { computeSchedule } from './practice-schedule.ts';
import { findOwnerIndex } from './practice-sets.ts';
import { loadSession } from './practice-session.ts';
import { updateSettings } from '../../stores/settings.ts';

const rules = { id: 'kata', options: getRules('kata').options };
const createPuzzle = (id) => ({
  id,
  rules,
  position: { card: {}, dice: [2, 3, 4, 5, 5], throwsLeft: 2 },
  wrongMove: { kind: 'hold', dice: [5, 5] },
  playedAt: 1,
});

beforeEach(() => {
  switchDevice();
  mockCoach();
  updateSettings({ setup: { rules, seats: [{ name: 'You' }], dice: 'virtual' } });
});
afterEach(() => void vi.useRealTimers());

const openSession = () => loadSession({ signal: new AbortController().signal });

async function answerPuzzle(session, isCorrect) {
  const { set, puzzleIndex } = session.store.getState();
  const puzzle = set.puzzles[puzzleIndex];
  const ranking = await rankPosition(puzzle.rules, puzzle.position, puzzle.goal);
  await session.submitMove(ranking, isCorrect ? ranking.moves[0].move : puzzle.wrongMove);
  return puzzle;
}

test('the daily set resumes after a reload, and only its missed position is due the next day', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 4, 23) });
  const session = await openSession();
  const missedPuzzle = await answerPuzzle(session, false);
  expect(session.store.getState().answer.dueDayCount).toBe(1);
  session.showNextPuzzle();
  const solvedPuzzle = await answerPuzzle(session, true);
  const { set, results } = session.store.getState();
  expect(results).toEqual({ [missedPuzzle.id]: false, [solvedPuzzle.id]: true });
  expect((await openSession()).store.getState()).toMatchObject({ set, results, puzzleIndex: 2 });

  vi.setSystemTime(new Date(2027, 0, 5, 7));
  const { puzzles } = (await openSession()).store.getState().set;
  expect(puzzles[0]).toEqual(missedPuzzle);
  expect(puzzles).not.toContainEqual(solvedPuzzle);
});

test('a failed write is reported, and promises no due date', async () => {
  const session = await openSession();
  vi.stubGlobal('indexedDB', undefined);
  await answerPuzzle(session, false);
  expect(session.store.getState().hasWriteFailed).toBe(true);
  expect(session.store.getState().answer.dueDayCount).toBeUndefined();
  await expect(openSession()).rejects.toHaveProperty('detail.code', 'GAME_READ_FAILED');
});

test('isValidPuzzle rejects unknown rules, an impossible position and an illegal move', () => {
  const puzzle = createPuzzle('a');
  const changes = [{}, { rules: { id: 'x' } }, { position: {} }, { wrongMove: { kind: 'hold', dice: [6] } }];
  expect(changes.map((change) => isValidPuzzle({ ...puzzle, ...change }))).toEqual([true, false, false, false]);
});

test('findOwnerIndex selects the only human, or else the owner', () => {
  const tables = [
    [{ name: 'You', bot: 'easy' }, { name: 'Ann' }],
    [{ name: 'Ann' }, { name: 'You' }],
    [{ name: 'Ann' }, { name: 'Bo' }],
  ];
  expect(tables.map((players) => findOwnerIndex({ players }))).toEqual([1, 1, -1]);
});

test('three devices converge on one schedule, with no attempt lost or duplicated', async () => {
  const anyStep = fc.record({
    deviceIndex: fc.nat(2),
    puzzleIndex: fc.nat(2),
    day: fc.nat(5),
    isCorrect: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 5, maxLength: 15 }), async (steps) => {
    const devices = [createDevice(), createDevice(), createDevice()];
    const files = [];
    for (const { deviceIndex, puzzleIndex, day, isCorrect } of steps) {
      switchDevice(devices[deviceIndex]);
      await storeAttempt({
        time: Date.UTC(2027, 0, day),
        setId: 'set',
        puzzle: createPuzzle(`${puzzleIndex}`),
        isCorrect,
      });
      files.push(...(await exportBackup()).files);
    }
    const schedules = [];
    for (const [deviceIndex, device] of devices.entries()) {
      switchDevice(device);
      let addedCount = 0;
      for (const file of files) addedCount += (await importBackup(file)).addedEventCount;
      expect(addedCount).toBe(steps.filter((step) => step.deviceIndex !== deviceIndex).length);
      const attempts = await readAttempts();
      expect(attempts).toHaveLength(steps.length);
      schedules.push(await computeSchedule(attempts));
    }
    expect(schedules.slice(1)).toEqual([schedules[0], schedules[0]]);
  });
  await fc.assert(property, { numRuns: 10, seed: 1 });
});
