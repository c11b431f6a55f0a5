import type { ParsedGame } from '../../engine/game/parse-record.ts';
import { CodedError } from '../../engine/rules/errors.ts';
import { syncAllSlots } from './archive.ts';
import { MAX_IMPORT_MEGABYTES, type ProgressListener } from './backup-format.ts';
import { runTransaction, type Transaction } from './database.ts';
import { createStorageError } from './errors.ts';
import { requestPersistence } from './persistence.ts';
import { readBackup } from './read-backup.ts';
import { notifyArchiveChanged } from './slots.ts';
import { createImporter } from './store-copy.ts';

/** Unlike `Blob.text`, a FileReader follows a byte-order mark. */
const readText = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(createStorageError({ code: 'BACKUP_READ_FAILED' })));
    reader.readAsText(file);
  });

async function storeBackup(transaction: Transaction, text: string, onProgress?: ProgressListener) {
  const counts = { added: 0, known: 0 };
  const importGame = await createImporter(transaction);
  const storeCopies = async (copies: ParsedGame[]) => {
    for (const game of copies) counts[(await importGame(game)) ? 'added' : 'known']++;
  };
  const profileEvents = transaction.objectStore('profileEvents');
  const reader = readBackup(text);
  let step = reader.next();
  for (; !step.done; step = reader.next()) {
    const begunGames = step.value.games.filter(({ record }) => record.log.length > 0);
    // Different games are stored concurrently, and copies of one game in order.
    const writes = [...Map.groupBy(begunGames, ({ record }) => record.id).values()].map(storeCopies);
    // Awaiting a request yields to the event loop, even for a chunk with no games, and keeps the transaction open.
    await Promise.all(writes.length > 0 ? writes : [profileEvents.count()]);
    onProgress?.(step.value.progress);
  }
  const previousEventCount = await profileEvents.count();
  await Promise.all(step.value.map(async (event) => profileEvents.put(event)));
  return { ...counts, addedEventCount: (await profileEvents.count()) - previousEventCount };
}

/** Stores all of the file or none of it. */
export async function importBackup(file: Blob, onProgress?: ProgressListener) {
  if (file.size > MAX_IMPORT_MEGABYTES * 1e6) {
    throw createStorageError({ code: 'BACKUP_TOO_LARGE', maxMegabytes: MAX_IMPORT_MEGABYTES });
  }
  const text = await readText(file);
  try {
    await syncAllSlots();
    const counts = await runTransaction((transaction) => storeBackup(transaction, text, onProgress));
    notifyArchiveChanged();
    requestPersistence();
    return counts;
  } catch (cause) {
    throw cause instanceof CodedError ? cause : createStorageError({ code: 'STORAGE_WRITE_FAILED' }, cause);
  }
}
