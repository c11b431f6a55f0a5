import { expect, test } from 'vitest';
import { computeTotals } from './card.ts';
import { listVariants, getRules } from './rules.ts';

test.each([
  ['yahtzee', {}, 5, 13],
  ['yatzy', {}, 5, 15],
  ['maxi', {}, 6, 20],
  ['simple', {}, 5, 15],
  ['kata', {}, 5, 13],
  ['kata', { threeYatzys: true }, 5, 15],
])('%s %j has %i dice and %i categories', (id, options, diceCount, categories) => {
  expect(getRules(id, options).diceCount).toBe(diceCount);
  expect(getRules(id, options).categories).toHaveLength(categories);
});

test('the key lists the non-default options, sorted by name', () => {
  expect(getRules('yahtzee', { joker: 'forced' }).key).toBe('yahtzee');
  expect(getRules('yahtzee', { joker: 'free' }).key).toBe('yahtzee?joker=free');
  expect(getRules('yatzy', { fourAsTwoPairs: true, fiveAsFullHouse: true }).key).toBe(
    'yatzy?fiveAsFullHouse=true&fourAsTwoPairs=true',
  );
});

test('every variant has a unique title', () => {
  expect(new Set(listVariants().map(({ title }) => title)).size).toBe(15);
});

test.each([
  ['poker', {}, 'Unknown rule set “poker”'],
  ['toString', {}, 'Unknown rule set'],
  ['yatzy', { joker: 'free' }, 'no option “joker”'],
  ['yahtzee', { joker: 'wild' }, 'cannot be "wild"'],
])('rejects %s %j', (id, options, message) => {
  expect(() => getRules(id, options)).toThrow(message);
});

test.each([
  ['yahtzee', {}, 63, 35],
  ['yatzy', {}, 63, 50],
  ['maxi', {}, 84, 100],
  ['maxi', { edition: 'finnish' }, 75, 50],
  ['kata', { upperBonus: true }, 64, 35],
])('the bonus of %s %j starts at %i and is %i', (id, options, upperSum, bonus) => {
  expect(computeTotals(getRules(id, options), { card: {}, upperSum }).bonus).toBe(bonus);
  expect(computeTotals(getRules(id, options), { card: {}, upperSum: upperSum - 1 }).bonus).toBe(0);
});

test('only Maxi keeps its bonus out of the running total', () => {
  const card = { fours: 20, fives: 25, sixes: 30, threes: 9 };
  expect(computeTotals(getRules('maxi'), { card })).toMatchObject({ running: 84, total: 184 });
  expect(computeTotals(getRules('yatzy'), { card })).toMatchObject({ running: 134, total: 134 });
});
