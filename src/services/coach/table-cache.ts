import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { CacheTable } from '../../engine/solver/solve.ts';

/** Apart from the games' database, so that no failure or upgrade here can affect a game. */
const DATABASE_NAME = 'keepers-tables';
/** Holds four of the largest tables. */
const MAX_BYTE_COUNT = 16_000_000;
/** A read that takes longer counts as a miss, because a blocked database may never answer. */
const READ_TIMEOUT_MS = 500;

/** Both stores are keyed by `rules.key`. `usage` is separate, so that a hit does not rewrite its table. */
interface Schema extends DBSchema {
  tables: { key: string; value: { values: Float32Array; buildId: string; checksum: number } };
  usage: { key: string; value: { key: string; byteCount: number; useIndex: number } };
}

/** A multiplicative hash by 32-bit words. `crypto.subtle` needs HTTPS, and a hash by bytes is too slow for megabytes. */
function computeChecksum(values: Float32Array) {
  const words = new Int32Array(values.buffer, values.byteOffset, values.length);
  let hash = words.length;
  for (let index = 0; index < words.length; index++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ words[index]!, 0x9e37_79b1);
  return hash;
}

/** Closes the connection after `runOperation`, so that it never blocks a deletion or an upgrade. */
async function runWithDatabase<Result>(runOperation: (database: IDBPDatabase<Schema>) => Promise<Result>) {
  const database = await openDB<Schema>(DATABASE_NAME, 1, {
    upgrade(newDatabase) {
      newDatabase.createObjectStore('tables');
      newDatabase.createObjectStore('usage', { keyPath: 'key' });
    },
  });
  return runOperation(database).finally(() => database.close());
}

async function readValues(key: string, buildId: string) {
  const table = await runWithDatabase((database) => database.get('tables', key));
  const isValid =
    table?.buildId === buildId &&
    table.values instanceof Float32Array &&
    table.checksum === computeChecksum(table.values);
  return isValid ? table.values : undefined;
}

/** Marks `key` as the most recently used, evicts the least recently used beyond `maxByteCount`, and stores `newTable`. */
const recordUse = (key: string, byteCount: number, maxByteCount: number, newTable?: Schema['tables']['value']) =>
  runWithDatabase(async (database) => {
    const transaction = database.transaction(['tables', 'usage'], 'readwrite');
    const [tables, usage] = [transaction.objectStore('tables'), transaction.objectStore('usage')];
    const updateStores = async () => {
      const others = (await usage.getAll())
        .filter((entry) => entry.key !== key)
        .sort((a, b) => b.useIndex - a.useIndex);
      let totalByteCount = byteCount;
      for (const entry of others) {
        totalByteCount += entry.byteCount;
        if (totalByteCount > maxByteCount) await Promise.all([tables.delete(entry.key), usage.delete(entry.key)]);
      }
      if (newTable) await tables.put(newTable, key);
      await usage.put({ key, byteCount, useIndex: (others[0]?.useIndex ?? 0) + 1 });
    };
    await Promise.all([updateStores(), transaction.done]);
  });

/** Keeps solved tables in IndexedDB. One from another `buildId` is solved again, as after any failure of storage. */
export const createTableCache =
  (buildId: string, maxByteCount = MAX_BYTE_COUNT): CacheTable =>
  async (key, solve) => {
    const cachedValues = await Promise.race([
      readValues(key, buildId).catch(() => undefined),
      new Promise<undefined>((resolve) => setTimeout(resolve, READ_TIMEOUT_MS)),
    ]);
    const values = cachedValues ?? solve();
    // In a later task, so that the first answer is sent before the table is hashed and copied.
    setTimeout(() => {
      const newTable = cachedValues ? undefined : { values, buildId, checksum: computeChecksum(values) };
      recordUse(key, values.byteLength, maxByteCount, newTable).catch(() => {});
    });
    return values;
  };
