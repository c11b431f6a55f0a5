import { saveFile } from './save-file.ts';
export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'saved' | 'failed';

/** A share with no target rejects with the same AbortError as a cancellation, but sooner than a person can cancel. */
const MIN_CANCEL_DELAY_MS = 500;

/** Opens the system's share sheet. Resolves to undefined if there is none, it has no target, or it fails. */
async function openShareSheet(data: ShareData) {
  const startTime = performance.now();
  try {
    if (typeof navigator.share === 'function') return await navigator.share(data).then(() => 'shared' as const);
  } catch (error) {
    const { name } = error as Error;
    // An earlier share sheet is still open.
    if (name === 'InvalidStateError') return 'cancelled';
    if (name === 'AbortError' && performance.now() - startTime >= MIN_CANCEL_DELAY_MS) return 'cancelled';
  }
  return undefined;
}

/** Shares `file`, or else downloads it. */
export async function shareFile(file: File): Promise<ShareOutcome> {
  const outcome = await openShareSheet({ files: [file] });
  if (!outcome) saveFile(file.name, file);
  return outcome ?? 'saved';
}

/** Shares `text`, or else copies it to the clipboard. */
export async function shareText(text: string): Promise<ShareOutcome> {
  const outcome = await openShareSheet({ text });
  if (outcome) return outcome;
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}
