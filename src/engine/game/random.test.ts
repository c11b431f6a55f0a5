import { expect, test } from 'vitest';
import { computeDailySeed, generateFaces } from './random.ts';

const generateFirstThrow = (seed, count) => generateFaces({ seed, player: 0, round: 1, throwNumber: 1 }, count);

test('the generator is frozen, because shared links depend on it', () => {
  expect(generateFirstThrow(7, 6).join('')).toMatchInlineSnapshot(`"242435"`);
  expect(generateFaces({ seed: 2 ** 40, player: 5, round: 20, throwNumber: 14 }, 6).join('')).toMatchInlineSnapshot(
    `"613534"`,
  );
  expect(computeDailySeed('maxi', '2027-01-04')).toMatchInlineSnapshot(`3323406291`);
});

test('fewer dice take the first draws of the same throw', () => {
  expect(generateFirstThrow(7, 2)).toEqual(generateFirstThrow(7, 6).slice(0, 2));
});
