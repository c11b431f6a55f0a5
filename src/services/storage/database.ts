import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { GameSummary } from '../../engine/statistics/summary.ts';

const DATABASE_NAME = 'keepers';
const DATABASE_VERSION = 3;

export type ProfileEvent = { id: string; kind: string; time: number } & Record<string, unknown>;

interface Schema extends DBSchema {
  /** Unknown until parsed: a record may be damaged, or come from a newer version. */
  games: { key: string; value: unknown; indexes: { id: string } };
  /** A finished game has no `round`, so that index holds only the unfinished ones. */
  summaries: { key: string; value: GameSummary; indexes: { seed: number; round: number } };
  /** The keys of deleted games, so that no stale slot or tab restores them. */
  deletedKeys: { key: string; value: true };
  profileEvents: { key: string; value: ProfileEvent };
}

const STORE_NAMES = ['games', 'summaries', 'deletedKeys', 'profileEvents'] as const;

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, typeof STORE_NAMES, 'readwrite'>;

const openDatabase = () =>
  openDB<Schema>(DATABASE_NAME, DATABASE_VERSION, {
    upgrade(database, oldVersion, _newVersion, transaction) {
      if (oldVersion < 1) {
        database.createObjectStore('games');
        database.createObjectStore('summaries').createIndex('seed', 'seed');
      }
      if (oldVersion < 2) {
        transaction.objectStore('games').createIndex('id', 'id');
        database.createObjectStore('deletedKeys');
        database.createObjectStore('profileEvents', { keyPath: 'id' });
      }
      if (oldVersion < 3) transaction.objectStore('summaries').createIndex('round', 'round');
    },
  }).catch((error: Error) => {
    // A newer release has upgraded the database. Upgrades only add stores and indexes.
    if (error.name === 'VersionError') return openDB<Schema>(DATABASE_NAME);
    throw error;
  });

/** Unlike opening the database, this does not wait for its creation on a first visit. */
export const hasDatabase = async () => (await indexedDB.databases()).some(({ name }) => name === DATABASE_NAME);

/** Opens a connection for one operation, so that none is left to block an upgrade or to go stale. */
export async function withDatabase<Result>(operation: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await openDatabase();
  try {
    return await operation(database);
  } finally {
    database.close();
  }
}

/** Resolves once all of `operation`'s writes are on disk. If it throws, none of them is kept. */
export const runTransaction = <Result>(operation: (transaction: Transaction) => Promise<Result>) =>
  withDatabase(async (database) => {
    const transaction = database.transaction(STORE_NAMES, 'readwrite', { durability: 'strict' });
    const runOrAbort = () =>
      operation(transaction).catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
    const [result] = await Promise.all([runOrAbort(), transaction.done]);
    return result;
  });
