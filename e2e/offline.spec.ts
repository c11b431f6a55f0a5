import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { startStaticHost } from './support/static-host.ts';
import { expect, test } from './support/fixtures.ts';

test.describe('on a static host', { tag: '@desktop' }, () => {
  test.use({ serviceWorkers: 'allow' });

  const countCachedTables = (page) =>
    page.evaluate(async () => (await (await caches.open('keepers-tables')).keys()).length);

  for (const isCompressed of [false, true]) {
    test(`that ${isCompressed ? 'compresses' : 'does not compress'}, everything works offline after one visit`, async ({
      page,
      player,
    }, testInfo) => {
      const directory = testInfo.outputPath('site');
      cpSync('dist', directory, { recursive: true });
      for (const file of isCompressed ? readdirSync(directory, { recursive: true, encoding: 'utf8' }) : []) {
        if (file.includes('.'))
          writeFileSync(`${directory}/${file}.gz`, gzipSync(readFileSync(`${directory}/${file}`)));
      }
      const host = await startStaticHost(directory);
      await page.goto(host.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      expect(await countCachedTables(page)).toBe(0);
      await player.tapControl(player.throwButton);
      await expect.poll(() => countCachedTables(page)).toBe(readdirSync('dist/tables').length);
      const manifest = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
      expect(manifest.errors).toEqual([]);
      expect(JSON.parse(manifest.data)).toMatchObject({ display: 'standalone', start_url: './' });
      host.stop();

      await page.reload();
      await expect(player.throwButton).toContainText('2 left');
      // The reload and Maxi already read compressed scripts and tables from the cache.
      if (!isCompressed)
        for (const name of ['Play', 'Around the table', 'Adviser', 'Improve', 'My games', 'Rules', 'Settings'] as const)
          await player.openPage(name);
      for (const query of isCompressed ? ['maxi'] : ['kata', 'yatzy', 'maxi', 'maxi&edition=finnish']) {
        await page.goto(`${host.url}?from=chat#/play?rules=${query}`);
        await player.tapControl('Hint');
        await expect(player.getButton('Best move: Throw')).toBeVisible();
      }
    });
  }

  test('a new release activates only after the previous release’s pages close', async ({
    page,
    context,
    player,
  }, testInfo) => {
    const directory = testInfo.outputPath('site');
    cpSync('dist', directory, { recursive: true });
    const host = await startStaticHost(directory);
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.tapControl(player.throwButton);

    const replaceInFile = (file, pattern, replacement) =>
      writeFileSync(`${directory}/${file}`, readFileSync(`${directory}/${file}`, 'utf8').replace(pattern, replacement));
    replaceInFile('index.html', '<body>', '<body data-release="next">');
    replaceInFile('sw.js', /\w+(?=","url":"index\.html")/, 'next');
    const nextWorkerPromise = context.waitForEvent('serviceworker');
    await page.evaluate(async () => {
      window.isSamePage = true;
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    await player.tapControl(player.getCategory('Chance'));
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);

    const nextWorker = await nextWorkerPromise;
    await page.goto('about:blank');
    await expect.poll(() => nextWorker.evaluate(() => self.serviceWorker.state)).toBe('activated');
    await page.goto(host.url);
    expect(await page.locator('body').getAttribute('data-release')).toBe('next');
    await expect(page.getByText('Round 2 of 13')).toBeVisible();
    host.stop();
  });

  const INCOMPLETE_DEPLOYMENTS = {
    'a missing script': (directory) =>
      rmSync(`${directory}/assets/${readdirSync('dist/assets').find((name) => /^en-.*js$/.test(name))}`),
    'another release’s index.html': (directory) =>
      writeFileSync(
        `${directory}/index.html`,
        readFileSync('dist/index.html', 'utf8').replaceAll('/assets/', '/assets/old-'),
      ),
  };
  for (const [defect, applyDefect] of Object.entries(INCOMPLETE_DEPLOYMENTS)) {
    test(`an update with ${defect} is rejected until the deployment completes`, async ({ page, player }, testInfo) => {
      const directory = testInfo.outputPath('site');
      cpSync('dist', directory, { recursive: true });
      const host = await startStaticHost(directory, { hasFallback: true });
      await page.goto(host.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const installUpdate = () =>
        page.evaluate(async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing;
          await new Promise((resolve) => worker.addEventListener('statechange', resolve));
          return worker.state;
        });

      const nextWorker = readFileSync('dist/sw.js', 'utf8').replaceAll('"revision":"', '"revision":"next');
      writeFileSync(`${directory}/sw.js`, nextWorker);
      applyDefect(directory);
      expect(await installUpdate()).toBe('redundant');

      cpSync('dist', directory, { recursive: true, filter: (path) => !path.endsWith('sw.js') });
      expect(await installUpdate()).toBe('installed');
      host.stop();
      await page.reload();
      await expect(player.throwButton).toBeVisible();
    });
  }

  test('activation deletes only this deployment’s obsolete tables', async ({ page }) => {
    const host = await startStaticHost('dist');
    const foreignCacheName = `workbox-precache-v2-${host.url}other-app/`;
    await page.goto(`${host.url}licenses.txt`);
    await page.evaluate(async (cacheName) => {
      await caches.open(cacheName);
      const cache = await caches.open('keepers-tables');
      for (const path of ['tables/old.bin', '/other/tables/old.bin']) await cache.put(path, new Response(''));
    }, foreignCacheName);
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    expect(await page.evaluate(() => caches.keys())).toContain(foreignCacheName);
    expect(await countCachedTables(page)).toBe(1);
    expect(await page.evaluate(async () => !!(await caches.match('/other/tables/old.bin')))).toBe(true);
    host.stop();
  });

  test('a valid table under the wrong name is neither cached nor served from the cache', async ({
    page,
    player,
  }, testInfo) => {
    const directory = testInfo.outputPath('site');
    cpSync('dist', directory, { recursive: true });
    const tableNames = readdirSync('dist/tables');
    for (const name of tableNames) cpSync(`dist/tables/${tableNames.at(-1)}`, `${directory}/tables/${name}`);
    const host = await startStaticHost(directory);
    await page.goto(`${host.url}#/play?rules=maxi`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.tapControl('Hint');
    await player.getButton('Retry').waitFor();
    expect(await countCachedTables(page)).toBe(0);

    await page.evaluate(
      async (names) => (await caches.open('keepers-tables')).addAll(names.map((name) => `tables/${name}`)),
      tableNames,
    );
    cpSync('dist', directory, { recursive: true });
    await player.tapControl('Retry');
    await expect(player.getButton('Best move: Throw')).toBeVisible();
    host.stop();
  });

  for (const [stage, recovery, tag] of [
    ['headers', 'Retry', []],
    ['headers', 'a reload', []],
    ['body', 'Retry', ['@long']],
  ] as const) {
    test(
      `after downloads stall in their ${stage}, ${recovery} restores the coach`,
      { tag },
      async ({ page, player }) => {
        const host = await startStaticHost('dist');
        host.setTableStall(stage);
        await page.goto(`${host.url}#/play?rules=maxi`);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        // Requests that their page abandons take all six HTTP/1.1 connections, as a few failed hints do.
        await page.evaluate((tableNames) => {
          window.abortController = new AbortController();
          const { signal } = window.abortController;
          void Promise.allSettled(tableNames.map((name) => fetch(`tables/${name}`, { signal })));
        }, readdirSync('dist/tables').slice(-6));
        await expect.poll(host.countStalledRequests).toBe(6);
        await page.evaluate(() => window.abortController.abort());
        await player.tapControl('Hint');
        await expect(page.getByRole('alert')).toContainText('The coach is not available.');

        host.setTableStall(undefined);
        if (recovery !== 'Retry') await page.reload();
        await player.tapControl(recovery === 'Retry' ? 'Retry' : 'Hint');
        await expect(player.getButton('Best move: Throw')).toBeVisible();
        await expect.poll(host.countStalledRequests).toBe(0);
        await player.tapControl(player.throwButton);
        await expect.poll(() => countCachedTables(page)).toBe(readdirSync('dist/tables').length);
        host.stop();
      },
    );
  }

  test('a corrupt table is rejected and not cached', async ({ page, player }, testInfo) => {
    const directory = testInfo.outputPath('site');
    cpSync('dist', directory, { recursive: true });
    for (const name of readdirSync(`${directory}/tables`))
      writeFileSync(`${directory}/tables/${name}`, '<!doctype html>');
    const host = await startStaticHost(directory);
    await page.goto(`${host.url}#/play?rules=maxi`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.tapControl('Hint');
    await expect(page.getByRole('alert')).toContainText('is damaged');
    cpSync('dist', directory, { recursive: true });
    await player.tapControl('Retry');
    await expect(player.getButton('Best move: Throw')).toBeVisible();
    host.stop();
  });
});
