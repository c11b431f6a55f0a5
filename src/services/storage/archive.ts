// Every game that has begun, in IndexedDB. Slots are merged into it after each move, since they reach the disk late.
import { isAction } from '../../engine/game/log.ts';
import type { PlayerAnalysis } from '../../engine/review/player-analysis.ts';
import { isGameOver } from '../../engine/game/game-state.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { hasDatabase, runTransaction, withDatabase, type Transaction } from './database.ts';
import { createStorageError } from './errors.ts';
import { requestPersistence } from './persistence.ts';
import { clearTabGameKey, readSlot, readSlots, notifyArchiveChanged, removeSlot, readSlotText } from './slots.ts';
import { rebuildSummary, removeGame, storeSlotCopy, putGame } from './store-copy.ts';
import { addAnalyses, summarizeGame, SUMMARY_VERSION, getPlayTime } from '../../engine/statistics/summary.ts';
import { readRecord, type StoredGame } from './read-record.ts';

/** Whether another game showed these dice before `record` did. Only a game that is beginning can become a replay. */
async function isReplay(transaction: Transaction, { record }: StoredGame) {
  if (record.dice === 'real' || record.log.filter(isAction).length > 1) return false;
  const playTime = getPlayTime(record);
  const others = await transaction.objectStore('summaries').index('seed').getAll(record.seed);
  return others.some(
    ({ id, isReal, playedAt, replayed }) =>
      id !== record.id &&
      !isReal &&
      playedAt !== undefined &&
      (playTime === undefined || (!replayed && playedAt <= playTime)),
  );
}

async function mergeSlot(transaction: Transaction, game: StoredGame) {
  if (await transaction.objectStore('deletedKeys').get(game.key)) return 'deleted';
  return storeSlotCopy(transaction, game);
}

/** A slot is still needed while its game is in play, or if it has changed since `text` was read. */
function releaseSlot(slot: StoredGame, text: string | undefined, result: StoredGame | 'deleted') {
  if (result === 'deleted') return removeSlot(slot.key);
  const isRedundant = isGameOver(result.state) || result.record.log.length > slot.record.log.length;
  if (isRedundant && readSlotText(slot.key) === text) removeSlot(slot.key);
}

/**
 * The game under `key`, after merging its slot into the archive. Undefined if there is none.
 * Rejects if the database fails, or with `GAME_UNREADABLE`.
 */
export async function syncGame(key: string): Promise<StoredGame | 'deleted' | undefined> {
  const [text, slot] = [readSlotText(key), readSlot(key)];
  if (!slot) return readArchivedGame(key);
  if (!slot.value) throw createStorageError({ code: 'GAME_UNREADABLE', cause: slot.error });

  const game = { key, ...slot.value };
  const result = await runTransaction(async (transaction) => {
    const replayed = game.record.replayed || (await isReplay(transaction, game));
    return mergeSlot(transaction, { ...game, record: { ...game.record, replayed } });
  });
  releaseSlot(game, text, result);
  if (game.state.round > 1) requestPersistence();
  return result;
}

/** Merges every slot into the archive. */
export async function syncAllSlots() {
  const slots = readSlots().games.map((game) => ({ game, text: readSlotText(game.key) }));
  if (slots.length === 0) return;
  const results = await runTransaction(async (transaction) => {
    const merged = [];
    for (const { game } of slots) merged.push(await mergeSlot(transaction, game));
    return merged as (StoredGame | 'deleted')[];
  });
  slots.forEach(({ game, text }, index) => releaseSlot(game, text, results[index]!));
}

const readArchivedGame = (key: string) =>
  withDatabase(async (database) => {
    const value = await database.get('games', key);
    if (value === undefined) return (await database.get('deletedKeys', key)) && ('deleted' as const);
    const { value: game, error } = readRecord(value);
    if (game) return { key, ...game };
    // Without its summary, History lists the record as set aside.
    await database.delete('summaries', key);
    throw createStorageError({ code: 'GAME_UNREADABLE', cause: error });
  });

export async function deleteGame(key: string) {
  await runTransaction(async (transaction) => {
    await removeGame(transaction, key);
    await transaction.objectStore('deletedKeys').put(true, key);
  });
  removeSlot(key);
  clearTabGameKey(key);
  notifyArchiveChanged();
}

/** Overwrites whatever is under `game.key`. For a shared table's game, whose table decides between its copies. */
export async function replaceGame(game: StoredGame) {
  await runTransaction(async (transaction) => {
    await transaction.objectStore('deletedKeys').delete(game.key);
    await putGame(transaction, game);
  });
  notifyArchiveChanged();
  requestPersistence();
}

/** Reverts `deleteGame`. */
export async function restoreGame(game: StoredGame) {
  await runTransaction(async (transaction) => {
    await transaction.objectStore('deletedKeys').delete(game.key);
    await storeSlotCopy(transaction, game);
  });
  notifyArchiveChanged();
}

/** The games on the dice of `seed`, those that have not begun included. Rejects if the database fails. */
export async function findGamesWithSeed(seed: number) {
  await syncAllSlots();
  const archived = await runTransaction(async (transaction) => {
    const summaries = transaction.objectStore('summaries').index('seed');
    const outdated = (await summaries.getAll(seed)).filter(({ version }) => version !== SUMMARY_VERSION);
    for (const { key, id } of outdated) await rebuildSummary(transaction, key ?? id);
    return summaries.getAll(seed);
  });
  const notBegun = readSlots().games.filter(({ record }) => record.seed === seed && record.log.length === 0);
  const summaries = [...archived, ...notBegun.map(summarizeGame)];
  return summaries.filter(({ isReal }) => !isReal);
}

/** The keys of the archive's unfinished games, last played first. Rejects if the database fails. */
export async function findUnfinishedKeys() {
  if (!(await hasDatabase())) return [];
  const summaries = await withDatabase((database) => database.getAllFromIndex('summaries', 'round'));
  // A summary from format 1 has no `key`.
  return summaries.sort((a, b) => b.updatedAt - a.updatedAt).map(({ key, id }) => key ?? id);
}

export const readSummary = (key: string) => withDatabase((database) => database.get('summaries', key));

/** Caches each player's analysis in the summary under `key`, unless the log has changed since the review. */
export const storeAnalyses = (key: string, { log }: GameRecord, analyses: readonly (PlayerAnalysis | undefined)[]) =>
  runTransaction(async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const summary = await summaries.get(key);
    if (summary?.logLength === log.length) await summaries.put(addAnalyses(summary, analyses), key);
  });
