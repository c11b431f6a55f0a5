import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { getRules } from '../../engine/rules/rules.ts';
import { assessGames } from '../../engine/statistics/counting.ts';
import { getPlayerResults } from '../../engine/statistics/results.ts';
import { summarizeGame } from '../../engine/statistics/summary.ts';
import { addMonths, listWeeks } from '../../services/calendar.ts';
import { computeStreak } from '../../services/daily.ts';
import { generateRandomGame } from '../../testing/games.ts';
import { computeCardTotals } from './categories-panel.tsx';
import { listGroups, listOpponentRecords, suggestStrongerBot } from './opponents.ts';

const kata = getRules('kata');

const createSummary = (seed: number, playerCount = 1, overrides = {}) =>
  summarizeGame({
    key: `game-${seed}`,
    ...parseRecord({ ...generateRandomGame(kata, seed, playerCount), ...overrides }),
  });

test('head-to-head records are symmetric, and category sums add up to the scores', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.nat(), { minLength: 2, maxLength: 4 }), (seeds) => {
      const results = Map.groupBy(
        getPlayerResults(seeds.map((seed) => createSummary(seed, 3))),
        ({ number }) => number,
      );
      const [firstResults, secondResults] = [results.get(1), results.get(2)];
      const [first, second] = [listOpponentRecords(firstResults)[0]!, listOpponentRecords(secondResults)[0]!];
      expect([first.winCount, first.lossCount]).toEqual([second.lossCount, second.winCount]);
      expect(first.winCount + first.lossCount + first.tieCount).toBe(seeds.length);
      expect(listGroups(firstResults)).toMatchObject([{ gameCount: seeds.length, standings: { length: 3 } }]);
      expect(computeCardTotals(kata, firstResults).categorySums.reduce((a, b) => a + b)).toBe(
        firstResults.reduce((sum, { score }) => sum + score, 0),
      );
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('each game that does not count has its reason', () => {
  const game = { ...createSummary(1), finishedAt: 1 };
  const games = [
    { ...game, id: 'a', replayed: true },
    { ...game, id: 'b', isUnranked: true },
    { ...game, key: 'later-fork', finishedAt: 2 },
    { ...game, id: 'c', isReply: true },
    game,
  ];
  expect(assessGames(games).map(({ exclusion }) => exclusion)).toEqual([
    'replay',
    'unranked',
    'fork',
    'copy',
    undefined,
  ]);
  expect(getPlayerResults(assessGames(games))).toMatchObject([{ game: { key: game.key, id: game.id } }]);
});

test.each([
  [6, 10, false, 'medium'],
  [5, 10, false, undefined],
  [9, 9, false, undefined],
  [10, 10, true, undefined],
])('%i wins in %i games with helped=%s suggest %s', (winCount, gameCount, helped, expectedLevel) => {
  const games = Array.from({ length: gameCount }, (_, index) => ({
    ...createSummary(index, 1, { helped }),
    players: [
      { id: 'owner', score: 0, isWinner: index < winCount },
      { id: 'bot:easy', bot: 'easy', score: 0, isWinner: index >= winCount },
    ],
  }));
  expect(suggestStrongerBot(getPlayerResults(games))?.nextLevel).toBe(expectedLevel);
});

test('the streak lasts until the end of the next day, and excludes a date played late', () => {
  const games = [
    ['2027-03-01', '2027-03-01'],
    ['2027-02-28', '2027-02-28'],
    ['2027-02-27', '2027-02-28'],
  ].map(([daily, startDate], seed) => createSummary(seed, 1, { daily, playedOn: startDate }));
  expect(['2027-03-01', '2027-03-02', '2027-03-03'].map((today) => computeStreak(games, today))).toEqual([2, 2, 0]);
});

test.each([
  ['2027-03-01T23:30-05:00', 1],
  ['2027-03-01T00:30+13:00', 1],
  ['2027-03-02T13:00Z', 0],
])('a record without playedOn that began at %s makes a streak of %i in any time zone', (time, expectedStreak) => {
  const game = createSummary(1, 1, { daily: '2027-03-01', startedAt: Date.parse(time) });
  expect(computeStreak([game], '2027-03-02')).toBe(expectedStreak);
});

test('listWeeks covers a month from Monday to Sunday', () => {
  const dates = listWeeks(addMonths('2027-02', -1)).flat();
  expect([dates[0], dates.at(-1), dates.length]).toEqual(['2026-12-28', '2027-01-31', 35]);
});

test.each([
  { names: ['You', 'Bo'], expectedIds: ['owner', 'name:bo'] },
  { names: ['Bo', 'ADA'], expectedIds: ['name:bo', 'owner'] },
  { names: ['You', 'Ada'], expectedIds: ['owner', 'name:ada'] },
  { names: ['Cy', 'Bo'], expectedIds: ['name:cy', 'name:bo'] },
])('with the owner Ada, the stored names $names are $expectedIds', ({ names, expectedIds }) => {
  const [game] = assessGames([createSummary(1, 2, { seats: names.map((name) => ({ name })) })], ['name:ada']);
  expect(game.players.map(({ id }) => id)).toEqual(expectedIds);
});
