import { describe, expect, test } from 'vitest';
import { toDice } from '../../testing/games.ts';
import { getRules, YahtzeeRoll } from '../index.ts';

const parseExamples = (text) =>
  text
    .trim()
    .split('\n')
    .flatMap((line) => {
      const [category, ...pairs] = line.trim().split(/\s+/);
      return pairs.map((pair) => [category, ...pair.split('=')]);
    });

const COMMON_EXAMPLES = `
  fours 11244=8
  twos 23251=4
  ones 33345=0
  chance 11336=14 45561=21
  y 11111=50 11121=0`;

const NORDIC_EXAMPLES = `${COMMON_EXAMPLES}
  one-pair 33344=8 12345=0
  two-pairs 11233=8 33355=16 44445=0
  three-of-a-kind 33345=9 44461=12
  four-of-a-kind 22225=8 33333=12
  small-straight 12345=15 23345=0
  large-straight 23456=20
  full-house 11222=8 44444=0 14444=0`;

const AMERICAN_EXAMPLES = `${COMMON_EXAMPLES}
  three-of-a-kind 33331=13 33345=18 33456=0
  four-of-a-kind 22221=9 22225=13 22255=0
  full-house 11222=25 55566=25 44331=0 44444=0
  small-straight 12342=30 33456=30 11356=0 34466=0
  large-straight 12345=40 23456=40 11356=0`;

const MAXI_EXAMPLES = `
  two-pairs 666612=0 445566=22
  three-of-a-kind 333666=18
  small-straight 123456=15
  three-pairs 114466=22 446666=0
  five-of-a-kind 555551=25 555555=25
  full-straight 123456=21
  hut 556661=28 555666=28 555551=0
  house 222555=21 555555=0
  tower 116666=26 666666=0
  maxi-yahtzee 111111=100`;

describe.each([
  [getRules('simple'), NORDIC_EXAMPLES],
  [getRules('yatzy'), NORDIC_EXAMPLES],
  [getRules('yatzy', { fourAsTwoPairs: true }), 'two-pairs 44445=16 44466=20\nfull-house 44444=0'],
  [getRules('yatzy', { fiveAsFullHouse: true }), 'full-house 44444=20 14444=0\ntwo-pairs 44445=0'],
  [getRules('yahtzee'), AMERICAN_EXAMPLES],
  [getRules('kata'), AMERICAN_EXAMPLES],
  [getRules('maxi'), MAXI_EXAMPLES],
])('$title', (rules, table) => {
  test.each(parseExamples(table))('%s of %s scores %s', (category, faces, points) => {
    expect(new YahtzeeRoll(toDice(faces), rules).score(category)).toBe(Number(points));
  });
});

test.each([
  ['33344', 'full-house'],
  ['12345', 'small-straight'],
  ['11244', 'chance'],
  ['66666', 'yahtzee'],
])('the most points for %s are in %s', (faces, category) => {
  expect(new YahtzeeRoll(toDice(faces)).bestCategory()).toBe(category);
});

test('of three Yatzys, the first is the best', () => {
  expect(new YahtzeeRoll(toDice('22222'), getRules('kata', { threeYatzys: true })).bestCategory()).toBe('yatzy');
});

test.each(['two-pairs', 'two pairs', 'Two Pair', ' TWO_PAIRS ', '2p', 'twopairs'])('parses the name “%s”', (name) => {
  expect(new YahtzeeRoll(toDice('33344')).score(name)).toBe(14);
});

test.each([
  [[1, 2, 3, 4], 'needs 5 dice, not 4'],
  [[1, 2, 3, 4, 5, 6], 'needs 5 dice, not 6'],
  [[1, 2, 3, 4, 7], 'Die 5 is 7'],
  [[0, 2, 3, 4, 5], 'Die 1 is 0'],
  [[1, 2.5, 3, 4, 5], 'not a whole number'],
  [[1, 2, '3', 4, 5], 'Die 3 is not a number'],
  [[1, 2, NaN, 4, 5], 'Die 3 is not a number'],
  [Array(5), 'Die 1 is not a number'],
  ['12345', 'must be an array'],
])('rejects the dice %j', (faces, message) => {
  expect(() => new YahtzeeRoll(faces)).toThrow(message);
});

test.each(['tower', 'constructor', ''])('rejects the category “%s”', (name) => {
  expect(() => new YahtzeeRoll(toDice('12345')).score(name)).toThrow(`Unknown category “${name}”`);
});
