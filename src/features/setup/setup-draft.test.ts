import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PLAYERS } from '../../engine/game/seats.ts';
import { MAX_NAME_LENGTH } from '../../engine/game/record.ts';
import { getSeatName } from '../../components/players.tsx';
import { createSetupDraft, identifySeats, numberRepeatedNames } from './setup-draft.ts';

const resolveNames = (names) =>
  numberRepeatedNames({ dice: 'virtual', seats: names.map((name, index) => ({ name, number: index + 1 })) }).map(
    getSeatName,
  );

test.each(['Medium bot', 'Mittlerer Bot', 'Keskitason botti'])(
  'a stored “%s” is named after the level that it is given',
  (name) => {
    const draft = createSetupDraft({ dice: 'virtual', seats: [{ name: 'You' }, { name, bot: 'medium' }] });
    const seats = draft.seats.with(1, { ...draft.seats[1], bot: 'perfect' });
    expect(numberRepeatedNames({ ...draft, seats }).map(getSeatName)).toEqual(['You', 'Ace']);
  },
);

test('a typed name means the person who last played under it', () => {
  const games = [{ players: [{ name: 'Bob', id: 'name:bo' }] }];
  const identify = (...names) =>
    identifySeats(
      names.map((name) => ({ name })),
      games,
    ).map(({ id }) => id);
  expect(identify('BOB', 'Cy')).toEqual(['name:bo', 'name:cy']);
  expect(new Set(identify('Bob', 'Bo')).size).toBe(2);
});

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
