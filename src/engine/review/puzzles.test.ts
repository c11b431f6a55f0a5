import { expect, test } from 'vitest';
import { getRules } from '../rules/rules.ts';
import { gradePuzzleMove, selectPuzzles } from './puzzles.ts';

const createScoreMove = (category) => ({ kind: 'score', category });
const pointMoves = Object.entries({ fours: 200, twos: 199.5, chance: 190 }).map(([category, expected]) => ({
  move: createScoreMove(category),
  expected,
}));
const ranking = { method: 'points', moves: pointMoves };

test.each([
  ['yatzy', 'fours', { code: 'CORRECT' }],
  ['yatzy', 'twos', { code: 'MISTAKE', pointCost: 0.5, isPlayedMove: false }],
  ['maxi', 'twos', { code: 'CORRECT' }],
  ['yatzy', 'chance', { code: 'MISTAKE', pointCost: 10, isPlayedMove: true }],
  ['yatzy', 'ones', { code: 'ILLEGAL_MOVE' }],
])('gradePuzzleMove in %s grades %s as %o', (id, category, expected) => {
  expect(gradePuzzleMove(getRules(id), ranking, createScoreMove('chance'), createScoreMove(category))).toMatchObject(
    expected,
  );
});

test.each([
  { costs: [2, 0, 9, 1, 4], expected: [9, 4, 2] },
  { costs: [0, 0.001, 3], expected: [3] },
])('selectPuzzles selects $expected from $costs', ({ costs, expected }) => {
  const steps = [{}, ...costs.map((cost) => ({ decision: { cost, pointCost: cost, isMistake: cost > 0.005 } }))];
  expect(selectPuzzles(steps).map(({ decision }) => decision.cost)).toEqual(expected);
});

test('gradePuzzleMove grades a solved ranking by win probability', () => {
  const moves = ranking.moves.toReversed().map((ranked, index) => ({ ...ranked, winProbability: 0.5 - index / 4 }));
  const gradeCategory = (category) =>
    gradePuzzleMove(
      getRules('yatzy'),
      { method: 'solved', moves },
      createScoreMove('fours'),
      createScoreMove(category),
    );
  expect(gradeCategory('chance')).toEqual({ code: 'CORRECT' });
  expect(gradeCategory('fours')).toMatchObject({ code: 'MISTAKE', basis: 'win', winCost: 0.5, isPlayedMove: true });
});
