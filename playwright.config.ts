import { defineConfig } from '@playwright/test';
import { getLaunchOptions } from './scripts/browser.ts';

const PORT = Number(process.env.TEST_PORT ?? 6364);

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    launchOptions: getLaunchOptions(),
    actionTimeout: 15_000,
    serviceWorkers: 'block',
  },
  projects: [
    { name: 'phone', grepInvert: /@desktop|@tablet/, use: { viewport: { width: 360, height: 640 }, hasTouch: true } },
    {
      name: 'tablet',
      grep: /@tablet|(layout|accessibility)\.spec/,
      grepInvert: /@phone|@desktop/,
      use: { viewport: { width: 820, height: 1180 }, hasTouch: true },
    },
    { name: 'desktop', grepInvert: /@phone|@tablet/, use: { viewport: { width: 1280, height: 800 } } },
  ],
  webServer: { command: `vite build --logLevel warn && node src/cli/serve.ts --port ${PORT}`, port: PORT },
});
