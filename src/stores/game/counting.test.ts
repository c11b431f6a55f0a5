import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isGameOver } from '../../engine/game/game-state.ts';
import { OWNER_ID } from '../../engine/game/identity.ts';
import { getRules, getRulesSpec } from '../../engine/rules/rules.ts';
import { EMPTY_FILTER, filterGames } from '../../features/history/game-filter.tsx';
import { addDays, getToday } from '../../services/calendar.ts';
import { computeStreak, getDailyStatus } from '../../services/daily.ts';
import { createDevice, switchDevice } from '../../testing/devices.ts';
import { exportFile, followLink, importFile, playRounds, readStatistics } from '../../testing/owner-actions.ts';
import { getOwnerName, renameOwner } from '../owner.ts';
import { syncActiveGame } from './game-sync.ts';
import { getActiveGame } from './game.ts';
import { undoLastEdit } from './moves.ts';
import { openLink, startGame } from './open-game.ts';
import { createInvitationLink, createReplyLink } from './race.ts';

const HOUR_MS = 3_600_000;
const FIRST_DATE = '2027-03-01';

const advanceTime = (durationMs = 60_000) => vi.setSystemTime(Date.now() + durationMs);
const openDaily = (date = getToday()) => followLink(`#/play?rules=kata&daily=${date}`);
const readStreak = async () => computeStreak((await readStatistics()).games, getToday());

function resetClock() {
  vi.stubEnv('TZ', 'America/New_York');
  vi.setSystemTime(`${FIRST_DATE}T21:00-05:00`);
}

async function playDaily(date, choice) {
  advanceTime();
  await openDaily(date);
  return playRounds(Infinity, choice);
}

/** Returns to `ownDevice` with a friend's invitation to the daily game of `date`. */
async function receiveInvitation(ownDevice, friendDevice, date) {
  switchDevice(friendDevice);
  const link = createInvitationLink(await playDaily(date, 2), 'Bo');
  switchDevice(ownDevice);
  return link;
}

async function rescoreLastRound(key, choice) {
  advanceTime();
  await openLink({ game: key });
  undoLastEdit();
  await playRounds(Infinity, choice);
}

