import fnv1a from '@sindresorhus/fnv1a';
import { listHouseOptions, getRules, resolveRules, type RulesSpec } from '../../engine/rules/rules.ts';
import { RULE_SETS, type OptionValue } from '../../engine/rules/rule-sets.ts';
import { ServiceError, type CountField } from '../errors.ts';
import { removeLinkNoise } from './link-noise.ts';

const MAX_COUNT_DIGITS = 15;
const MAX_QUERY_LENGTH = 2000;

const BOOLEAN_VALUES = new Map<string, OptionValue>([
  ...['true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);

/** A link's fields, trimmed and in lower case. Empty values are undefined. */
export type LinkFields = Record<string, string | undefined>;

type FieldValues = Record<string, string | number | boolean | undefined>;

function splitFields(query: string): LinkFields {
  const pairs = [...new URLSearchParams(query)].map((pair) => pair.map((text) => text.trim().toLowerCase()));
  return Object.fromEntries(pairs.map(([key, value]) => [key, value || undefined])) as LinkFields;
}

/** A 32-bit hash of `fields` that ignores their order. Shared links depend on its exact value. */
function computeChecksum(fields: LinkFields) {
  const pairs = Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`));
  return fnv1a(pairs.sort().join('&'), { size: 32 }).toString(36);
}

/** The fields other than `check`. Throws a coded error if `check` is wrong, or is missing beside `race`. */
export function parseFields(rawQuery: string): LinkFields {
  const query = removeLinkNoise(rawQuery);
  if (query.length > MAX_QUERY_LENGTH) throw new ServiceError({ code: 'LINK_TOO_LONG', maxLength: MAX_QUERY_LENGTH });
  const allFields = splitFields(query);
  const { check, ...fields } = allFields;
  if (('check' in allFields || 'race' in fields) && check !== computeChecksum(fields)) {
    throw new ServiceError({ code: 'LINK_CHECKSUM_MISMATCH' });
  }
  return fields;
}

/** Commas and colons are legal in a query, and easier to read as they are. */
export function createLink(page: string, fields: FieldValues) {
  const definedEntries = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(definedEntries.map(([key, value]) => [key, String(value)])).toString();
  return `#/${page}?${query.replaceAll('%2C', ',').replaceAll('%3A', ':')}`;
}

/** Inserts `check` as the first field of `link`, so that a truncated query keeps it and fails validation. */
export function addChecksum(link: string) {
  const [path, query] = link.split('?');
  // Hashes the fields as `parseFields` will read them.
  const { check: _check, ...fields } = splitFields(removeLinkNoise(`check=&${query}`));
  return `${path}?check=${computeChecksum(fields)}&${query}`;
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
