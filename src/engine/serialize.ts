import fnv1a from '@sindresorhus/fnv1a';
import { isPlainObject } from './rules/validation.ts';

const sortFields = (_key: string, value: unknown) =>
  isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** JSON that is equal for equal values, whatever the order of their fields. */
export const serializeCanonically = (value: unknown) => JSON.stringify(value, sortFields);

export const computeCanonicalHash = (value: unknown) => fnv1a(serializeCanonically(value)).toString(36);
