import { expect, test } from 'vitest';
import { findDieIndices } from '../../engine/rules/dice.ts';
import { captureResult } from '../../services/errors.ts';
import { createStorageError } from '../../services/storage/errors.ts';
import { formatError } from './format-error.ts';

test.each([
  [[6], 'There is no 6 on the table.'],
  [[1, 1], 'There is only one 1 on the table.'],
  [[2, 2, 2], 'There are only 2 2s on the table.'],
])('holding %j from 12234 reports "%s"', (faces, expectedMessage) => {
  expect(formatError(captureResult(() => findDieIndices([1, 2, 2, 3, 4], faces)).error)).toBe(expectedMessage);
});

test('nested causes are formatted', () => {
  const error = { code: 'POINTS_NOT_POSSIBLE', category: 'twos', points: 1, isJoker: false };
  const cause = { code: 'RECORD_ILLEGAL_ACTION', actionIndex: 2, error };
  expect(formatError(createStorageError({ code: 'GAME_UNREADABLE', cause }))).toBe(
    'That game has been set aside. Action 3 is impossible. Twos cannot take 1 point.',
  );
});

test.each([
  [new TypeError('Failed to fetch dynamically imported module: a.js'), 'Something went wrong.'],
  [new TypeError('x is not a function'), 'Something went wrong.'],
  [undefined, 'Something went wrong.'],
])('an error without a code (%s) gets a fixed message', (error, expectedMessage) => {
  expect(formatError(error)).toBe(expectedMessage);
});
