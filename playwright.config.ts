import { globSync, statSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { IS_LONG_RUN } from './e2e/support/long-run.ts';
import { getLaunchOptions } from './scripts/browser.ts';

const PORT = Number(process.env.TEST_PORT ?? 6364);
const BUILD_INPUTS = ['{src,public,scripts}/**', 'index.html', '*.config.ts', 'package-lock.json'];

/** Whether `dist` is newer than every input, as it is after `npm ci`. A directory's time reflects deleted files. */
function isBuildCurrent() {
  const buildTime = statSync('dist/sw.js', { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return globSync(BUILD_INPUTS).every((path) => statSync(path).mtimeMs < buildTime);
}

/** Matches the tests with the tag of `viewportName` and, if `isDefault`, those with no viewport tag. */
const createViewportFilter = (viewportName: string, isDefault: boolean) => [
  new RegExp(`@${viewportName}`),
  ...(isDefault ? [/^(?!.*@(phone|tablet|desktop))/] : []),
];

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // One more than the two cores that the suite is timed on, because tests also wait for timers and frames.
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  grepInvert: IS_LONG_RUN ? undefined : /@long/,
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    launchOptions: getLaunchOptions(),
    actionTimeout: 15_000,
    serviceWorkers: 'block',
    // Animations are rendered in software, and a tap waits for its target to stop. Tests of motion override this.
    reducedMotion: IS_LONG_RUN ? 'no-preference' : 'reduce',
  },
  projects: [
    {
      name: 'phone',
      grep: createViewportFilter('phone', true),
      use: { viewport: { width: 360, height: 640 }, hasTouch: true },
    },
    {
      name: 'tablet',
      grep: createViewportFilter('tablet', false),
      use: { viewport: { width: 820, height: 1180 }, hasTouch: true },
    },
    {
      name: 'desktop',
      grep: createViewportFilter('desktop', IS_LONG_RUN),
      use: { viewport: { width: 1280, height: 800 } },
    },
  ],
  webServer: {
    command: `${isBuildCurrent() ? '' : 'vite build --logLevel warn && '}node src/cli/serve.ts --port ${PORT} --data node_modules/.cache/relay-${PORT}`,
    port: PORT,
  },
});
