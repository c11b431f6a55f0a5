// Fakes the clock of src/services/repeat-guard.ts, which compares the `timeStamp` of consecutive clicks.
import type { BrowserContext, Page } from '@playwright/test';

/** Exceeds the guard's DOUBLE_TAP_MS. */
export const GUARD_EXPIRY_MS = 400;

declare global {
  interface Window {
    clickTimeOffsetMs: number;
  }
}

/** Adds `clickTimeOffsetMs` to each click's `timeStamp`. Between two advances, the guard sees real intervals. */
export async function installClickClock(context: BrowserContext) {
  await context.addInitScript(() => {
    window.clickTimeOffsetMs = 0;
    addEventListener(
      'click',
      (click) => Object.defineProperty(click, 'timeStamp', { value: click.timeStamp + window.clickTimeOffsetMs }),
      true,
    );
  });
}

export async function expireRepeatGuard(page: Page) {
  await page.evaluate((durationMs) => (window.clickTimeOffsetMs += durationMs), GUARD_EXPIRY_MS);
}
