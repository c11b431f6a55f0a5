import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PLAYERS } from '../../engine/game/seats.ts';
import { MAX_NAME_LENGTH } from '../../engine/game/record.ts';
import { resolveSeats } from './setup-draft.ts';

const formatName = ({ bot, seatNumber }) => [bot ?? 'Player', seatNumber].join(' ').trim();

const resolveNames = (names) =>
  resolveSeats({ dice: 'virtual', seats: names.map((name) => ({ name })) }, formatName).map(({ name }) => name);

test('a repeated name gets the lowest unused number', () => {
  expect(resolveNames(['', 'Ada', 'ada ', 'Ada 2', ''])).toEqual(['You', 'Ada', 'ada 3', 'Ada 2', 'Player 5']);
});

test('resolved names are distinct, well-formed and within MAX_NAME_LENGTH', async () => {
  const longNames = ['x'.repeat(MAX_NAME_LENGTH), `x${'🎲'.repeat(MAX_NAME_LENGTH / 2 - 1)}`];
  const nameArbitrary = fc.constantFrom('', 'You', 'Ada', 'ADA', 'Ada 2', 'Player 2', ...longNames);
  await fc.assert(
    fc.property(fc.array(nameArbitrary, { minLength: 1, maxLength: MAX_PLAYERS }), (inputNames) => {
      const names = resolveNames(inputNames);
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(inputNames.length);
      expect(names.filter((name) => name.length > MAX_NAME_LENGTH || !name.isWellFormed())).toEqual([]);
    }),
    { seed: 12 },
  );
});
