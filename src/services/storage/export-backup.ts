import { syncAllSlots } from './archive.ts';
import { BACKUP_VERSION, type ProgressListener, type Owner } from './backup-format.ts';
import { withDatabase, type ProfileEvent } from './database.ts';
import { resolveCopies } from './merge.ts';
import { readSlots } from './slots.ts';
import { readRecord, type StoredGame } from './read-record.ts';

/** Each batch is one task, short enough to keep the page responsive. */
const BATCH_SIZE = 50;

/** Well within the import limit, even once an editor has indented the file. */
const MAX_FILE_BYTES = 100e6;

/** ASCII only, so that the file means the same in whichever encoding an editor saves it. */
const serialize = (value: unknown) =>
  JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * Every game that has begun, one a line, in as many files as `maxFileBytes` requires. Unreadable records go along as
 * text, for repair. `isComplete` is false if part of the storage could not be read.
 */
export async function exportBackup(owner?: Owner, onProgress?: ProgressListener, maxFileBytes = MAX_FILE_BYTES) {
  // Slots that could not be merged are resolved below.
  await Promise.allSettled([syncAllSlots()]);
  const { unreadableRecords, ...slots } = readSlots();
  const slotsByKey = new Map(slots.games.map((game) => [game.key, game]));
  const files = [{ batches: [] as Blob[], byteCount: 0 }];
  let profileEvents: ProfileEvent[] = [];
  let gameCount = 0;

  const writeBatch = (games: StoredGame[]) => {
    const lines = games.filter(({ record }) => record.log.length > 0).map(({ record }) => serialize(record));
    if (lines.length === 0) return;
    if (files.at(-1)!.byteCount >= maxFileBytes) files.push({ batches: [], byteCount: 0 });
    const file = files.at(-1)!;
    const batch = new Blob([file.byteCount > 0 ? ',\n' : '', lines.join(',\n')]);
    file.batches.push(batch);
    file.byteCount += batch.size;
    gameCount += lines.length;
  };

  const resolveArchived = (key: string, value: unknown): StoredGame[] => {
    const { value: game, error } = readRecord(value);
    if (!game) unreadableRecords.push({ key, error, text: JSON.stringify(value) });
    const copies = [slotsByKey.get(key), game && { key, ...game }].filter((copy) => copy !== undefined);
    slotsByKey.delete(key);
    return resolveCopies(copies);
  };

  const [archive] = await Promise.allSettled([
    withDatabase(async (database) => {
      profileEvents = await database.getAll('profileEvents');
      // One transaction, so that another tab cannot move a game between two batches.
      const { store, done } = database.transaction('games');
      const writeGames = async () => {
        const keys = await store.getAllKeys();
        for (let start = 0; start < keys.length; start += BATCH_SIZE) {
          const values = await store.getAll(IDBKeyRange.lowerBound(keys[start]), BATCH_SIZE);
          writeBatch(values.flatMap((value, index) => resolveArchived(keys[start + index]!, value)));
          onProgress?.(start / keys.length);
        }
      };
      await Promise.all([writeGames(), done]);
    }),
  ]);
  writeBatch([...slotsByKey.values()]);

  const createFile = ({ batches }: { batches: Blob[] }, index: number) => {
    const extras =
      index === 0
        ? {
            setAside: unreadableRecords.map(({ key, error, text }) => ({ id: key, reason: error.code, text })),
            profileEvents,
            owner,
          }
        : {};
    const header = serialize({ app: 'keepers', version: BACKUP_VERSION, ...extras }).slice(0, -1);
    return new Blob([`${header},"games":[\n`, ...batches, '\n]}\n'], { type: 'application/json' });
  };
  return { files: files.map(createFile), gameCount, isComplete: slots.isComplete && archive.status === 'fulfilled' };
}
