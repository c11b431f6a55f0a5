import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { activateTestLocale } from '../testing/locale.ts';
import { formatConjunction, formatList, formatOdds, formatTenths } from './formatters.ts';

test.each([
  [0, 'no chance'],
  [1e-6, 'almost no chance'],
  [1 / 1296, '1 in 1296'],
  [0.093, '1 in 11'],
  [1 / 6, '1 in 6'],
  [11 / 36, '3 in 10'],
  [0.518, '1 in 2'],
  [0.61, '3 in 5'],
  [5 / 6, '5 in 6'],
  [1 - 1e-6, 'almost certain'],
  [1 - 1e-12, 'certain'],
])('formatOdds(%d) is “%s”', (probability, expectedText) => {
  expect(formatOdds(probability)).toBe(expectedText);
});

test('in German, formatList adds no conjunction and formatConjunction does', async () => {
  await activateTestLocale('de');
  expect(formatList(['Dreier', '3 Punkte'])).toBe('Dreier, 3 Punkte');
  expect(formatList([1, 2, 3])).toBe('1, 2, 3');
  expect(formatConjunction([1, 2, 3])).toBe('1, 2 und 3');
});

test('a decimal follows the region of the format locale', async () => {
  await activateTestLocale('de');
  expect(formatTenths(1.5)).toBe('1,5');
  i18n.activate('de', ['de-CH']);
  expect(formatTenths(1.5)).toBe('1.5');
});
