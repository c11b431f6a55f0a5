// Installs each browser or broker that the end-to-end tests need and that is missing.
import { spawnSync } from 'node:child_process';
import { findMosquitto } from '../e2e/support/brokers.ts';
import { findChromium, findFirefox, hasWebKit, SUPPORTS_WEBKIT } from './browser.ts';

const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
const formatAptCommand = (packages: string) => `${sudo}apt-get update && ${sudo}apt-get install -y ${packages}`;

/** Runs `commands` in order until `isInstalled` is truthy, and throws with `remedy` if it never is. */
function ensureInstalled(name: string, isInstalled: () => unknown, commands: string[], remedy: string) {
  for (const command of commands) {
    if (!isInstalled()) spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  if (!isInstalled()) throw new Error(`${name} could not be installed. ${remedy}`);
}

ensureInstalled(
  'Chromium',
  findChromium,
  ['npx playwright install --with-deps --no-shell chromium', formatAptCommand('chromium')],
  'Install it, or set CHROMIUM_PATH.',
);
ensureInstalled('Firefox', findFirefox, [formatAptCommand('firefox-esr')], 'Install it, or set FIREFOX_PATH.');
if (SUPPORTS_WEBKIT) {
  ensureInstalled(
    'WebKit',
    hasWebKit,
    ['webkit2gtk-driver', 'webkitgtk-webdriver'].map((driver) => formatAptCommand(`${driver} xvfb xauth`)),
    'Put WebKitWebDriver, xvfb-run and xauth on PATH.',
  );
}
ensureInstalled(
  'mosquitto',
  findMosquitto,
  [formatAptCommand('mosquitto')],
  'Install a build with WebSockets, or set MOSQUITTO_PATH.',
);
