import { memoizeByObject } from './memoize.ts';
import { isCategoryOpen, type Card } from './card.ts';
import type { Category } from './categories.ts';
import type { Rules } from './rules.ts';
import { createEngineError } from './errors.ts';

const normalizeName = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const getSpellings = memoizeByObject(({ name, shorthand, otherNames }: Category) =>
  [name, shorthand, ...otherNames].map(normalizeName),
);

/** The category that an id, name, shorthand or other spelling means; of repeated categories, the first open on `card`. */
export function matchCategoryName(rules: Rules, text: string, card: Card) {
  const normalizedText = normalizeName(text);
  const match = rules.categories.find((category) => getSpellings(category).includes(normalizedText));
  const candidates = rules.categories.filter(({ id, repeats }) => match && (repeats ?? id) === match.id);
  return candidates.find(({ id }) => isCategoryOpen(card, id)) ?? match;
}

/** Like `matchCategoryName`, but throws if `rules` has no such category. */
export function findCategory(rules: Rules, text: string, card: Card = {}): Category {
  if (typeof text !== 'string') throw new TypeError(`A category must be a name, not ${String(text)}.`);
  const category = matchCategoryName(rules, text, card);
  if (category) return category;
  throw createEngineError(
    { code: 'UNKNOWN_CATEGORY', text: text.trim(), ruleSetId: rules.id },
    `Unknown category “${text.trim()}” in ${rules.name}.`,
  );
}

/** The open categories with a spelling that has the prefix `text`. */
export const suggestCategories = (rules: Rules, text: string, card: Card) =>
  rules.categories.filter(
    (category) =>
      isCategoryOpen(card, category.id) && getSpellings(category).some((name) => name.startsWith(normalizeName(text))),
  );
