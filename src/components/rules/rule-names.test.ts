import { expect, test } from 'vitest';
import { listVariants } from '../../engine/rules/rules.ts';
import { getCategoryLabel, getVariantTitle } from './rule-names.ts';

test.each(listVariants())('the English messages of $key equal the names in the library', (rules) => {
  expect(getVariantTitle(rules)).toBe(rules.title);
  expect(rules.categories.map(({ id }) => getCategoryLabel(id))).toEqual(rules.categories.map(({ name }) => name));
});
