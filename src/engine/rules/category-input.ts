// Resolves the text of the category prompt.
import { getOpenCategories, isCategoryOpen, type Card } from './card.ts';
import type { CategoryId } from './categories.ts';
import type { ActionError, EngineErrorDetail } from './errors.ts';
import { suggestCategories, matchCategoryName } from './names.ts';
import type { Rules } from './rules.ts';

export type CategoryInputError = Extract<
  ActionError | EngineErrorDetail,
  { code: 'CATEGORY_FILLED' | 'UNKNOWN_CATEGORY' }
>;

/** Makes å, aa and a equal, and likewise ä, æ, ö, ø, ü and ß with their plain spellings. Drops case and separators. */
const foldSpelling = (text: string) =>
  text
    .toLowerCase()
    .replace(/[æøß]/g, (letter) => ({ æ: 'a', ø: 'o' })[letter] ?? 'ss')
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(a)a|([aou])e/g, '$1$2');

/**
 * Matches `text` to a shorthand, an alias or a name from `getNames`, or else to a unique prefix among the open
 * categories. Blank `text` yields neither `category` nor `error`; a filled category yields both. An ambiguous
 * prefix yields only `candidates`.
 */
export function matchCategoryText(
  rules: Rules,
  card: Card,
  text: string,
  getNames: (id: CategoryId) => string[],
): { category?: CategoryId; error?: CategoryInputError; candidates?: CategoryId[] } {
  if (!text.trim()) return {};
  const query = foldSpelling(text);
  const labelMatch = rules.categories.find(({ id }) => getNames(id).map(foldSpelling).includes(query));
  const category = matchCategoryName(rules, labelMatch?.id ?? text, card)?.id;
  if (category)
    return isCategoryOpen(card, category) ? { category } : { category, error: { code: 'CATEGORY_FILLED', category } };
  // Displayed names come first, so that `t` does not list One pair for its spelling "two of a kind".
  const labelMatches = getOpenCategories(rules, card).filter(({ id }) =>
    foldSpelling(getNames(id)[0]!).startsWith(query),
  );
  const candidates = (labelMatches.length > 0 ? labelMatches : suggestCategories(rules, text, card)).map(
    ({ id }) => id,
  );
  if (candidates.length > 1) return { candidates };
  return candidates[0]
    ? { category: candidates[0] }
    : { error: { code: 'UNKNOWN_CATEGORY', text: text.trim(), ruleSetId: rules.id } };
}
