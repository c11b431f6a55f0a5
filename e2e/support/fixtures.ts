import { test as baseTest, expect } from '@playwright/test';
import { IS_LONG_RUN } from './long-run.ts';
import { Player } from './player.ts';
import { installClickClock } from './repeat-guard.ts';

/** src/services/i18n.ts logs the second alternative. */
const CONSOLE_ERROR_PATTERN = /Content Security Policy|^Missing message/;

/**
 * Every test that opens a page also fails on an uncaught error, a Content Security Policy violation, a message whose
 * catalog is not loaded, or a request to another host.
 */
export const test = baseTest.extend<{ player: Player }>({
  context: async ({ context }, provideFixture) => {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(String(error.error().stack)));
    context.on('console', (message) => CONSOLE_ERROR_PATTERN.test(message.text()) && errors.push(message.text()));
    context.on('request', (request) => request.url().includes('//127.0.0.1:') || errors.push(request.url()));
    await installClickClock(context);
    await provideFixture(context);
    expect(errors).toEqual([]);
  },
  player: ({ page, hasTouch }, provideFixture) => provideFixture(new Player(page, hasTouch)),
});

/** Tags for a test that runs on every viewport in the long run, and otherwise only on those in `tags`. */
export const sampleViewports = (...tags: string[]) => (IS_LONG_RUN ? ['@phone', '@tablet', '@desktop'] : tags);

export { expect };
