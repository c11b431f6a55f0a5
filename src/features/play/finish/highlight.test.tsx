import { screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { getRules } from '../../../engine/index.ts';
import { getToday, addDays } from '../../../services/calendar.ts';
import { importBackup } from '../../../services/storage/import-backup.ts';
import { saveActiveGame } from '../../../stores/game/game-sync.ts';
import { getActiveGame } from '../../../stores/game/game.ts';
import { updateSettings } from '../../../stores/settings.ts';
import { createBackupFile, switchDevice } from '../../../testing/devices.ts';
import { createTestRecord, createTurn } from '../../../testing/games.ts';
import { renderLocalized } from '../../../testing/render.tsx';
import { ResultHighlight } from './highlight.tsx';

const PERFECT_BOT_SCORE = 100;

vi.mock('../../../stores/coach/queries.ts', () => ({
  getCoachQuery: (...queryKey) => ({ queryKey, queryFn: async () => PERFECT_BOT_SCORE }),
}));

const rules = getRules('yatzy');
const BONUS_ROLLS = { fours: '44441', fives: '55551', sixes: '66661' };

/** A finished game. A category that `rolls` omits is scored with 12346, which makes 32 points on a whole card. */
const createGame = (rolls, overrides = {}) =>
  createTestRecord(
    rules,
    rules.categories.flatMap(({ id }) => createTurn(rolls[id] ?? '12346', id)),
    { updatedAt: 2, ...overrides },
  );

async function renderHighlight(record, earlierRecords = []) {
  const games = earlierRecords.map((game, index) => ({
    ...game,
    id: `earlier-${index}`,
    seed: 10 + index,
    updatedAt: 1,
  }));
  if (games.length > 0) await importBackup(createBackupFile(...games));
  saveActiveGame(record.id, record);
  renderLocalized(<ResultHighlight game={getActiveGame()} />);
  return (await screen.findByText('★', {}, { timeout: 5000 })).parentElement.textContent.replace('★ ', '');
}

beforeEach(() => {
  switchDevice();
  updateSettings({ coach: 'off' });
});

test.each([
  ['Best turn: 16 in Chance', {}, {}],
  ['The bonus: +50', BONUS_ROLLS, {}],
  ['Best turn: 50 in Yatzy', { ...BONUS_ROLLS, yatzy: '22222' }, {}],
  ['You beat 30 by 2', {}, { target: 30 }],
  ['Best turn: 16 in Chance', {}, { target: 32 }],
])('a first game has the highlight “%s” (%#)', async (expectedText, rolls, overrides) => {
  expect(await renderHighlight(createGame(rolls, overrides))).toBe(expectedText);
});

test.each([
  ['Personal best, by 14!', {}],
  ['Best turn: 30 in Chance', { chance: '66666' }],
])('46 points after a game with other rolls have the highlight “%s”', async (expectedText, earlierRolls) => {
  expect(await renderHighlight(createGame({ chance: '66666' }), [createGame(earlierRolls)])).toBe(expectedText);
});

test.each([
  ['You beat the perfect bot by 1', '12356', {}],
  ['Best turn: 50 in Yatzy', '12346', {}],
  ['Best turn: 50 in Yatzy', '12356', { replayed: true }],
])(
  'with the coach on, a score near the perfect bot’s has the highlight “%s” (%#)',
  async (expectedText, chance, overrides) => {
    updateSettings({ coach: 'request' });
    // 100 points with a Chance of 16.
    expect(await renderHighlight(createGame({ yatzy: '22222', sixes: '66661', chance }, overrides))).toBe(expectedText);
  },
);

test.each([
  ['2-day streak', -1],
  ['Best turn: 16 in Chance', -2],
])('today’s game has the highlight “%s” after a daily game at day offset %i', async (expectedText, dayOffset) => {
  const createDailyGame = (date) => createGame({}, { daily: date, playedOn: date });
  const earlierGame = createDailyGame(addDays(getToday(), dayOffset));
  expect(await renderHighlight(createDailyGame(getToday()), [earlierGame])).toBe(expectedText);
});

test.each([
  ['Best turn: 30 in Chance', '66666', '12346'],
  ['You · Best turn: 16 in Chance', '12346', '66666'],
])('against a bot, the highlight “%s” has a name only under the bot’s win', async (expectedText, ...chanceRolls) => {
  const log = rules.categories.flatMap(({ id }) =>
    chanceRolls.flatMap((roll) => createTurn(id === 'chance' ? roll : '12346', id)),
  );
  const seats = [
    { name: '', id: 'owner' },
    { name: '', bot: 'easy' },
  ];
  expect(await renderHighlight(createTestRecord(rules, log, { seats }))).toBe(expectedText);
});
