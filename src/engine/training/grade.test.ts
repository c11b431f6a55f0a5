import { expect, test } from 'vitest';
import { createTestRecord } from '../../testing/games.ts';
import { getRules, listVariants } from '../rules/rules.ts';
import { gradeReview } from './grade.ts';

const createStep = (round, pointCost) => ({
  round,
  decision: { basis: 'points', pointCost, isMistake: pointCost > 0 },
});

const gradeCost = (cost, overrides = {}, rules = getRules('yahtzee')) =>
  gradeReview(createTestRecord(rules, [], overrides), { cost, steps: [{}, createStep(1, 0), createStep(1, cost)] });

test.each([
  [0, 'A+'],
  [5, 'A'],
  // The medium bot loses 18 points, and half of that is the limit of an A.
  [9, 'A'],
  [10, 'B'],
  [15, 'B'],
  [25, 'C'],
  [50, 'D'],
  [70, 'E'],
])('a cost of %i in Yahtzee is grade %s', (cost, letter) => {
  expect(gradeCost(cost)).toMatchObject({ letter, decisionCount: 2, bestMoveCount: cost ? 1 : 2 });
});

test.each(listVariants())('$key has ordered bot losses', (rules) => {
  const { medium, easy } = gradeCost(1, {}, rules).botLosses;
  expect(medium).toBeGreaterThan(0);
  expect(easy).toBeGreaterThan(medium);
});

test('real dice get no letter, and a start position scales the bot losses', () => {
  expect(gradeCost(5, { dice: 'real' }).letter).toBeUndefined();
  const { botLosses } = gradeCost(5, { start: { card: { ones: 1 } } });
  expect(botLosses.easy).toBeCloseTo((gradeCost(5).botLosses.easy * 12) / 13);
});

test('a mistake judged by win probability is graded by its severity, not by its points', () => {
  const steps = [
    createStep(1, 2),
    { round: 2, decision: { basis: 'win', pointCost: 0, winCost: 0.14, isMistake: true } },
  ];
  expect(gradeReview(createTestRecord(getRules('yahtzee'), []), { cost: 2, steps })).toMatchObject({
    letter: 'C',
    cost: 2,
    winCost: 0.14,
    severity: expect.closeTo(22),
  });
});
