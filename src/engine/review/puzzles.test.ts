import { expect, test } from 'vitest';
import { getRules } from '../rules/rules.ts';
import { summarizeReview } from './player-analysis.ts';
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

test('summarizeReview orders and sums mistakes by severity', () => {
  const steps = [
    { basis: 'points', pointCost: 5, cost: 5, theme: 'straights' },
    { basis: 'win', pointCost: 0, cost: 0, winCost: 0.14, theme: 'playing-to-win' },
    { basis: 'win', pointCost: 9, cost: 9, winCost: 0.0035, theme: 'straights' },
  ].map((decision, index) => ({ index, decision: { ...decision, isMistake: true } }));
  expect(summarizeReview({ cost: 14, steps })).toMatchObject({
    severity: 25.5,
    severityByTheme: { straights: 5.5, 'playing-to-win': 20 },
    mistakes: [
      { actionIndex: 1, severity: 20 },
      { actionIndex: 0, severity: 5 },
      { actionIndex: 2, severity: 0.5 },
    ],
  });
});
