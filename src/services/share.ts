export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'failed';

/** A share with no target rejects with the same AbortError as a cancellation, but sooner than a person can cancel. */
const MIN_CANCEL_DELAY_MS = 500;

/** Opens the system's share sheet. Copies `text` to the clipboard if there is none, it has no target, or it fails. */
export async function shareText(text: string): Promise<ShareOutcome> {
  const startTime = performance.now();
  try {
    if (typeof navigator.share === 'function') return await navigator.share({ text }).then(() => 'shared' as const);
  } catch (error) {
    const { name } = error as Error;
    // An earlier share sheet is still open.
    if (name === 'InvalidStateError') return 'cancelled';
    if (name === 'AbortError' && performance.now() - startTime >= MIN_CANCEL_DELAY_MS) return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}
