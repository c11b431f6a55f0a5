import type { ProgressListener } from '../services/storage/backup-format.ts';
import { importBackup } from '../services/storage/import-backup.ts';
import { isOpponent, mergeOwner } from './owner.ts';
import { loadListing } from './query-client.ts';

/**
 * Imports an export file, and then its owner. An opponent's other games would count as the owner's, so their file only
 * completes the games that are here, unless `isOwnFile`.
 */
export async function importGames(file: Blob, onProgress?: ProgressListener, isOwnFile = false) {
  const games = isOwnFile ? [] : (await loadListing()).games;
  const result = await importBackup(file, onProgress, (owner) =>
    isOpponent(owner, games) ? new Set(games.map(({ id }) => id)) : undefined,
  );
  const isOpponentFile = !!result.owner && isOpponent(result.owner, games);
  if (result.owner && !isOpponentFile) mergeOwner(result.owner);
  return { ...result, isOpponentFile };
}
