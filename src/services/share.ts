export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'failed';

/** Opens the system's share sheet. Copies `text` to the clipboard if there is none, or if it fails. */
export async function shareText(text: string): Promise<ShareOutcome> {
  try {
    if (typeof navigator.share === 'function') return await navigator.share({ text }).then(() => 'shared' as const);
  } catch (error) {
    // InvalidStateError: an earlier share sheet is still open.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}