beforeEach(() => {
  resetClock();
  switchDevice();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('games and streak stay the owner’s after a rename, and the name travels with an export', async () => {
  renameOwner('Ada', '');
  await playDaily();
  advanceTime(24 * HOUR_MS);
  renameOwner('Ada L', 'Ada');
  await playDaily();
  // As an earlier release stored a seat.
  startGame({ rules: getRulesSpec(getRules('kata')), dice: 'virtual', seats: [{ name: 'Ada' }] });
  await playRounds();
  const file = await exportFile();
  switchDevice();
  await importFile(file);
  const { games, results } = await readStatistics();
  expect(results.map(({ id }) => id)).toEqual([OWNER_ID, OWNER_ID, OWNER_ID]);
  expect([getOwnerName(), await readStreak()]).toEqual(['Ada L', 2]);
  expect(filterGames(games, { ...EMPTY_FILTER, playerName: 'ada l' })).toHaveLength(3);
});

test('the daily game that was begun first counts, though a friend’s link is finished before it', async () => {
  const device = createDevice();
  const invitation = await receiveInvitation(device, createDevice(), FIRST_DATE);
  await openDaily();
  const { id } = await playRounds(1);
  advanceTime();
  await followLink(invitation);
  await playRounds();
  await openLink({ game: id });
  await playRounds();
  const { games, results } = await readStatistics();
  expect(results).toMatchObject([{ game: { id } }]);
  expect(getDailyStatus(games, FIRST_DATE).finishedGame.id).toBe(id);
  expect(await readStreak()).toBe(1);
});

test('a first attempt still counts when it is rescored after a replay', async () => {
  const { id } = await playDaily();
  await playDaily();
  await rescoreLastRound(id);
  expect((await readStatistics()).results).toMatchObject([{ game: { id } }]);
});

test('an imported continuation that ended later does not replace the score', async () => {
  await openDaily();
  const { id } = await playRounds(1);
  const unfinishedFile = await exportFile();
  await playRounds();
  const [[{ score }], finishedFile] = [(await readStatistics()).results, await exportFile()];
  switchDevice();
  await importFile(unfinishedFile);
  advanceTime();
  await openLink({ game: id });
  await playRounds(Infinity, 3);
  await importFile(finishedFile);
  const { games, results } = await readStatistics();
  expect(games[0]).toMatchObject({
    exclusion: 'fork',
    players: [{ score: expect.toSatisfy((other) => other !== score) }],
  });
  expect(results).toMatchObject([{ score }]);
});

test('a streak survives a move to another time zone, and a daily game played early adds nothing', async () => {
  await playDaily();
  await playDaily(addDays(FIRST_DATE, 1));
  vi.stubEnv('TZ', 'Europe/Stockholm');
  expect([getToday(), await readStreak()]).toEqual(['2027-03-02', 1]);
});

const TIME_ZONES = ['America/New_York', 'Europe/Stockholm', 'Pacific/Auckland'];
const pickItem = (items, choice) => items[choice % items.length];

const anyStep = fc.record({
  deviceIndex: fc.nat(1),
  kind: fc.constantFrom(
    'daily',
    'daily',
    'resume',
    'resume',
    'undo',
    'fork',
    'rename',
    'race',
    'invite',
    'import',
    'travel',
    'wait',
  ),
  choice: fc.noBias(fc.nat(9999)),
});

/** Each takes `choice`, and the current device, the owner's other one, a friend's, and the stored games. */
const STEPS = {
  async daily(choice) {
    await openDaily(addDays(getToday(), pickItem([0, 0, 0, -1, 1], choice)));
    await playRounds(pickItem([1, Infinity, Infinity], choice), choice);
  },
  async resume(choice, { games }) {
    await openLink({ game: pickItem(games, choice).key });
    await playRounds(Infinity, choice);
  },
  async undo(choice, { games }) {
    await openLink({ game: pickItem(games, choice).key });
    undoLastEdit();
    await (choice % 3 ? playRounds(Infinity, choice) : syncActiveGame());
  },
  async fork(choice, { device, otherDevice }) {
    await openDaily();
    const { id } = await playRounds(1);
    await STEPS.import(0, { device: otherDevice, otherDevice: device });
    for (const [index, forkDevice] of [otherDevice, device].entries()) {
      switchDevice(forkDevice);
      advanceTime();
      await openLink({ game: id });
      await playRounds(Infinity, choice + index);
    }
  },
  rename: (choice) => renameOwner(pickItem(['', 'Ada', 'Ada L', 'Bo'], choice), getOwnerName()),
  async race(choice, { device, friendDevice }) {
    await followLink(await receiveInvitation(device, friendDevice, getToday()));
    await playRounds(Infinity, choice);
  },
  async invite(choice, { device, friendDevice, games }) {
    await openLink({ game: pickItem(games, choice).key });
    const { record, state } = getActiveGame();
    if (!isGameOver(state) || record.challenger) return;
    const invitation = createInvitationLink(record, 'Ada');
    switchDevice(friendDevice);
    await followLink(invitation);
    const friendRecord = await playRounds(Infinity, choice);
    const reply = createReplyLink(friendRecord, 'Bo');
    switchDevice(device);
    await followLink(reply);
  },
  async import(_, { device, otherDevice }) {
    switchDevice(otherDevice);
    const file = await exportFile();
    switchDevice(device);
    await importFile(file);
  },
  travel: (choice) => vi.stubEnv('TZ', pickItem(TIME_ZONES, choice)),
  wait: (choice) => advanceTime((choice % 24) * HOUR_MS),
};

const listCountedIds = (games) => games.filter(({ exclusion }) => !exclusion).map(({ id }) => id);

test('two devices agree once they have exchanged exports, and a first attempt never stops counting', async () => {
  const seenExclusions = new Set();
  let longestStreak = 0;
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 16, maxLength: 20 }), async (steps) => {
    resetClock();
    const [friendDevice, ...devices] = [createDevice(), createDevice(), createDevice()];
    const firstAttemptIds = new Map();
    for (const { deviceIndex, kind, choice } of steps) {
      const [device, otherDevice] = [devices[deviceIndex], devices[1 - deviceIndex]];
      switchDevice(device);
      advanceTime();
      const { games } = await readStatistics();
      await STEPS[games.length > 0 ? kind : 'daily'](choice, { device, otherDevice, friendDevice, games });
      const nextGames = (await readStatistics()).games.filter(({ isReply }) => !isReply);
      // Only an import can reveal an attempt that came earlier.
      const expectedIds = kind === 'import' ? [] : listCountedIds(games);
      expect(listCountedIds(nextGames)).toEqual(expect.arrayContaining(expectedIds));
      for (const { seed, id } of nextGames) if (!firstAttemptIds.has(seed)) firstAttemptIds.set(seed, id);
    }

    const reports = [];
    for (const [device, otherDevice] of [devices, devices.toReversed()]) {
      await STEPS.import(0, { device, otherDevice });
      const { games, results, opponents } = await readStatistics();
      expect(new Set(listCountedIds(games))).toEqual(new Set(firstAttemptIds.values()));
      const streaks = [0, 1, 2, 3].map((dayCount) => computeStreak(games, addDays(FIRST_DATE, dayCount)));
      const scores = results.map(({ id, score, categoryPoints, game }) => [game.id, id, score, categoryPoints].join());
      reports.push({ streaks, opponents, scores: scores.sort() });
      for (const { exclusion } of games) seenExclusions.add(exclusion);
      longestStreak = Math.max(longestStreak, ...streaks);
      STEPS.travel(reports.length);
    }
    expect(reports[0]).toEqual(reports[1]);
  });
  await fc.assert(property, { seed: 19, numRuns: 10, endOnFailure: true });
  expect(seenExclusions).toEqual(new Set([undefined, 'copy', 'fork', 'replay']));
  expect(longestStreak).toBeGreaterThan(1);
}, 120_000);
