import { beforeAll, beforeEach, expect, test } from 'vitest';
import { getRules } from '../../engine/index.ts';
import { getCoach } from '../../testing/coaches.ts';
import { switchDevice } from '../../testing/devices.ts';
import { createGambleDuel } from '../../testing/duels.ts';
import { createTestRecord, createThrow, createTurn } from '../../testing/games.ts';
import { advanceTime, installFakeTimers, mockCoach } from '../../testing/mock-coach.ts';
import { openTab } from '../../testing/tabs.ts';

const rules = getRules('kata');
const seats = [{ name: 'Ada' }, { name: 'Bot', bot: 'perfect' }];
const STEP_DELAY_MS = 800;
/** Three throws, two hold changes and a score. */
const MAX_STEP_COUNT = 6;

async function setUpBotTurn() {
  const coach = mockCoach();
  const tab = await openTab(createTestRecord(rules, createTurn('12345', 'chance'), { seats }));
  tab.updateSettings({ coach: 'off' });
  return { coach, tab };
}

async function runSteps(stepDelayMs = STEP_DELAY_MS) {
  for (let stepIndex = 0; stepIndex <= MAX_STEP_COUNT; stepIndex++) await advanceTime(stepDelayMs);
}

beforeAll(() => getCoach(rules));
beforeEach(() => {
  switchDevice();
  installFakeTimers();
});

test('a bot plays its turn only while the game is visible', async () => {
  const { tab } = await setUpBotTurn();
  tab.markGameVisible()();
  await runSteps();
  expect(tab.getActiveGame().actions).toHaveLength(2);
  tab.markGameVisible();
  await runSteps();
  expect(tab.getActiveGame().state).toMatchObject({ player: 0, round: 2 });
  expect(tab.getActiveGame().record.guessed).toBeFalsy();
});

test('skipping removes the delay between steps', async () => {
  const { tab } = await setUpBotTurn();
  tab.markGameVisible();
  tab.skipBotTurns();
  await runSteps(1);
  expect(tab.getActiveGame().state).toMatchObject({ player: 0, round: 2 });
});

test('after a coach failure the bot finishes its turn with the heuristic and sends no further request', async () => {
  const { coach, tab } = await setUpBotTurn();
  coach.rank.mockRejectedValue(new Error('The worker failed.'));
  tab.markGameVisible();
  await runSteps();
  expect(tab.getActiveGame()).toMatchObject({ state: { player: 0, round: 2 }, record: { guessed: true } });
  expect(coach.rank).toHaveBeenCalledOnce();
});

test.each([
  ['undoLastEdit', 1],
  ['disconnect', 2],
])('%s cancels the scheduled step', async (functionName, expectedActionCount) => {
  const { tab } = await setUpBotTurn();
  tab.markGameVisible();
  tab[functionName]();
  await runSteps();
  expect(tab.getActiveGame().actions).toHaveLength(expectedActionCount);
});

test('the perfect bot takes the only chance to win, although scoring averages more', async () => {
  mockCoach();
  const record = createGambleDuel(seats);
  const tab = await openTab(record);
  tab.markGameVisible();
  await runSteps();
  const { actions, states } = tab.getActiveGame();
  const heldFaces = actions[record.log.length].held.map((dieIndex) => states[record.log.length].dice[dieIndex]);
  expect(heldFaces).toEqual([4, 5, 5, 6]);
});

test('a weaker bot ranks by points', async () => {
  const coach = mockCoach();
  const tab = await openTab(createGambleDuel([seats[0], { name: 'Bot', bot: 'medium' }]));
  tab.markGameVisible();
  await runSteps();
  expect(coach.rank).toHaveBeenCalled();
  expect(coach.rank.mock.calls.filter(([, , goal]) => goal)).toEqual([]);
});

test.each(['easy', 'medium'])('undo and the same score do not change the %s bot’s turn', async (bot) => {
  mockCoach();
  const record = createTestRecord(rules, [createThrow('12345')], { seats: [seats[0], { name: 'Bot', bot }] });
  const tab = await openTab(record);
  tab.updateSettings({ coach: 'off' });
  tab.markGameVisible();
  const turns = new Set();
  for (let undoCount = 0; undoCount < 8; undoCount++) {
    tab.submitScore('chance');
    await runSteps();
    expect(tab.getActiveGame().state).toMatchObject({ player: 0, round: 2 });
    turns.add(JSON.stringify(tab.getActiveGame().actions));
    tab.undoLastEdit();
  }
  expect(turns.size).toBe(1);
});
