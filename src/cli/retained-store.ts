// The embedded relay's retained messages, in SQLite so that they survive a restart and stay off the heap.
import { DatabaseSync } from 'node:sqlite';

export interface StoreLimits {
  maxStoredBytes: number;
  /** Each device that opens a table keeps one message there. */
  maxDevicesPerTable: number;
}

export function openRetainedStore(path: string, { maxStoredBytes, maxDevicesPerTable }: StoreLimits) {
  const database = new DatabaseSync(path, { timeout: 5000 });
  database.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS messages (table_id TEXT, topic TEXT, time INTEGER, payload BLOB, PRIMARY KEY (table_id, topic));
  `);
  const sql = database.createTagStore();
  const countBytes = () => Number(sql.get`SELECT total(length(payload)) AS count FROM messages`!.count);
  let byteCount = countBytes();
  return {
    /** Returns false, and stores nothing, if the message would exceed a limit. An empty `payload` deletes it. */
    storeMessage(tableId: string, topic: string, payload: Uint8Array) {
      const sizes = sql.all`SELECT topic, length(payload) AS size FROM messages WHERE table_id = ${tableId}`;
      const previous = sizes.find((row) => row.topic === topic);
      const nextByteCount = byteCount + payload.length - Number(previous?.size ?? 0);
      if (nextByteCount > Math.max(byteCount, maxStoredBytes) || (!previous && sizes.length >= maxDevicesPerTable))
        return false;
      if (payload.length === 0) sql.run`DELETE FROM messages WHERE table_id = ${tableId} AND topic = ${topic}`;
      else sql.run`REPLACE INTO messages VALUES (${tableId}, ${topic}, ${Date.now()}, ${payload})`;
      byteCount = nextByteCount;
      return true;
    },
    listMessages: (tableId: string) =>
      sql.all`SELECT topic, payload FROM messages WHERE table_id = ${tableId}` as {
        topic: string;
        payload: Uint8Array;
      }[],
    deleteTablesIdleSince(time: number) {
      sql.run`DELETE FROM messages WHERE table_id IN (SELECT table_id FROM messages GROUP BY table_id HAVING max(time) < ${time})`;
      byteCount = countBytes();
    },
    close: () => database.close(),
  };
}
