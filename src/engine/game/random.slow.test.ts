import { expect, test } from 'vitest';
import { isAllAlike, sumValues } from '../rules/dice.ts';
import { generateFaces } from './random.ts';

const generateFirstThrow = (seed, count) => generateFaces({ seed, player: 0, round: 1, throwNumber: 1 }, count);

function computeChiSquare(cellCount, sampleCount, getCellIndex) {
  const counts = Array(cellCount).fill(0);
  for (let n = 0; n < sampleCount; n++) counts[getCellIndex(n)]++;
  return sumValues(counts.map((count) => (count - sampleCount / cellCount) ** 2 / (sampleCount / cellCount)));
}

const getCellIndex = (faces) => faces.reduce((cell, face) => cell * 6 + face - 1, 0);

// The limits are the 0.1% and 99.9% points of the chi-square distribution.
test('whole rolls from consecutive seeds are uniform', () => {
  const statistic = computeChiSquare(6 ** 5, 100_000, (seed) => getCellIndex(generateFirstThrow(seed, 5)));
  expect(statistic).toBeGreaterThan(7395);
  expect(statistic).toBeLessThan(8166);
});

test.each([
  ['seeds', (n, step) => ({ seed: 3 * n + step })],
  ['throws', (seed, step) => ({ seed, throwNumber: 1 + step })],
  ['rounds', (seed, step) => ({ seed, round: 1 + step })],
  ['players', (seed, step) => ({ seed, player: step })],
])('consecutive %s are independent', (_, getKeyFields) => {
  const rolls = Array.from({ length: 30_000 }, (_, n) =>
    [0, 1, 2].map((step) => generateFaces({ player: 0, round: 1, throwNumber: 1, ...getKeyFields(n, step) }, 6)),
  );
  for (let die = 0; die < 6; die++) {
    expect(computeChiSquare(216, rolls.length, (n) => getCellIndex(rolls[n].map((roll) => roll[die])))).toBeLessThan(
      285,
    );
  }
});

test('consecutive seeds give the expected number of Yahtzees', () => {
  const yahtzeeCount = Array.from({ length: 129_600 }, (_, seed) => generateFirstThrow(seed, 5)).filter(
    isAllAlike,
  ).length;
  expect(Math.abs(yahtzeeCount - 100)).toBeLessThan(33);
});
