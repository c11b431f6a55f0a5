import { describe, expect, test } from 'vitest';
import { REFERENCE_POSITIONS } from '../../testing/reference-positions.ts';
import { toDice } from '../../testing/games.ts';
import { getRules, previews } from '../index.ts';
import { getJokerExtra } from './legal-scores.ts';
import { assertPosition } from './assert-position.ts';
import { getLegalMoves, getMoveKey } from './position.ts';

const getPointsByCategory = (rules, position) =>
  Object.fromEntries(previews(rules, position).map(({ category, points }) => [category, points]));

test('previews and legal moves agree with the reference solver', () => {
  expect(REFERENCE_POSITIONS).toHaveLength(401);
  for (const { rules, position, points, expected } of REFERENCE_POSITIONS) {
    expect(getPointsByCategory(rules, position)).toEqual(points);
    expect(getLegalMoves(rules, position).map(getMoveKey).sort()).toEqual(Object.keys(expected).sort());
  }
});

describe('a joker', () => {
  const scoreJoker = (kind, card) =>
    getPointsByCategory(getRules('yahtzee', { joker: kind }), { card, dice: toDice('44444') });
  const filledLowerCategories = {
    'three-of-a-kind': 0,
    'four-of-a-kind': 0,
    'full-house': 0,
    'small-straight': 0,
    'large-straight': 0,
  };

  test('is forced into its upper category, then a lower one, then a zero', () => {
    expect(scoreJoker('forced', { yahtzee: 0 })).toEqual({ fours: 20 });
    expect(Object.values(scoreJoker('forced', { yahtzee: 50, fours: 8 }))).toEqual([20, 20, 25, 30, 40, 20]);
    expect(Object.values(scoreJoker('forced', { yahtzee: 50, fours: 8, chance: 9, ...filledLowerCategories }))).toEqual(
      [0, 0, 0, 0, 0],
    );
  });

  test('when free pays in full only once its upper category is filled', () => {
    expect(scoreJoker('free', { yahtzee: 50 })).toMatchObject({ ones: 0, fours: 20, 'large-straight': 0 });
    expect(scoreJoker('free', { yahtzee: 50, fours: 8 })).toMatchObject({ ones: 0, 'large-straight': 40 });
    expect(scoreJoker('none', { yahtzee: 50, fours: 8 })).toMatchObject({ 'large-straight': 0 });
  });

  test.each([
    ['forced', 50, 100],
    ['free', 50, 100],
    ['forced', 0, 0],
    ['none', 50, 0],
  ])('that is %s, with %i in Yahtzee, earns %i', (kind, yahtzee, extra) => {
    expect(getJokerExtra(getRules('yahtzee', { joker: kind }), { yahtzee }, toDice('44444'))).toBe(extra);
  });
});

test.each([
  ['yahtzee', { card: { tower: 0 } }, 'Unknown category “tower”'],
  ['yahtzee', { card: { twos: 3 } }, 'Twos cannot hold 3'],
  ['yahtzee', { card: { yahtzee: null } }, 'holds 0 or 50'],
  ['yahtzee', { card: { twos: null } }, 'Give the upper sum'],
  ['yahtzee', { card: { twos: null }, upperSum: 5 }, 'Twos cannot add up to it'],
  ['yahtzee', { extraBonus: 100 }, 'extra bonus of 100'],
  ['yahtzee', { throwsLeft: 3 }, 'must be 0 to 2, not 3'],
  ['yahtzee', { dice: [], throwsLeft: 2 }, 'must be 3, not 2'],
  ['yahtzee', { card: null }, 'The card must be an object'],
  ['maxi', { dice: toDice('123456'), card: { ones: 0 }, throwsLeft: 6 }, 'in round 2, throws left must be 0 to 5'],
  ['maxi', {}, 'needs 6 dice'],
])('%s rejects the position %j', (id, change, message) => {
  expect(() => assertPosition(getRules(id), { card: {}, dice: toDice('12345'), throwsLeft: 0, ...change })).toThrow(
    message,
  );
});
