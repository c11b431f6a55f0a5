import type { RulesSpec } from '../../engine/rules/rules.ts';
import { addChecksum, createLink, getRulesFields, parseFields, parseRules } from './link-fields.ts';
import { removeLinkNoise } from './link-noise.ts';

/** In code points. */
export const MAX_RULES_NAME_LENGTH = 40;

/** Returns undefined if `query` has no fields, and throws a coded error if it is invalid. */
export function parseNewGameLink(query: string) {
  const fields = parseFields(query);
  if (Object.keys(fields).length === 0) return undefined;
  const { rules: id = 'yahtzee', name: lowerCaseName, ...options } = fields;
  // `parseFields` lower-cases values, so the name is read from `query` itself.
  const nameField = [...new URLSearchParams(removeLinkNoise(query))].findLast(
    ([key]) => key.trim().toLowerCase() === 'name',
  );
  const name = lowerCaseName ? Array.from(nameField![1].trim()).slice(0, MAX_RULES_NAME_LENGTH).join('') : '';
  return { rules: parseRules(id, options), name };
}

/** `name` precedes the rules, so that punctuation at the link's end is never part of it. */
export const createNewGameLink = (rules: RulesSpec, name: string) =>
  addChecksum(createLink('new', { name, ...getRulesFields(rules) }));
