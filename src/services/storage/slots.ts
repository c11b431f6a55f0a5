// One localStorage entry for each game in play. Writes are synchronous, so a killed tab loses nothing.
import type { GameRecord } from '../../engine/game/record.ts';
import { captureResult } from '../errors.ts';
import { createId } from './keys.ts';
import { readRecordText, type StoredGame, type UnreadableRecord } from './read-record.ts';

const SLOT_KEY_PREFIX = 'keepers.game.';
const DRAFT_KEY_PREFIX = 'keepers.draft.';
const TAB_GAME_KEY = 'keepers.open';
const LAST_PLAYED_KEY = 'keepers.last';
export const ARCHIVE_CHANGED_KEY = 'keepers.changed';

/** Slots that localStorage rejected, by key. They stay resumable for as long as this tab lives. */
const unsavedSlots = new Map<string, string>();

export const hasUnsavedSlots = () => unsavedSlots.size > 0;

export const getSlotKey = (key: string) => SLOT_KEY_PREFIX + key;

export const readSlotText = (key: string) =>
  unsavedSlots.get(key) ?? captureResult(() => localStorage.getItem(getSlotKey(key))).value ?? undefined;

/** Also retries every slot that was rejected before. */
export function writeSlot(key: string, record: GameRecord) {
  unsavedSlots.set(key, JSON.stringify(record));
  for (const [unsavedKey, text] of unsavedSlots) {
    captureResult(() => {
      localStorage.setItem(getSlotKey(unsavedKey), text);
      unsavedSlots.delete(unsavedKey);
    });
  }
}

/** If this fails the slot is only redundant: the archive supersedes it, or has marked it as deleted. */
export function removeSlot(key: string) {
  unsavedSlots.delete(key);
  captureResult(() => localStorage.removeItem(getSlotKey(key)));
  captureResult(() => localStorage.removeItem(DRAFT_KEY_PREFIX + key));
}

/** The unvalidated draft of the game under `key`. */
export const readDraft = (key: string): unknown =>
  captureResult(() => JSON.parse(localStorage.getItem(DRAFT_KEY_PREFIX + key) ?? 'null') as unknown).value;

/** Returns false if localStorage rejects the write. */
export const writeDraft = (key: string, draft: object) =>
  !captureResult(() => localStorage.setItem(DRAFT_KEY_PREFIX + key, JSON.stringify(draft))).error;

/** The text of every slot, by key. `isComplete` is false if localStorage could not be read. */
function readSlotTexts() {
  const { value: entries } = captureResult(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(SLOT_KEY_PREFIX))
      .map((key) => [key.slice(SLOT_KEY_PREFIX.length), localStorage.getItem(key) ?? ''] as const),
  );
  return { texts: new Map([...(entries ?? []), ...unsavedSlots]), isComplete: entries !== undefined };
}

export const getLastPlayedKey = () => captureResult(() => localStorage.getItem(LAST_PLAYED_KEY)).value ?? undefined;

export const setLastPlayedKey = (key: string) => void captureResult(() => localStorage.setItem(LAST_PLAYED_KEY, key));

/** The key of this tab's unfinished game. It survives a reload, and no other tab changes it. */
export const getTabGameKey = () => captureResult(() => sessionStorage.getItem(TAB_GAME_KEY)).value ?? undefined;

export const setTabGameKey = (key: string) => void captureResult(() => sessionStorage.setItem(TAB_GAME_KEY, key));

/** Does nothing unless the stored key is `key`. */
export function clearTabGameKey(key: string | undefined) {
  if (getTabGameKey() === key) captureResult(() => sessionStorage.removeItem(TAB_GAME_KEY));
}

/** Raises a `storage` event in other tabs. One that misses it finds out at its next move. */
export const notifyArchiveChanged = () =>
  void captureResult(() => localStorage.setItem(ARCHIVE_CHANGED_KEY, createId()));

export function readSlot(key: string) {
  const text = readSlotText(key);
  return text === undefined ? undefined : readRecordText(text);
}

/** Every slot, validated. `isComplete` is false if localStorage could not be read. */
export function readSlots() {
  const { texts, isComplete } = readSlotTexts();
  const slots = { games: [] as StoredGame[], unreadableRecords: [] as UnreadableRecord[], isComplete };
  for (const [key, text] of texts) {
    const { value, error } = readRecordText(text);
    if (value) slots.games.push({ key, ...value });
    else slots.unreadableRecords.push({ key, text, error });
  }
  return slots;
}
