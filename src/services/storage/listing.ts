import { syncAllSlots } from './archive.ts';
import { runTransaction, withDatabase } from './database.ts';
import type { UnreadableRecord } from './read-record.ts';
import { readSlots } from './slots.ts';
import { rebuildSummary } from './store-copy.ts';
import { summarizeGame, SUMMARY_VERSION, type GameSummary } from '../../engine/statistics/summary.ts';

export interface Listing {
  /** Newest first. */
  games: GameSummary[];
  unreadableRecords: UnreadableRecord[];
  /** Part of the storage could not be read, so games may be missing. */
  isPartial: boolean;
}

const readCurrentSummaries = () =>
  withDatabase(async (database) => {
    const [cached, gameCount] = await Promise.all([database.getAll('summaries'), database.count('games')]);
    return { summaries: cached.filter((summary) => summary?.version === SUMMARY_VERSION), gameCount };
  });

/** Rebuilds the summaries that are missing or outdated. */
async function readSummaries() {
  const unreadableRecords: UnreadableRecord[] = [];
  const { summaries, gameCount } = await readCurrentSummaries();
  if (summaries.length === gameCount) return { summaries, unreadableRecords };

  const summarizedKeys = new Set(summaries.map(({ key }) => key));
  await runTransaction(async (transaction) => {
    for (const key of await transaction.objectStore('games').getAllKeys()) {
      const unreadable = summarizedKeys.has(key) ? undefined : await rebuildSummary(transaction, key);
      if (unreadable) unreadableRecords.push(unreadable);
    }
  });
  return { summaries: (await readCurrentSummaries()).summaries, unreadableRecords };
}

/** Every game that has begun. */
export async function listGames(): Promise<Listing> {
  const [sync] = await Promise.allSettled([syncAllSlots()]);
  const archive = await readSummaries().catch(() => undefined);
  const slots = readSlots();
  const games = new Map(archive?.summaries.map((summary) => [summary.key, summary]));
  for (const slot of slots.games) {
    if (slot.record.log.length > (games.get(slot.key)?.logLength ?? 0)) games.set(slot.key, summarizeGame(slot));
  }
  return {
    games: [...games.values()].filter(({ logLength }) => logLength > 0).sort((a, b) => b.updatedAt - a.updatedAt),
    unreadableRecords: [...slots.unreadableRecords, ...(archive?.unreadableRecords ?? [])],
    isPartial: !archive || !slots.isComplete || sync.status === 'rejected',
  };
}
