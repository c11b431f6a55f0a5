import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { getRules } from '../../../engine/rules/rules.ts';
import { findOwnerIndex } from '../../../engine/statistics/results.ts';
import { addDays, getToday } from '../../../services/calendar.ts';
import { exportBackup } from '../../../services/storage/export-backup.ts';
import { importBackup } from '../../../services/storage/import-backup.ts';
import { addProfileEvent } from '../../../services/storage/profile-events.ts';
import { updateSettings } from '../../../stores/settings.ts';
import { createBackupFile, createDevice, switchDevice } from '../../../testing/devices.ts';
import { generateRandomGame } from '../../../testing/games.ts';
import { mockCoach, rankPosition } from '../../../testing/mock-coach.ts';
import { isValidPuzzle, readAttempts, storeAttempt, storeSet } from './practice-events.ts';
import { computeSchedule } from './practice-schedule.ts';
import { loadSession } from './practice-session.ts';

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
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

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

test.each([
  ['America/New_York', '2027-11-07'],
  ['Europe/Stockholm', '2027-03-27'],
  ['Europe/Stockholm', '2027-10-31'],
  ['Pacific/Auckland', '2027-01-04'],
])('in %s on %s, a miss at any hour is dated locally and due the next day', async (timeZone, date) => {
  vi.stubEnv('TZ', timeZone);
  for (const clockTime of ['00:30', '23:30']) {
    switchDevice();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T${clockTime}`) });
    await storeSet({ setId: 'set', date, puzzles: [createPuzzle('a')] });
    const session = await openSession();
    await answerPuzzle(session, false);
    expect((await computeSchedule(await readAttempts()))[0].dueDate).toBe(addDays(date, 1));
    expect(await readAttempts()).toMatchObject([{ date }]);
  }
});

test('the schedule depends on the attempts’ dates, and on neither their hours nor the time zone', async () => {
  const dates = ['2027-03-26', '2027-03-27', '2027-03-30'];
  const computeDueDate = async (timeZone, clockTimes) => {
    vi.stubEnv('TZ', timeZone);
    const attempts = dates.map((date, index) => ({
      date,
      time: Date.parse(`${date}T${clockTimes[index]}`),
      puzzle: createPuzzle('a'),
      isCorrect: index > 0,
    }));
    return (await computeSchedule(attempts))[0].dueDate;
  };
  const expectedDate = await computeDueDate('UTC', ['12:00', '12:00', '12:00']);
  expect(expectedDate > '2027-03-31').toBe(true);
  for (const timeZone of ['America/Los_Angeles', 'Europe/Stockholm', 'Pacific/Auckland']) {
    expect(await computeDueDate(timeZone, ['23:30', '00:30', '23:30'])).toBe(expectedDate);
    expect(await computeDueDate(timeZone, ['00:30', '23:30', '00:30'])).toBe(expectedDate);
  }
});

test('an attempt stored without a date takes its set’s, or else the UTC date', async () => {
  vi.stubEnv('TZ', 'America/New_York');
  const attempt = { time: Date.UTC(2027, 0, 6, 2), puzzle: createPuzzle('a'), isCorrect: false };
  await storeSet({ setId: 'set', date: '2027-01-04', puzzles: [] });
  await storeAttempt({ ...attempt, setId: 'set' });
  await storeAttempt({ ...attempt, setId: 'drill', time: attempt.time + 1 });
  await storeAttempt({ ...attempt, setId: 'damaged', date: '2027-13-01' });
  expect((await readAttempts()).map(({ date }) => date)).toEqual(['2027-01-04', '2027-01-06']);
});

test('a failed write is reported', async () => {
  const session = await openSession();
  vi.stubGlobal('indexedDB', undefined);
  await answerPuzzle(session, false);
  expect(session.store.getState().hasWriteFailed).toBe(true);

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
    [{ name: 'Ann' }, { name: 'Cy', id: 'owner' }],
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

const importGames = (...games) => importBackup(createBackupFile(...games));
const listOwnIds = (session) =>
  session.store.getState().set.puzzles.flatMap(({ id, playedAt }) => (playedAt ? id : []));

test('an untouched set takes in a newer game, with more than three of its mistakes', async () => {
  expect(listOwnIds(await openSession())).toEqual([]);
  await importGames({ ...generateRandomGame(getRules('kata'), 1), updatedAt: Date.now() + 1000 });
  const session = await openSession();
  expect(listOwnIds(session)).toHaveLength(8);
  await answerPuzzle(session, true);
  await importGames({ ...generateRandomGame(getRules('kata'), 2), updatedAt: Date.now() + 60_000 });
  expect(listOwnIds(await openSession())).toEqual(listOwnIds(session));
});

test('a finished day stays finished beside an imported set that is newer or half done', async () => {
  const date = getToday();
  await storeSet({ setId: 'own', date, puzzles: [createPuzzle('a')] });
  await storeAttempt({ time: 1, date, setId: 'own', puzzle: createPuzzle('a'), isCorrect: true });
  await addProfileEvent(
    'practice-set',
    { setId: 'other', date, puzzles: [createPuzzle('b'), createPuzzle('c')] },
    Date.now() + 1000,
  );
  await storeAttempt({ time: 2, date, setId: 'other', puzzle: createPuzzle('b'), isCorrect: true });
  expect((await openSession()).store.getState()).toMatchObject({ set: { setId: 'own' }, puzzleIndex: -1 });
});

test('different mistakes under one id, from two continuations, are scheduled apart', async () => {
  const puzzle = createPuzzle('game/4');
  const puzzles = [puzzle, { ...puzzle, position: { ...puzzle.position, dice: [1, 3, 4, 5, 5] } }];
  expect(
    await computeSchedule(puzzles.map((other) => ({ time: 1, date: '2027-01-04', puzzle: other, isCorrect: false }))),
  ).toHaveLength(2);
});

test('an answer that loses a hundredth of a point is accepted', async () => {
  await storeSet({ setId: 'set', date: getToday(), puzzles: [createPuzzle('a')] });
  const session = await openSession();
  const moves = [200, 199.99].map((expected, index) => ({ expected, move: { kind: 'hold', dice: [2 + index] } }));
  await session.submitMove({ method: 'points', moves }, moves[1].move);
  expect(session.store.getState().results).toEqual({ a: true });
});

test('a drill resumes with the same positions and answers', async () => {
  const openDrill = async () => {
    const session = await loadSession({
      drill: { rules: getRules('kata'), theme: 'sets', seed: 'drill' },
      signal: new AbortController().signal,
    });
    await vi.waitUntil(() => session.store.getState().pendingCount === 0, 30_000);
    return session;
  };
  const session = await openDrill();
  await answerPuzzle(session, true);
  const { set, results } = session.store.getState();
  expect(set.puzzles).toHaveLength(8);
  expect((await openDrill()).store.getState()).toMatchObject({ set, results, puzzleIndex: 1 });
});
