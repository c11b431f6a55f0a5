import { expect, test } from 'vitest';
import { getRules } from '../index.ts';
import { matchCategoryText } from './category-input.ts';

const LABELS = { 'full-house': 'Kåk', ones: 'Ettor', hut: 'Hytte' };

test.each([
  [' ', undefined, undefined],
  ['ls', 'large-straight', undefined],
  ['lar', 'large-straight', undefined],
  ['KÅK', 'full-house', undefined],
  ['kå', 'full-house', undefined],
  ['ettor', 'ones', 'CATEGORY_FILLED'],
  ['t', undefined, undefined],
  ['hytte', undefined, 'UNKNOWN_CATEGORY'],
])('matchCategoryText resolves "%s" to category %s and error %s', (text, expectedCategory, expectedCode) => {
  const { category, error } = matchCategoryText(getRules('yatzy'), { ones: 5 }, text, (id) => [LABELS[id] ?? id]);
  expect([category, error?.code]).toEqual([expectedCategory, expectedCode]);
});

test('an ambiguous prefix yields the open categories that it matches, in card order', () => {
  expect(matchCategoryText(getRules('yatzy'), { twos: 10 }, 't', (id) => [id])).toEqual({
    candidates: ['threes', 'two-pairs', 'three-of-a-kind'],
  });
});

test.each([
  ['kåk', 'full-house'],
  ['KAK', 'full-house'],
  ['kaak', 'full-house'],
  ['fuenfer', 'fives'],
  ['funfer', 'fives'],
  ['grosse strasse', 'large-straight'],
  ['triss', 'three-of-a-kind'],
  ['full house', 'full-house'],
  ['fh', 'full-house'],
  ['kniffel', 'yatzy'],
  ['jatsi', 'yatzy'],
])('with translated names, “%s” selects %s', (text, category) => {
  const names = {
    'full-house': ['Kåk'],
    fives: ['Fünfer'],
    'large-straight': ['Große Straße'],
    'three-of-a-kind': ['Tretal', 'triss'],
  };
  expect(matchCategoryText(getRules('yatzy'), {}, text, (id) => names[id] ?? [id])).toEqual({ category });
});
