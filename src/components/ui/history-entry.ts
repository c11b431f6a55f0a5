// State that belongs to one entry of the browser's history, so that Back and a reload return to it.
import { useState } from 'react';
import { captureResult } from '../../services/errors.ts';
import { createId } from '../../services/storage/keys.ts';

interface Entry {
  id: string;
  /** The previous entry is a page of this app. */
  hasPrevious: boolean;
}

let currentEntry: Entry | undefined;
let isReplacing = false;

/** Identifies the entry that the browser has just shown. */
export function registerEntry() {
  const hasPrevious = isReplacing ? !!currentEntry?.hasPrevious : !!currentEntry;
  currentEntry = (history.state as Entry | null) ?? { id: createId(), hasPrevious };
  isReplacing = false;
  // Above its rate limit WebKit throws. The entry then loses only its state.
  captureResult(() => history.replaceState(currentEntry, ''));
}

export const markEntryReplaced = () => void (isReplacing = true);

export const hasPreviousEntry = () => !!currentEntry?.hasPrevious;

/** Like `useState`, for a JSON value that is unique by `name` within the page. */
export function useEntryState<Value>(name: string, createInitialValue: () => Value) {
  const [storageKey] = useState(() => currentEntry && `keepers.entry.${currentEntry.id}.${name}`);
  const [value, setValue] = useState(
    () =>
      captureResult(() => JSON.parse(sessionStorage.getItem(storageKey!)!) as Value | null).value ??
      createInitialValue(),
  );
  function updateValue(nextValue: Value) {
    setValue(nextValue);
    // After a failed write the value lasts until the page is left.
    if (storageKey) captureResult(() => sessionStorage.setItem(storageKey, JSON.stringify(nextValue)));
  }
  return [value, updateValue] as const;
}
