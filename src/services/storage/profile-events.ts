// What a player stores apart from games, as a set of immutable events. Two sets merge by union, so copies converge.
import * as v from 'valibot';
import { runTransaction, withDatabase, type ProfileEvent } from './database.ts';
import { createStorageError } from './errors.ts';
import { createId } from './keys.ts';
import { requestPersistence } from './persistence.ts';

/** Loose, so that a release keeps and exports the kinds that it does not know. */
export const profileEventSchema = v.looseObject({ id: v.string(), kind: v.string(), time: v.number() });

/** The events of `kind` that match `schema`, in the same order on every device. Rejects if the database fails. */
export async function readProfileEvents<Schema extends v.GenericSchema>(kind: string, schema: Schema) {
  const events = await withDatabase((database) => database.getAll('profileEvents'));
  return events
    .filter((event): event is ProfileEvent & v.InferInput<Schema> => event.kind === kind && v.is(schema, event))
    .sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1));
}

/** Resolves to the new event once it is on disk. Rejects with `STORAGE_WRITE_FAILED`. */
export async function addProfileEvent<Fields extends object>(kind: string, fields: Fields, time = Date.now()) {
  const event = { ...fields, id: createId(), kind, time };
  await runTransaction((transaction) => transaction.objectStore('profileEvents').add(event)).catch((cause: unknown) => {
    throw createStorageError({ code: 'STORAGE_WRITE_FAILED' }, cause);
  });
  requestPersistence();
  return event;
}
