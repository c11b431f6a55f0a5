import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWinners } from '../../../engine/game/game-state.ts';
import { replayToEnd } from '../../../engine/game/replay.ts';
import type { GameSummary } from '../../../engine/statistics/summary.ts';
import { anyGame } from '../../../testing/games.ts';
import { findPersonalBest, listPlacings } from './results.ts';

const createSummary = (id: string, score: number, overrides: Partial<GameSummary> = {}) =>
  ({ id, updatedAt: 1, variantKey: 'yatzy', players: [{ id: 'ada', score }], ...overrides }) as GameSummary;

test.each<[string, Partial<GameSummary>, Partial<GameSummary>, number | undefined]>([
  ['a lower earlier score', {}, {}, 10],
  ['an equal earlier score', {}, { players: [{ id: 'ada', score: 200 }] }, undefined],
  ['a replay', { exclusion: 'replay' }, {}, undefined],
  ['only another variant', {}, { variantKey: 'maxi' }, undefined],
  ['only another player', {}, { players: [{ id: 'bo', score: 190 }] }, undefined],
  ['only a later game', {}, { updatedAt: 2 }, undefined],
  ['only a helped game', {}, { helped: true }, undefined],
  ['a bot', { players: [{ id: 'ada', score: 200, bot: 'easy' }] }, {}, undefined],
])('findPersonalBest with %s', (_, overrides, otherOverrides, expectedMargin) => {
  const game = createSummary('current', 200, overrides);
  expect(findPersonalBest(game, [game, createSummary('other', 190, otherOverrides)])?.margin).toBe(expectedMargin);
});

test('placings descend by score, and rank 1 holds exactly the winners', async () => {
  await fc.assert(
    fc.property(anyGame(), (record) => {
      const state = replayToEnd(record);
      const placings = listPlacings(state);
      const scores = placings.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(placings.filter(({ rank }) => rank === 1).map(({ player }) => player)).toEqual(findWinners(state));
    }),
    { seed: 1, numRuns: 15 },
  );
});
