import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const CHROMIUM_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** From the CHROMIUM_PATH setting, PATH or Playwright's own download. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const candidatePaths = [
    ...CHROMIUM_COMMANDS.map((name) => which.sync(name, { nothrow: true })),
    chromium.executablePath(),
  ];
  return candidatePaths.find((path) => path && existsSync(path)) ?? undefined;
}

export const getLaunchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] });

export const launchChromium = () => chromium.launch(getLaunchOptions());

const FIREFOX_COMMANDS = ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'];

/** Returns the executable from FIREFOX_PATH, PATH or the default location on macOS. */
export const findFirefox = () =>
  process.env.FIREFOX_PATH ?? FIREFOX_COMMANDS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** WebKitGTK and its WebDriver server exist only on Linux. */
export const SUPPORTS_WEBKIT = process.platform === 'linux';

export const hasWebKit = () =>
  ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => which.sync(name, { nothrow: true }));
