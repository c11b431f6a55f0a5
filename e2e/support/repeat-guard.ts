// Observes src/services/repeat-guard.ts, which discards a second tap while the first control has GUARD_ATTRIBUTE.
import type { BrowserContext, Page } from '@playwright/test';

const GUARD_ATTRIBUTE = 'data-debounced';

declare global {
  interface Window {
    guardedControl?: Element;
  }
}

/** Keeps a reference to the last guarded control, because the guard stays active after the control is unmounted. */
export async function observeRepeatGuard(context: BrowserContext) {
  await context.addInitScript((attribute) => {
    new MutationObserver((mutations) => {
      for (const { target } of mutations) {
        if ((target as Element).hasAttribute(attribute)) window.guardedControl = target as Element;
      }
    }).observe(document, { subtree: true, attributeFilter: [attribute] });
  }, GUARD_ATTRIBUTE);
}

/** The guard expires on a timer, so a test with a paused clock must advance it between taps. */
export async function waitForRepeatGuard(page: Page) {
  await page.waitForFunction((attribute) => !window.guardedControl?.hasAttribute(attribute), GUARD_ATTRIBUTE);
}
