import { expect, test } from 'vitest';
import { assertSheet } from './assert-position.ts';
import { computeBonusProgress, computeTotals } from './card.ts';
import { getRules } from './rules.ts';

test.each([
  [{ ones: 4 }, { pace: 1, isMissed: false }],
  // Only ones are open, and five of them add 5 to 58 or to 57.
  [
    { twos: 4, threes: 9, fours: 12, fives: 15, sixes: 18 },
    { pace: -2, isMissed: false },
  ],
  [
    { twos: 6, threes: 6, fours: 12, fives: 15, sixes: 18 },
    { pace: -3, isMissed: true },
  ],
])('the progress of %j towards 63 is %j', (card, expected) => {
  expect(computeBonusProgress({ card }, 63, 5)).toMatchObject(expected);
});

test.each([
  ['yatzy', { total: 125, running: 125 }],
  ['maxi', { total: 125, running: 75 }],
])('in %s, an upper sum of 75 with a bonus of 50 has the totals %j', (id, expected) => {
  const rules = getRules(id, id === 'maxi' ? { edition: 'finnish' } : {});
  expect(computeTotals(rules, { card: { fours: 20, fives: 25, sixes: 30 } })).toMatchObject(expected);
});

test('the roll that fills Yahtzee earns no extra bonus', () => {
  const assertExtraBonus = (extraBonus) =>
    assertSheet(getRules('yahtzee'), { card: { yahtzee: 50, ones: 5 }, extraBonus });
  expect(() => assertExtraBonus(100)).not.toThrow();
  expect(() => assertExtraBonus(200)).toThrow('extra bonus of 200');
});
