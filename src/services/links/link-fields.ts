import { listHouseOptions, getRules, resolveRules, type RulesSpec } from '../../engine/rules/rules.ts';
import { RULE_SETS, type OptionValue } from '../../engine/rules/rule-sets.ts';
import { ServiceError, type CountField } from '../errors.ts';

const MAX_COUNT_DIGITS = 15;
const MAX_QUERY_LENGTH = 2000;

const BOOLEAN_VALUES = new Map<string, OptionValue>([
  ...['true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);

/** A link's fields, trimmed and in lower case. Empty values are undefined. */
export type LinkFields = Record<string, string | undefined>;

export function parseFields(query: string): LinkFields {
  if (query.length > MAX_QUERY_LENGTH) throw new ServiceError({ code: 'LINK_TOO_LONG', maxLength: MAX_QUERY_LENGTH });
  const pairs = [...new URLSearchParams(query)].map((pair) => pair.map((text) => text.trim().toLowerCase()));
  return Object.fromEntries(pairs.map(([key, value]) => [key, value || undefined])) as LinkFields;
}

/** Commas and colons are legal in a query, and easier to read as they are. */
export function createLink(page: string, fields: Record<string, string | number | boolean | undefined>) {
  const definedEntries = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(definedEntries.map(([key, value]) => [key, String(value)])).toString();
  return `#/${page}?${query.replaceAll('%2C', ',').replaceAll('%3A', ':')}`;
}

export function parseCount(field: CountField, text: string | undefined) {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || text.length > MAX_COUNT_DIGITS)
    throw new ServiceError({ code: 'LINK_COUNT_INVALID', ...field, text, maxDigits: MAX_COUNT_DIGITS });
  return Number(text);
}

/** Throws for an unknown key in `options`, because ignoring a misspelt option would silently select other rules. */
export function parseRules(id: string, options: LinkFields) {
  const parsedOptions: Record<string, OptionValue> = {};
  const unreadFields = new Map(Object.entries(options));
  const readOption = (name: string, isInteger = false) => {
    const key = name.toLowerCase();
    const text = unreadFields.get(key) ?? '';
    if (!unreadFields.delete(key)) return;
    if (isInteger) parsedOptions[name] = /^-?\d+$/.test(text) ? Number(text) : text;
    else parsedOptions[name] = BOOLEAN_VALUES.get(text) ?? text;
  };
  for (const name of Object.keys(RULE_SETS[getRules(id).id].options)) readOption(name);
  // The rule set's own options decide which house options exist.
  for (const { name, kind } of listHouseOptions(getRules(id, parsedOptions))) readOption(name, kind === 'integer');
  return getRules(id, { ...Object.fromEntries(unreadFields), ...parsedOptions });
}

/** The rule set, and the options that differ from its defaults. */
export function getRulesFields(spec: RulesSpec) {
  const defaultOptions = getRules(spec.id).options;
  const changedOptions = Object.entries(resolveRules(spec).options).filter(
    ([key, value]) => value !== defaultOptions[key],
  );
  return { rules: spec.id, ...Object.fromEntries(changedOptions) };
}
