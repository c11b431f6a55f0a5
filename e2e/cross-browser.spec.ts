import { expect, test } from '@playwright/test';
import { SUPPORTS_WEBKIT } from '../scripts/browser.ts';
import { getRules } from '../src/engine/index.ts';
import { launchFirefox, launchWebKit, type BrowserDriver } from './support/browser-drivers.ts';

const HINT_TIMEOUT_MS = 60_000;

/** Runs in the page. Returns the name and center of the first clickable button whose name matches `pattern`. */
function locateButton(pattern: string) {
  for (const button of document.querySelectorAll<HTMLElement>('button, [role=button]')) {
    const name = (button.getAttribute('aria-label') ?? button.textContent).trim();
    if (!new RegExp(pattern).test(name) || button.matches(':disabled, [aria-disabled=true]')) continue;
    button.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (button.contains(document.elementFromPoint(x, y))) return { name, x, y };
  }
  return null;
}

async function waitForButton(driver: BrowserDriver, pattern: string) {
  let button;
  await expect
    .poll(async () => (button = await driver.runScript(locateButton, pattern)), {
      message: `a clickable button matches /${pattern}/`,
      timeout: HINT_TIMEOUT_MS,
    })
    .toBeTruthy();
  return button;
}

async function clickButton(driver: BrowserDriver, pattern: string): Promise<string> {
  const { name, x, y } = await waitForButton(driver, pattern);
  await driver.clickAt(x, y);
  return name;
}

const readDice = (driver: BrowserDriver) =>
  driver.runScript(() =>
    Array.from(document.querySelectorAll('[aria-label^="Die "]'), (die) => die.getAttribute('aria-label')),
  );

/** Records the current document's uncaught errors in `sessionStorage`, which survives a reload. */
const recordErrors = (driver: BrowserDriver) =>
  driver.runScript(() => {
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
      addEventListener(type, (event) =>
        sessionStorage.setItem('uncaughtError', `${type}: ${event.message ?? event.reason ?? event.blockedURI}`),
      );
    }
  });

for (const browserName of ['Firefox', 'WebKit']) {
  test(`${browserName} plays a whole game with a hint and a reload`, { tag: '@desktop' }, async ({ baseURL }) => {
    test.skip(browserName === 'WebKit' && !SUPPORTS_WEBKIT, 'WebKitGTK requires Linux.');
    const driver = await (browserName === 'WebKit' ? launchWebKit(Number(new URL(baseURL).port) + 1) : launchFirefox());
    try {
      await driver.openUrl(`${baseURL}#/play?rules=yatzy&seed=7`);
      await recordErrors(driver);
      let expectedTotal = 0;
      for (const [roundIndex, { name }] of getRules('yatzy').categories.entries()) {
        const categoryPattern = `^${name}, \\d+ point`;
        await clickButton(driver, '^Throw');
        await waitForButton(driver, categoryPattern);
        if (roundIndex === 2) {
          await clickButton(driver, '^Hint');
          await clickButton(driver, '^Show the hint');
          await waitForButton(driver, 'Best move');
        }
        if (roundIndex === 7) {
          const expectedDice = await readDice(driver);
          expect(expectedDice).toHaveLength(5);
          await driver.reloadPage();
          await recordErrors(driver);
          await expect.poll(() => readDice(driver)).toEqual(expectedDice);
        }
        expectedTotal += Number(/\d+/.exec(await clickButton(driver, categoryPattern))[0]);
        // The card renders after the dice, and until then shows this turn's previews.
        await expect.poll(() => driver.runScript(locateButton, categoryPattern)).toBeNull();
      }
      await waitForButton(driver, '^Play again');
      expect(await driver.runScript(() => document.body.innerText)).toMatch(new RegExp(`Total\\s+${expectedTotal}\\b`));

      // The Maxi coach downloads its tables through the service worker.
      await expect.poll(() => driver.runScript(() => !!navigator.serviceWorker.controller)).toBe(true);
      await driver.openUrl(`${baseURL}#/play?rules=maxi`);
      await clickButton(driver, '^Hint');
      await waitForButton(driver, 'Best move');
      expect(await driver.runScript(() => sessionStorage.getItem('uncaughtError'))).toBeNull();
    } finally {
      await driver.closeBrowser();
    }
  });
}
