import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LOCALES } from '../src/services/locales.ts';
import { expect, test } from './support/fixtures.ts';

for (const locale of LOCALES) {
  test.describe(`in ${locale}`, { tag: '@phone' }, () => {
    test.use({ locale });

    test('the first throw and the first hint stay within their size budgets', async ({ page, context, player }) => {
      const requestedFiles = new Set(['index.html', 'icon.svg', 'manifest.webmanifest']);
      context.on('request', (request) => requestedFiles.add(new URL(request.url()).pathname.slice(1) || 'index.html'));
      const sumGzippedBytes = () =>
        [...requestedFiles].reduce((total, file) => total + gzipSync(readFileSync(`dist/${file}`)).length, 0);

      await page.goto('', { waitUntil: 'networkidle' });
      await page.locator('button.primary').waitFor();
      const firstThrowBytes = sumGzippedBytes();
      expect([...requestedFiles].filter((file) => /(core|analysis|pages)-.*\.js$/.test(file))).toHaveLength(1);
      await player.pressKeys('Enter', '?');
      await page.locator('button', { hasText: '★' }).first().waitFor();
      console.log(
        `Gzipped bytes in ${locale}: ${firstThrowBytes} to the first throw, ${sumGzippedBytes()} to the first hint.`,
      );
      expect([...requestedFiles].join()).toContain('worker');
      expect(firstThrowBytes).toBeLessThanOrEqual(115_000);
      expect(sumGzippedBytes()).toBeLessThanOrEqual(140_000);
    });
  });
}

test(
  'the site ships the licenses of the page, worker and service worker bundles',
  { tag: '@desktop' },
  async ({ request }) => {
    const notices = await (await request.get('licenses.txt')).text();
    for (const name of ['react-dom', 'tailwindcss', '@sindresorhus/fnv1a', 'p-retry', 'workbox-precaching']) {
      expect(notices).toContain(`## ${name} `);
    }
    expect(notices).toContain('Permission is hereby granted');
  },
);

test('the local server rejects invalid requests and keeps running', { tag: '@desktop' }, async ({ request }) => {
  for (const [path, range, expectedStatus] of [
    ['', 'bytes=10-5', 416],
    ['', 'bytes=999999-', 416],
    ['', 'bytes=-5', 206],
    ['', 'bytes=0-9', 206],
    ['%E0%A4%A', 'bytes=0-9', 404],
    ['missing.js', 'bytes=0-9', 404],
  ]) {
    expect((await request.get(path, { headers: { range } })).status(), `/${path} ${range}`).toBe(expectedStatus);
  }
  expect((await request.get('')).status()).toBe(200);
});
