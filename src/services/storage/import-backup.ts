import * as v from 'valibot';
import { JSONParser, TokenType } from '@streamparser/json';
import type { ParsedGame } from '../../engine/game/parse-record.ts';
import { CodedError } from '../../engine/rules/errors.ts';
import { syncAllSlots } from './archive.ts';
import {
  BACKUP_VERSION,
  MAX_IMPORT_MEGABYTES,
  ownerSchema,
  type Owner,
  type ProgressListener,
} from './backup-format.ts';
import { runTransaction, type Transaction } from './database.ts';
import { createStorageError, type RecordErrorDetail } from './errors.ts';
import { requestPersistence } from './persistence.ts';
import { profileEventSchema } from './profile-events.ts';
import { readRecord } from './read-record.ts';
import { notifyArchiveChanged } from './slots.ts';
import { createImporter } from './store-copy.ts';

/** In UTF-16 code units: about 25 games, which is one short task. */
const CHUNK_LENGTH = 65_536;

/** A chunk must not end inside a surrogate pair. */
const findChunkEnd = (text: string, start: number) =>
  start + CHUNK_LENGTH + Number((text.codePointAt(start + CHUNK_LENGTH - 1) ?? 0) > 0xffff);

/**
 * Yields the games of an export a chunk at a time, so that only one chunk's objects are in memory, and returns its
 * profile events and owner. Fields may come in any order, so an error can follow games that were already yielded.
 */
export function* readBackup(text: string) {
  if (!/\S/.test(text)) throw createStorageError({ code: 'BACKUP_EMPTY' });
  const header: Record<string, unknown> = {};
  let games: ParsedGame[] = [];
  let gameCount = 0;
  let firstFault: { gameNumber: number; cause: RecordErrorDetail } | undefined;
  let hasGameList = false;

  const parser = new JSONParser({
    paths: ['$.app', '$.version', '$.profileEvents', '$.owner', '$.games.*'],
    keepStack: false,
  });
  let recentKey: unknown;
  parser.onToken = ({ token, value }) => {
    if (token === TokenType.LEFT_BRACKET && recentKey === 'games') hasGameList = true;
    if (token !== TokenType.COLON) recentKey = value;
  };
  parser.onValue = ({ key, value, stack }) => {
    if (stack.length === 1) return void (header[key!] = value);
    gameCount++;
    if (firstFault) return;
    const { value: game, error } = readRecord(value);
    if (game) games.push(game);
    else firstFault = { gameNumber: gameCount, cause: error };
  };

  for (let start = 0; start < text.length;) {
    const chunk = text.slice(start, findChunkEnd(text, start));
    start += chunk.length;
    try {
      parser.write(chunk);
    } catch (cause) {
      throw createStorageError({ code: 'BACKUP_NOT_JSON' }, cause);
    }
    if (start === text.length && !parser.isEnded) throw createStorageError({ code: 'BACKUP_NOT_JSON' });
    yield { games, owner: header.owner, progress: start / text.length };
    games = [];
  }

  const { app, version, profileEvents = [], owner } = header;
  if (app !== 'keepers' || typeof version !== 'number') throw createStorageError({ code: 'BACKUP_WRONG_APP' });
  if (version > BACKUP_VERSION) throw createStorageError({ code: 'BACKUP_VERSION_UNSUPPORTED' });
  if (
    !Number.isInteger(version) ||
    version < 1 ||
    !hasGameList ||
    !v.is(v.array(profileEventSchema), profileEvents) ||
    !v.is(v.optional(ownerSchema), owner)
  )
    throw createStorageError({ code: 'BACKUP_MALFORMED' });
  if (firstFault) throw createStorageError({ code: 'BACKUP_GAME_UNREADABLE', ...firstFault, gameCount });
  return { profileEvents, owner };
}

/** Reads no further than the owner, which an export puts before its games. */
function findOwner(text: string) {
  if (!text.includes('"linkIds"')) return undefined;
  const owner = readBackup(text).find((chunk) => chunk.owner)?.owner;
  return v.is(ownerSchema, owner) ? owner : undefined;
}

/** Unlike `Blob.text`, a FileReader follows a byte-order mark. */
const readText = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(createStorageError({ code: 'BACKUP_READ_FAILED' })));
    reader.readAsText(file);
  });

/** With `gameIds`, it stores only those games, and no profile event. */
async function storeBackup(
  transaction: Transaction,
  text: string,
  gameIds?: Set<string>,
  onProgress?: ProgressListener,
) {
  const counts = { added: 0, known: 0 };
  const importGame = await createImporter(transaction);
  const storeCopies = async (copies: ParsedGame[]) => {
    for (const game of copies) counts[(await importGame(game)) ? 'added' : 'known']++;
  };
  const profileEvents = transaction.objectStore('profileEvents');
  const reader = readBackup(text);
  let step = reader.next();
  for (; !step.done; step = reader.next()) {
    const begunGames = step.value.games.filter(
      ({ record }) => record.log.length > 0 && (gameIds?.has(record.id) ?? true),
    );
    // Different games are stored concurrently, and copies of one game in order.
    const writes = [...Map.groupBy(begunGames, ({ record }) => record.id).values()].map(storeCopies);
    // Awaiting a request yields to the event loop, even for a chunk with no games, and keeps the transaction open.
    await Promise.all(writes.length > 0 ? writes : [profileEvents.count()]);
    onProgress?.(step.value.progress);
  }
  const previousEventCount = await profileEvents.count();
  if (!gameIds) await Promise.all(step.value.profileEvents.map(async (event) => profileEvents.put(event)));
  return { ...counts, owner: step.value.owner, addedEventCount: (await profileEvents.count()) - previousEventCount };
}

/** Stores all of the file or none of it. `selectGameIds` may limit the import, given the file's owner. */
export async function importBackup(
  file: Blob,
  onProgress?: ProgressListener,
  selectGameIds?: (owner: Owner) => Set<string> | undefined,
) {
  if (file.size > MAX_IMPORT_MEGABYTES * 1e6) {
    throw createStorageError({ code: 'BACKUP_TOO_LARGE', maxMegabytes: MAX_IMPORT_MEGABYTES });
  }
  const text = await readText(file);
  try {
    const owner = findOwner(text);
    const gameIds = owner && selectGameIds?.(owner);
    await syncAllSlots();
    const counts = await runTransaction((transaction) => storeBackup(transaction, text, gameIds, onProgress));
    notifyArchiveChanged();
    requestPersistence();
    return counts;
  } catch (cause) {
    throw cause instanceof CodedError ? cause : createStorageError({ code: 'STORAGE_WRITE_FAILED' }, cause);
  }
}
