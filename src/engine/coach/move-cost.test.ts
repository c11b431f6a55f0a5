import { expect, test } from 'vitest';
import { getRules } from '../rules/rules.ts';
import { getMistakeSize, getSeverity, isMistake } from './move-cost.ts';

test.each([
  ['yatzy', 0.004, false],
  ['yatzy', 0.006, true],
  ['maxi', 0.59, false],
  ['maxi', 0.61, true],
])('in %s, isMistake of a cost of %d is %s', (id, cost, expected) => {
  expect(isMistake(getRules(id), cost)).toBe(expected);
});

test.each([
  [1.49, 'slip'],
  [1.51, 'mistake'],
  [7.49, 'mistake'],
  [7.51, 'blunder'],
])('a severity of %d is a %s, as its rounded value implies', (severity, expected) => {
  expect(getMistakeSize(severity)).toBe(expected);
});

test('0.7% of win probability is as severe as one point', () => {
  expect(getSeverity({ basis: 'win', winCost: 0.021, pointCost: 0 })).toBeCloseTo(3);
});
