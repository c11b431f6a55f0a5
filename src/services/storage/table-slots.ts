// One localStorage entry for each shared table. They hold the tables' secrets, so no export includes them.
import { captureResult } from '../errors.ts';

const KEY_PREFIX = 'keepers.table.';

export const listTableSecrets = () =>
  (captureResult(() => Object.keys(localStorage)).value ?? [])
    .filter((key) => key.startsWith(KEY_PREFIX))
    .map((key) => key.slice(KEY_PREFIX.length));

export const readTableSlot = (secret: string) =>
  captureResult(() => localStorage.getItem(KEY_PREFIX + secret)).value ?? undefined;

/** Returns false if localStorage rejects the write. */
export const writeTableSlot = (secret: string, text: string) =>
  !captureResult(() => localStorage.setItem(KEY_PREFIX + secret, text)).error;

export const removeTableSlot = (secret: string) =>
  void captureResult(() => localStorage.removeItem(KEY_PREFIX + secret));
