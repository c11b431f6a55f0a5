import { readdirSync, readFileSync } from 'node:fs';
import { getRules } from '../src/engine/index.ts';
import { generateRandomGame, createTestRecord, createThrow } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

const kata = getRules('kata');
const finishedRecord = generateRandomGame(kata, 1);
const lastMoveRecord = { ...finishedRecord, log: finishedRecord.log.slice(0, -1) };
const getLastOpenCategory = (page) => page.getByRole('region', { name: /scorecard/i }).getByRole('button');
const createBackup = (...games) => ({ app: 'keepers', version: 2, games });

test.describe('no data is lost', { tag: '@desktop' }, () => {
  test('when the tab is closed after any action', async ({ context, player: firstPlayer }) => {
    await firstPlayer.openGame('rules=maxi&seed=3');
    let player = firstPlayer;
    for (const performAction of [
      () => player.tapControl(player.throwButton),
      () => player.tapControl(player.getDie(3)),
      () => player.tapControl(player.throwButton),
      () => player.tapControl(player.getCategory('Chance')),
      () => player.tapControl('Undo'),
      () => player.pressKeys('e', '1', 'Enter'),
    ]) {
      await performAction();
      const captureSnapshots = () =>
        Promise.all([player.page.getByRole('table').ariaSnapshot(), player.page.getByRole('group').ariaSnapshot()]);
      const expectedSnapshots = await captureSnapshots();
      await player.page.close();
      player = new Player(await context.newPage());
      await player.openGame();
      expect(await captureSnapshots()).toEqual(expectedSnapshots);
    }
  });

  test('when the tab closes between the last score and the database write', async ({ page, context, player }) => {
    await player.resumeGame(lastMoveRecord);
    // A request that never settles.
    await page.evaluate(() => void (indexedDB.open = () => new EventTarget()));
    await player.tapControl(getLastOpenCategory(page));
    await page.close();
    const nextPage = await context.newPage();
    await nextPage.goto('#/history');
    await expect(nextPage.getByRole('heading', { name: 'Finished (1)' })).toBeVisible();
    expect(await nextPage.evaluate(() => localStorage.getItem('keepers.game.game-1'))).toBeNull();
  });

  test('when two tabs play the same game', async ({ page, context, player }) => {
    await player.openGame('rules=simple');
    const otherPlayer = new Player(await context.newPage());
    await otherPlayer.page.goto(page.url());
    await otherPlayer.throwButton.waitFor();
    await player.tapControl(player.throwButton);
    await expect(otherPlayer.throwButton).toContainText('2 left');

    // Suppresses `storage` events, as in a frozen tab.
    await otherPlayer.page.addInitScript(() =>
      addEventListener('storage', (event) => event.stopImmediatePropagation()),
    );
    await otherPlayer.page.reload();
    await otherPlayer.throwButton.waitFor();
    await player.tapControl(player.getCategory('Chance'));
    await expect.poll(() => otherPlayer.countActions()).toBe(2);
    await otherPlayer.tapControl(otherPlayer.getCategory('Ones'));
    await expect(otherPlayer.page.getByText('This game moved on in another tab.')).toBeVisible();
    expect(Object.keys((await player.readSavedGame()).state.sheets[0].card)).toEqual(['chance']);
  });

  test('when two tabs play different games', async ({ page, context, player }) => {
    const otherPlayer = new Player(await context.newPage());
    await player.openGame('rules=simple');
    await otherPlayer.openGame('rules=maxi');
    await player.tapControl(player.throwButton);
    await otherPlayer.pressKeys('e', '1', 'Enter');
    await Promise.all([page.reload(), otherPlayer.page.reload()]);
    await expect(player.throwButton).toContainText('2 left');
    await expect(otherPlayer.throwButton).toContainText('6 left');
  });

  test('when storage is full, and saving resumes once space is freed', async ({ page, player }) => {
    await player.openGame('rules=simple');
    await page.evaluate(() => {
      for (let size = 2 ** 23, keyIndex = 0; size >= 1; keyIndex++) {
        try {
          localStorage.setItem(`filler${keyIndex}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await player.tapControl(player.throwButton);
    await expect(page.getByRole('alert')).toContainText('Not being saved');
    await page.evaluate(() =>
      Object.keys(localStorage).forEach((key) => key.startsWith('filler') && localStorage.removeItem(key)),
    );
    await player.tapControl(player.getCategory('Chance'));
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await player.countActions()).toBe(2);
  });

  test('when storage is blocked', async ({ page, player }) => {
    await page.addInitScript(() => {
      const throwSecurityError = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get: throwSecurityError });
    });
    await player.openGame('rules=simple&seed=1');
    await expect(page.getByRole('alert')).toContainText('Not being saved');
    for (const { shorthand } of getRules('simple').categories)
      await player.pressKeys('Enter', 'e', ...Array.from(shorthand), 'Enter');
    await player.tapControl('Play again');
    await player.openPage('My games');
    await expect(page.getByRole('heading', { name: 'Finished (1)' })).toBeVisible();
    await player.openPage('Settings');
    await player.tapControl('Export');
    await expect(
      page.getByText('The export is incomplete: the browser’s storage could not be read. The file holds only 1 game.'),
    ).toBeVisible();
  });

  test('when records are corrupt or have a newer version', async ({ page, player }) => {
    await player.resumeGame(finishedRecord);
    await player.openPage('My games');
    await page.getByText('Finished (1)').waitFor();
    const unreadableEntries = {
      'game.cut': '{"version":1,"id":"cu',
      'game.next': JSON.stringify({ ...finishedRecord, id: 'next', version: 3 }),
    };
    await player.setStorage({
      ...unreadableEntries,
      'game.good': createTestRecord(kata, [createThrow('12345')], { id: 'good' }),
      last: 'cut',
      settings: '[',
    });
    await page.evaluate(async () => {
      const request = indexedDB.open('keepers');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const putRequest = request.result.transaction('games', 'readwrite').objectStore('games').put({ log: 7 }, 'junk');
      await new Promise((resolve) => (putRequest.transaction.oncomplete = resolve));
    });
    await player.openGame();
    await page.goto('#/play?game=next');
    await expect(page.getByRole('alert')).toContainText('saved by a newer version');
    await player.openPage('My games');
    for (const name of ['Unfinished (1)', 'Finished (1)', 'Set aside (3)'])
      await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await player.expectNoAxeViolations();
    for (const [key, text] of Object.entries(unreadableEntries))
      expect(await page.evaluate((name) => localStorage.getItem(`keepers.${name}`), key)).toBe(text);
  });

  test('when an editor has re-encoded the export', async ({ page, player }) => {
    await page.goto('#/history');
    const text = JSON.stringify(createBackup({ ...finishedRecord, seats: [{ name: 'Åsa 🎲' }] }), null, '\t');
    await player.importBackup(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`);
    await expect(page.getByText('Imported 1 game.')).toBeVisible();
    await player.tapControl('Export');
    await player.importBackup(Buffer.from(`\uFEFF${text}`, 'utf16le'));
    await expect(page.getByText('Imported 0 games; 1 already here.')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Finished games' }).getByText('Åsa 🎲')).toBeVisible();
  });

  test('when an import is rejected', async ({ page, player }) => {
    await page.goto('#/history');
    await player.importBackup(
      JSON.stringify(createBackup(finishedRecord, createTestRecord(kata, [createThrow('12347')]))),
    );
    await expect(
      page.getByText('Nothing was imported. Game 2 of 2 cannot be read. Action 1 is impossible.'),
    ).toBeVisible();
    await page.reload();
    await expect(page.getByText('No games yet')).toBeVisible();
  });

  test('when a game is deleted while another tab has it open', async ({ page, context, player }) => {
    await player.resumeGame(lastMoveRecord);
    const otherPlayer = new Player(await context.newPage());
    await otherPlayer.page.goto('#/history');
    await otherPlayer.tapControl(/^Delete Kata/);
    await expect(page.getByRole('alert')).toHaveText('That game has been deleted.');
  });

  test('when the browser loses its latest writes to localStorage', async ({ page, player }) => {
    await player.resumeGame(lastMoveRecord);
    await player.tapControl(getLastOpenCategory(page));
    await page.waitForFunction(() => localStorage.getItem('keepers.game.game-1') === null);
    await player.setStorage({ 'game.game-1': lastMoveRecord });
    await page.goto('#/history');
    await expect(page.getByRole('heading', { name: /inished \(/ })).toHaveText('Finished (1)');
  });

  test('when the browser loses the slot of an unfinished game', async ({ page, player }) => {
    await player.resumeGame(lastMoveRecord);
    await page.goto('icon.svg');
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await player.openGame();
    await expect(page).toHaveURL(/game=game-1$/);
  });

  for (const version of readdirSync('fixtures/stored')) {
    test(`from stored format ${version}`, async ({ page, player }) => {
      const readFixture = (name) => readFileSync(`fixtures/stored/${version}/${name}.json`, 'utf8');
      await player.setStorage({ 'game.sample': readFixture('game'), settings: readFixture('settings') });
      await player.openGame('game=sample');
      await expect(player.throwButton).toContainText('7 left');
      await expect(player.getDie(2)).toHaveAttribute('aria-pressed', 'true');
      await player.openPage('Settings');
      await expect(page.getByLabel('Warns me')).toBeChecked();
      await player.importBackup(readFixture('export'));
      await expect(page.getByText('Imported 3 games; 1 already here.')).toBeVisible();
      await player.openPage('My games');
      await expect(page.getByRole('list', { name: 'Finished games', exact: true }).locator('span > b')).toHaveText(
        JSON.parse(readFixture('scores')).map(String),
      );
    });
  }
});

test.describe('while a link waits for the database', () => {
  const record = createTestRecord(getRules('simple'), [createThrow('12345')]);

  // The database never responds, so the link opens only when the test advances the clock past its timeout.
  test.beforeEach(async ({ page, player }) => {
    await player.setStorage({ 'game.game': record });
    await page.addInitScript(() => {
      indexedDB.open = () => {
        window.isDatabaseRequested = true;
        return Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });
      };
      addEventListener('storage', () => (window.hasStorageEvent = true));
    });
    await page.clock.install({ time: new Date('2027-03-05T12:00') });
    await page.clock.pauseAt(new Date('2027-03-05T13:00'));
    await page.goto('#/play?game=game');
    await expect.poll(() => page.evaluate(() => window.isDatabaseRequested)).toBe(true);
  });

  test('a later link keeps its game and its message', async ({ page, player }) => {
    await player.openGame('rules=kata');
    await player.pressKeys('e');
    await expect(page.getByText('Throw the dice first.')).toBeVisible();
    await page.clock.runFor(10_000);
    await expect(page.getByText('Throw the dice first.')).toBeVisible();
    await expect(page).toHaveTitle(/^Kata Yatzy/);
  });

  test('a move in another tab is not missed', async ({ page, context, player }) => {
    const otherPlayer = new Player(await context.newPage());
    await otherPlayer.setStorage({ 'game.game': { ...record, log: [...record.log, createThrow('66666')] } });
    await expect.poll(() => page.evaluate(() => window.hasStorageEvent)).toBe(true);
    await page.clock.runFor(10_000);
    await expect(player.throwButton).toContainText('1 left');
  });
});
