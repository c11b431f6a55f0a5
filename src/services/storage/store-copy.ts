import type { ParsedGame } from '../../engine/game/parse-record.ts';
import type { Transaction } from './database.ts';
import { createForkKey } from './keys.ts';
import { resolveCopies } from './merge.ts';
import { readSlotText } from './slots.ts';
import { summarizeGame } from '../../engine/statistics/summary.ts';
import { readRecord, type UnreadableRecord, type StoredGame } from './read-record.ts';

export async function putGame(transaction: Transaction, game: StoredGame) {
  await transaction.objectStore('games').put(game.record, game.key);
  await transaction.objectStore('summaries').put(summarizeGame(game), game.key);
}

export async function removeGame(transaction: Transaction, key: string) {
  await transaction.objectStore('games').delete(key);
  await transaction.objectStore('summaries').delete(key);
}

/** The readable copies of a game, with the one under `firstKey` first, and the raw value under that key. */
async function readCopies(transaction: Transaction, id: string, firstKey: string) {
  const games = transaction.objectStore('games');
  const keys = await games.index('id').getAllKeys(id);
  const firstValue = await games.get(firstKey);
  const copies: StoredGame[] = [];
  for (const key of new Set([firstKey, ...keys])) {
    const value = key === firstKey ? firstValue : await games.get(key);
    const game = value === undefined ? undefined : readRecord(value).value;
    if (game) copies.push({ key, ...game });
  }
  return { copies, firstValue };
}

const isSameRecord = (a: ParsedGame, b: ParsedGame | undefined) =>
  JSON.stringify(a.record) === JSON.stringify(b?.record);

/** Stores a slot's game under the slot's key, and returns it merged with the archive's copies. */
export async function storeSlotCopy(transaction: Transaction, game: StoredGame): Promise<StoredGame> {
  const { key, record } = game;
  const { copies, firstValue } = await readCopies(transaction, record.id, key);
  const [merged, ...forks] = resolveCopies([game, ...copies]) as [StoredGame, ...StoredGame[]];
  if (merged.record.log.length === 0) return merged;

  const occupant = copies.find((copy) => copy.key === key);
  // A tab may have this key open, so a fork or an unreadable record under it is what moves.
  if (forks[0]?.key === key) await putGame(transaction, { ...forks[0], key: createForkKey(record.id) });
  if (firstValue !== undefined && !occupant) {
    await transaction.objectStore('games').put(firstValue, createForkKey(record.id));
  }
  for (const copy of copies) {
    if (copy !== occupant && !forks.some((fork) => fork.key === copy.key)) await removeGame(transaction, copy.key);
  }
  const isMigrated = (firstValue as { version?: number } | undefined)?.version === record.version;
  if (!isMigrated || !isSameRecord(merged, occupant)) await putGame(transaction, merged);
  return merged;
}

/** Returns a function that stores a game from a file, and resolves to whether it had log entries that were new. */
export async function createImporter(transaction: Transaction) {
  const deletedKeys = new Set(await transaction.objectStore('deletedKeys').getAllKeys());
  // One read of the keys saves each new game its own lookups. A fork's key adds a suffix to the id: `-` in format 1.
  const keys = await transaction.objectStore('games').getAllKeys();
  const storedIds = new Set(keys.flatMap((key) => [key.split('_')[0], key.split('-')[0]]));

  return async (game: ParsedGame) => {
    const { id } = game.record;
    const { copies, firstValue } = storedIds.has(id)
      ? await readCopies(transaction, id, id)
      : { copies: [], firstValue: undefined };
    storedIds.add(id);
    const newKey = firstValue === undefined && readSlotText(id) === undefined ? id : createForkKey(id);
    let hasNewEntries = false;
    for (const copy of resolveCopies([...copies, { ...game, key: newKey }])) {
      const previous = copies.find(({ key }) => key === copy.key);
      if (previous && isSameRecord(copy, previous)) continue;
      hasNewEntries ||= copy.record.log.length !== previous?.record.log.length;
      await putGame(transaction, copy);
      if (deletedKeys.delete(copy.key)) await transaction.objectStore('deletedKeys').delete(copy.key);
    }
    return hasNewEntries;
  };
}

/** Migrates the record under `key` and recomputes its summary. Returns the record's text if it is unreadable. */
export async function rebuildSummary(transaction: Transaction, key: string): Promise<UnreadableRecord | undefined> {
  const value = await transaction.objectStore('games').get(key);
  const { value: game, error } = readRecord(value);
  if (game && game.record.id !== (value as { id: string }).id) {
    // A fork from format 1 has got its original id back, and may prove to be a duplicate.
    await storeSlotCopy(transaction, { key, ...game });
  } else if (game) await putGame(transaction, { key, ...game });
  else await transaction.objectStore('summaries').delete(key);
  return game || value === undefined ? undefined : { key, error, text: JSON.stringify(value) };
}
