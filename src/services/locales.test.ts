import { expect, test } from 'vitest';
import { detectLocale, findFormatLocale } from './locales.ts';

test.each([
  [['sv-FI', 'en'], 'sv'],
  [['fr', 'de-AT'], 'de'],
  [['en-US', 'da'], 'en'],
  [['no'], 'nb'],
  [['nn-NO'], 'nb'],
  [['ja'], 'en'],
  [[], 'en'],
])('the languages %j select %s', (languages, locale) => {
  expect(detectLocale(languages)).toBe(locale);
});

test.each([
  ['de', ['de-CH', 'de-DE'], 'de-CH'],
  ['de', ['en-US', 'de', 'de-at'], 'de-AT'],
  ['de', ['en-US'], 'de'],
  ['en', ['en-US'], 'en-US'],
  ['en', ['en', 'sv-SE'], 'en-GB'],
  ['nb', ['no-NO'], 'nb-NO'],
  ['sv', ['sv-Latn-FI'], 'sv-FI'],
])('%s with the languages %j is formatted as %s', (locale, languages, expectedLocale) => {
  expect(findFormatLocale(locale, languages)).toBe(expectedLocale);
});
