import { globSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LOCALES } from '../src/services/locales.ts';
import { expect, test } from './support/fixtures.ts';

const getGzippedSize = (path: string) => gzipSync(readFileSync(`dist/${path}`)).length;

test('the first throw stays within its size budget, and loads one catalog', async ({ page, player }) => {
  const paths = ['index.html', 'icon.svg', 'manifest.webmanifest'];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname.slice(1) || 'index.html'));
  await player.openGame('rules=yahtzee&seed=4');
  const catalogPaths = globSync(`assets/{${LOCALES.join()}}-*.js`, { cwd: 'dist' });
  const otherPaths = new Set(paths).difference(new Set(catalogPaths));
  expect(paths.filter((path) => catalogPaths.includes(path))).toHaveLength(1);

  const byteCount = [...otherPaths].reduce(
    (sum, path) => sum + getGzippedSize(path),
    Math.max(...catalogPaths.map(getGzippedSize)),
  );
  const scriptCount = globSync('dist/**/*.js').length;
  console.log(
    `${byteCount} gzipped bytes to the first throw in the largest language; ${scriptCount} scripts in the build.`,
  );
  expect(byteCount).toBeLessThan(200_000);
  expect(scriptCount).toBeLessThanOrEqual(35);
});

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
