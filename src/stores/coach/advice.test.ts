import { beforeAll, beforeEach, expect, test } from 'vitest';
import { getRules } from '../../engine/index.ts';
import { getCoach } from '../../testing/coaches.ts';
import { switchDevice } from '../../testing/devices.ts';
import { createTestRecord, createThrow } from '../../testing/games.ts';
import { advanceTime, installFakeTimers, mockCoach, rankPosition } from '../../testing/mock-coach.ts';
import { openTab } from '../../testing/tabs.ts';

const rules = getRules('kata');

async function setUpGame(coachMode, log = [createThrow('22222')]) {
  const coach = mockCoach();
  const tab = await openTab(createTestRecord(rules, log));
  tab.updateSettings({ coach: coachMode });
  return { coach, tab };
}

/** Makes `rank` calls wait until the returned function is called. */
function deferRanking(coach) {
  const { promise, resolve } = Promise.withResolvers();
  coach.rank.mockImplementation((...parameters) => promise.then(() => rankPosition(...parameters)));
  return resolve;
}

beforeAll(() => getCoach(rules));
beforeEach(() => {
  switchDevice();
  installFakeTimers();
});

test('the ranking is prefetched, and the game counts as helped only once it is shown', async () => {
  const { coach, tab } = await setUpGame('request');
  tab.dismissTips('helped');
  await advanceTime(300);
  expect(tab.useAdvice.getState().ranking.moves[0].move).toEqual({ kind: 'score', category: 'yatzy' });
  expect(tab.getActiveGame().record.helped).toBe(false);
  tab.requestHint();
  expect(tab.getActiveGame().record.helped).toBe(true);
  expect(coach.rank).toHaveBeenCalledOnce();
});

test.each([true, false])('the first hint is hidden until the consent is answered, with %s', async (isAccepted) => {
  const { tab } = await setUpGame('request');
  tab.requestHint();
  await advanceTime(300);
  expect(tab.useAdvice.getState()).toMatchObject({ isRequested: false, needsConsent: true });
  expect(tab.getActiveGame().record.helped).toBe(false);

  tab.answerHintConsent(isAccepted);
  expect(tab.useAdvice.getState()).toMatchObject({ isRequested: isAccepted, needsConsent: false });
  expect(tab.getActiveGame().record.helped).toBe(isAccepted);
  tab.requestHint();
  expect(tab.useAdvice.getState().needsConsent).toBe(!isAccepted);
});

test.each([true, false])('a hint before the first throw marks no game (consent given: %s)', async (hasConsent) => {
  const { tab } = await setUpGame('request', []);
  if (hasConsent) tab.dismissTips('helped');
  tab.requestHint();
  await advanceTime(300);
  const { isRequested, needsConsent, ranking } = tab.useAdvice.getState();
  expect([isRequested, needsConsent, ranking.moves[0].move]).toEqual([true, undefined, { kind: 'hold', dice: [] }]);
  expect(tab.getActiveGame().record.helped).toBe(false);
});

test('a hint to end a Maxi turn unthrown is not trivial', async () => {
  const { isTrivialHint } = await import('./advice.ts');
  expect(isTrivialHint({ dice: [] }, { moves: [{ move: { kind: 'score', category: 'ones' } }] })).toBe(false);
});

test.each([
  ['the coach is off', 'off', undefined],
  ['the log is empty', 'request', []],
])('no request is sent while %s', async (_condition, coachMode, log) => {
  const { coach } = await setUpGame(coachMode, log);
  await advanceTime(10_000);
  expect(coach.rank).not.toHaveBeenCalled();
});

test('a response for an earlier position is discarded', async () => {
  const { coach, tab } = await setUpGame('request');
  const respond = deferRanking(coach);
  await advanceTime(300);
  expect(coach.rank).toHaveBeenCalledOnce();
  coach.rank.mockReturnValue(new Promise(() => {}));
  tab.submitScore('chance');
  respond();
  await advanceTime(0);
  expect(tab.useAdvice.getState().ranking).toBeUndefined();
});

test('a costly move waits for the ranking, and is committed only after the warning is confirmed', async () => {
  const { coach, tab } = await setUpGame('warn');
  const respond = deferRanking(coach);
  tab.submitScore('ones');
  respond();
  await advanceTime(0);
  expect(tab.getActiveGame().actions).toHaveLength(1);
  tab.useAdvice.getState().warning.proceed();
  expect(tab.getActiveGame().actions[1]).toEqual({ kind: 'score', category: 'ones' });
});

test('a move is committed and reported as unchecked if the check times out', async () => {
  const { coach, tab } = await setUpGame('warn');
  deferRanking(coach);
  tab.submitScore('ones');
  await advanceTime(1999);
  expect(tab.getActiveGame().actions).toHaveLength(1);
  await advanceTime(1);
  expect(tab.getActiveGame().actions).toHaveLength(2);
  expect(tab.useCheckStatus.getState()).toEqual({ isSuspended: true, uncheckedGameId: 'game' });
});

test('a timeout is reported by code, and a retry terminates the worker and recovers', async () => {
  const { coach, tab } = await setUpGame('request');
  deferRanking(coach);
  await advanceTime(300);
  await advanceTime(8000);
  expect(tab.useAdvice.getState().error.detail).toEqual({ code: 'COACH_TIMEOUT' });
  coach.rank.mockImplementation(rankPosition);
  tab.requestHint();
  await advanceTime(0);
  expect(coach.terminate).toHaveBeenCalledOnce();
  expect(tab.useAdvice.getState()).toMatchObject({ error: undefined, ranking: { method: 'points' } });
});

test('an approximate coach checks no move, so the game does not count as helped', async () => {
  mockCoach().rank.mockReturnValue(new Promise(() => {}));
  const tab = await openTab(createTestRecord(getRules('maxi', { bonusPoints: 50 }), [createThrow('123456')]));
  tab.updateSettings({ coach: 'warn' });
  tab.submitScore('ones');
  expect(tab.getActiveGame().record).toMatchObject({ helped: false, log: { length: 2 } });
});

test.each([
  { best: 0.5, played: 0.475, isWarned: true },
  { best: 0.5, played: 0.48, isWarned: false },
  { best: 0.001, played: 0, isWarned: true },
])('with warnAbove 3, a move from $best to $played is warned of: $isWarned', async ({ best, played, isWarned }) => {
  const { coach, tab } = await setUpGame('warn');
  const moves = Object.entries({ yatzy: best, ones: played }).map(([category, winProbability]) => ({
    move: { kind: 'score', category },
    expected: 200,
    winProbability,
  }));
  coach.rank.mockResolvedValue({ method: 'solved', moves });
  tab.updateSettings({ warnAbove: 3 });
  await advanceTime(300);
  tab.submitScore('ones');
  expect(tab.useAdvice.getState().warning !== undefined).toBe(isWarned);
});
