import { expect, test } from 'vitest';
import { detectLocale } from './locales.ts';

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
