import type { ProgressListener } from '../services/storage/backup-format.ts';
import { importBackup } from '../services/storage/import-backup.ts';
import { adoptOwner } from './owner.ts';
import { loadListing } from './query-client.ts';
/** Imports an export file, and then its owner. */
export async function importGames(file: Blob, onProgress?: ProgressListener) {
  const result = await importBackup(file, onProgress);
  if (result.owner) adoptOwner(result.owner, (await loadListing()).games);
  return result;
}
