import { expect, test } from 'vitest';
import { parseFaces, findDieIndices } from './dice.ts';
import { findCategory } from './names.ts';
import { listVariants, getRules } from './rules.ts';

test.each([
  ['yatzy', 'pair', 'one-pair'],
  ['yatzy', '3 same', 'three-of-a-kind'],
  ['yatzy', 'Aces', 'ones'],
  ['yatzy', 'yahtzee', 'yatzy'],
  ['yahtzee', 'yatzy', 'yahtzee'],
  ['maxi', 'y', 'maxi-yahtzee'],
  ['maxi', 'fh', 'hut'],
  ['maxi', 'house', 'house'],
])('in %s, “%s” means %s', (id, text, category) => {
  expect(findCategory(getRules(id), text).id).toBe(category);
});

test('every id, name and shorthand finds its category', () => {
  for (const rules of listVariants()) {
    for (const { id, name, shorthand, repeats } of rules.categories) {
      expect([id, name, shorthand].map((text) => findCategory(rules, text).id)).toEqual([id, id, repeats ?? id]);
    }
  }
});

test('the shorthand takes the first open Yatzy', () => {
  expect(findCategory(getRules('kata', { threeYatzys: true }), 'y', { yatzy: 0, 'yatzy-3': 50 }).id).toBe('yatzy-2');
});

test.each(['556', '5 5 6', '5,5,6', ' 5, 5; 6\r\n', '[5-5-6]', '５５６'])('parses the faces %j', (text) => {
  expect(parseFaces(text)).toEqual([5, 5, 6]);
});

test('rejects an invalid or unavailable face', () => {
  expect(() => parseFaces('57')).toThrow('“7” is not a face');
  expect(() => findDieIndices([5, 1, 2], [4])).toThrow(
    expect.objectContaining({ detail: { code: 'FACE_NOT_AVAILABLE', face: 4, availableCount: 0 } }),
  );
  expect(() => findDieIndices([5, 1, 2], [5, 5])).toThrow(
    expect.objectContaining({ detail: { code: 'FACE_NOT_AVAILABLE', face: 5, availableCount: 1 } }),
  );
});
