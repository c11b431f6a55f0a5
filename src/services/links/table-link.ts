import { ServiceError } from '../errors.ts';
import { addChecksum, createLink, parseFields } from './link-fields.ts';
export const createTableLink = (secret: string) => addChecksum(createLink('table', { key: secret }));

/** Returns the table's secret, or undefined if `query` has no fields. Throws a coded error if it is invalid. */
export function parseTableLink(query: string) {
  const fields = parseFields(query);
  if (Object.keys(fields).length === 0) return undefined;
  if (!/^[\da-f]{32}$/.test(fields.key ?? '')) throw new ServiceError({ code: 'LINK_CHECKSUM_MISMATCH' });
  return fields.key;
}
