import { expect, test } from 'vitest';
import { reviewGame } from '../../../engine/review/review.ts';
import { parseRecord } from '../../../engine/game/parse-record.ts';
import { getRules } from '../../../engine/index.ts';
import { summarizeGame } from '../../../engine/statistics/summary.ts';
import { getCoach } from '../../../testing/coaches.ts';
import { createSeats, createTestRecord, createThrow, createTurn, generateRandomGame } from '../../../testing/games.ts';
import { computeTally, createRematchSetup } from './rematch.ts';
import { getPlayerResults } from '../../../engine/statistics/results.ts';

const rules = getRules('kata');
const HOUR_MS = 3_600_000;

/** Player 1 leads and leaves in mid-turn. Cy joins late and beats Player 2. */
function createGame(id: string, updatedAt: number, name = 'Cy') {
  const log = [
    ...createTurn('66666', 'yatzy'),
    ...createTurn('11223', 'ones'),
    createThrow('12345'),
    { kind: 'join', seat: { name } },
    { kind: 'leave', player: 0 },
    ...createTurn('12345', 'ones'),
    ...rules.categories.slice(1).flatMap(({ id }) => [...createTurn('11223', id), ...createTurn('12345', id)]),
  ];
  return { key: id, ...parseRecord(createTestRecord(rules, log, { id, updatedAt, seats: createSeats(2) })) };
}

test('a player who left is in neither the statistics nor the rematch', () => {
  const game = createGame('a', 0);
  expect(getPlayerResults([summarizeGame(game)]).map(({ id }) => id)).toEqual(['seat:2', 'name:cy']);
});

test('a rematch passes the first turn on, and each player keeps their number, which sets the colour', () => {
  expect(createRematchSetup(createGame('a', 0)).seats).toEqual([
    { name: 'Cy', number: 3 },
    { name: '', number: 2 },
  ]);
});

test.each([
  ['stops at a long gap', createGame('c', 0), 2],
  ['continues when a player is replaced', createGame('c', 7.5 * HOUR_MS, 'Di'), 3],
  [
    'skips a game of other players',
    { key: 'c', ...parseRecord({ ...generateRandomGame(rules, 1), updatedAt: 7.5 * HOUR_MS }) },
    2,
  ],
])('the tally %s', (_, earlierGame, gameCount) => {
  const games = [createGame('a', 9 * HOUR_MS), createGame('b', 8 * HOUR_MS), earlierGame].map(summarizeGame);
  expect(computeTally(games[0], games)).toEqual({ gameCount, winCounts: [0, 0, 2] });
});

test('a review accounts for the scores of the final players', async () => {
  const reviews = await reviewGame(await getCoach(rules), createGame('a', 0).record);
  for (const { par, luck, cost, sacrifice, score } of reviews.slice(1))
    expect(par + luck - cost - sacrifice).toBeCloseTo(score, 2);
  expect(reviews[2].winHistory.samples.at(-1).probabilities).toEqual([0, 0, 1]);
}, 60_000);

test('the tally continues across a rename', () => {
  const renameSeat = (record) => ({
    ...record,
    log: [...record.log, { kind: 'rename', player: 1, name: 'Bob', id: 'seat:2' }],
  });
  const lastRecord = createGame('a', 9 * HOUR_MS).record;
  const games = [
    { ...lastRecord, seats: lastRecord.seats.with(1, { name: 'Bob', id: 'seat:2' }) },
    renameSeat(createGame('b', 8 * HOUR_MS).record),
    createGame('c', 7 * HOUR_MS).record,
  ].map((record) => summarizeGame({ key: record.id, ...parseRecord(record) }));
  expect(computeTally(games[0], games)).toEqual({ gameCount: 3, winCounts: [0, 0, 3] });
});
