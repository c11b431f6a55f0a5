import mqtt from 'mqtt';
import { getLaunchOptions } from '../scripts/browser.ts';
import { createTableCipher } from '../src/services/table/table-cipher.ts';
import { startEmbeddedBroker, startMosquitto } from './support/brokers.ts';
import { expect, test as baseTest } from './support/fixtures.ts';
import { installClickClock } from './support/repeat-guard.ts';
import { startStaticHost } from './support/static-host.ts';
import { TABLE_RULES, TablePlayer } from './support/table-player.ts';

/** Resolves to 127.0.0.1, but is no secure context. */
const LAN_HOSTNAME = 'keepers.test';
const toLanUrl = (url) => url.replace('127.0.0.1', LAN_HOSTNAME);

const test = baseTest.extend({
  /** Each call opens a browser context, under the checks of the default one. */
  async openDevice({ browser }, provideFixture) {
    const [contexts, errors] = [[], []];
    const checkUrl = (url) => ['127.0.0.1', LAN_HOSTNAME].includes(new URL(url).hostname) || errors.push(url);
    await provideFixture(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on(
        'console',
        (message) => /Content Security|^Missing message/.test(message.text()) && errors.push(message.text()),
      );
      context.on('request', (request) => checkUrl(request.url()));
      await installClickClock(context);
      const page = await context.newPage();
      page.on('websocket', (socket) => checkUrl(socket.url()));
      return new TablePlayer(page);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

const launchOptions = getLaunchOptions();
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, `--host-resolver-rules=MAP ${LAN_HOSTNAME} 127.0.0.1`],
  },
});

/** Plays a game on three devices, through an outage, a reload and a restart of `broker`. Returns the host and the link. */
async function playWholeGame(openDevice, broker, siteUrl = broker.siteUrl) {
  const players = await Promise.all([openDevice(), openDevice(), openDevice()]);
  const [ada, bo, cy] = players;
  const link = await ada.openLobby(siteUrl);
  await bo.joinTable(link, 'Bo');
  await expect(ada.seatRows).toHaveCount(2);
  await cy.joinTable(link, 'Cy');
  await ada.startGame(3);
  await expect(bo.getButton('Everyone is here')).toBeVisible();

  for (const roundIndex of TABLE_RULES.categories.keys()) {
    await ada.playTurn(roundIndex);
    if (roundIndex === 2) {
      await bo.waitForTurn();
      await bo.page.context().setOffline(true);
    }
    await bo.playTurn((roundIndex + 1) % TABLE_RULES.categories.length);
    if (roundIndex === 2) {
      await expect(bo.getButton('Not delivered yet')).toBeVisible();
      await expect(cy.page).not.toHaveTitle(/Your turn/);
      await bo.page.context().setOffline(false);
    }
    if (roundIndex === 4) {
      await cy.page.reload();
      await cy.throwButton.waitFor();
    }
    if (roundIndex === 6) await broker.restart();
    await cy.playTurn(roundIndex);
  }

  const records = [];
  for (const player of players) {
    await expect(player.getButton('Play again')).toBeVisible();
    await expect.poll(() => readArchive(player.page)).toHaveLength(1);
    records.push(...(await readArchive(player.page)));
  }
  expect(records[0].log).toHaveLength(3 * 2 * TABLE_RULES.categories.length);
  expect(records).toEqual(Array(3).fill(records[0]));
  return { players, link };
}

const readArchive = (page) =>
  page.evaluate(async () => {
    const waitForResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [{ name } = {}] = (await indexedDB.databases()).filter((database) => database.name === 'keepers');
    if (!name) return [];
    const database = await waitForResult(indexedDB.open(name));
    return waitForResult(database.transaction('games').objectStore('games').getAll());
  });

test.describe('a whole game', () => {
  let broker;
  test.afterEach(async () => {
    await broker?.stop();
    broker = undefined;
  });

  test('on the embedded broker, and its rematch', async ({ openDevice }) => {
    broker = await startEmbeddedBroker();
    const [ada, bo] = (await playWholeGame(openDevice, broker)).players;
    await ada.tapControl('Play again');
    await expect(bo.getButton('A rematch has begun')).toBeVisible();
    await bo.tapControl('Play again');
    await bo.tapControl(bo.throwButton);
    await expect(ada.getDie(1)).toHaveAccessibleName(/^Die 1: \d/);
  });

  test('on a plain-HTTP origin that is no secure context', async ({ openDevice }) => {
    broker = await startEmbeddedBroker();
    const [{ page }] = (await playWholeGame(openDevice, broker, toLanUrl(broker.siteUrl))).players;
    expect(await page.evaluate(() => [isSecureContext, !!crypto.subtle])).toEqual([false, false]);
  });

  test('on mosquitto, which confines a client to its table', async ({ openDevice }) => {
    broker = await startMosquitto();
    const { players, link } = await playWholeGame(openDevice, broker);
    await expect(players[0].page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
      'content',
      new RegExp(`; connect-src 'self' ${broker.relayUrl};`),
    );
    for (const { page } of players) await page.close();
    await broker.restart();

    /** The retained messages that `username` can read, and the outcome of its write to the game's table. */
    async function probeAccess(username) {
      const client = await mqtt.connectAsync(broker.relayUrl, { protocolVersion: 5, username, reconnectPeriod: 0 });
      const payloads = [];
      client.on('message', (topic, payload) => topic.endsWith('/probe') || payloads.push(payload));
      await client.subscribeAsync('#');
      const outcome = await client.publishAsync(`keepers/${tableId}/probe`, 'probe', { qos: 1 }).then(
        () => 'accepted',
        ({ message }) => message,
      );
      await client.endAsync();
      return { payloads, outcome };
    }
    const { tableId } = createTableCipher(/key=(\w{32})/.exec(link)[1]);
    const { payloads, outcome } = await probeAccess(tableId);
    expect([payloads.length, outcome]).toEqual([3, 'accepted']);
    expect(Buffer.concat(payloads).includes('"Ada"')).toBe(false);
    for (const username of ['0'.repeat(32), undefined])
      expect(await probeAccess(username)).toEqual({ payloads: [], outcome: 'Publish error: Not authorized' });
  });
});

test('an open seat is taken with the host away, a further visitor watches, and Play lists the turn', async ({
  openDevice,
  baseURL,
}) => {
  const [ada, bo, visitor] = await Promise.all([openDevice(), openDevice(), openDevice()]);
  const link = await ada.openLobby(toLanUrl(baseURL));
  await expect(ada.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await ada.expectNoAxeViolations();
  await ada.startGame(1);
  await ada.playTurn(0);
  await expect
    .poll(() => ada.page.evaluate(() => Object.values(localStorage).join()))
    .toContain('"isUndelivered":false');
  await ada.page.goto('about:blank');

  await bo.joinTable(link, '<b>x</b>');
  await expect(bo.getButton('Away: Ada')).toBeVisible();
  await visitor.page.goto(link);
  await expect(visitor.dialog).toContainText('Every seat is taken, so you are watching.');
  await expect(visitor.seatRows.last()).toContainText('<b>x</b>');
  await visitor.expectNoAxeViolations();
  await visitor.tapControl('Just watch');
  await bo.tapControl(bo.throwButton);
  await bo.tapControl(bo.getDie(2));
  await expect(visitor.getDie(2)).toHaveAttribute('aria-pressed', 'true');
  await expect(visitor.getDie(2)).toHaveAccessibleName(await bo.getDie(2).getAttribute('aria-label'));

  await ada.page.goto(`${toLanUrl(baseURL)}#/`);
  const tableList = ada.page.getByRole('list', { name: 'Shared tables' });
  await expect(tableList).toContainText('Waiting for');
  await expect(ada.page).toHaveTitle('Keepers');
  await bo.tapControl(bo.getCategory('Chance'));
  await expect(tableList).toContainText(/Your turn against .?<b>x<\/b>/);
  await expect(ada.page).toHaveTitle('● Your turn · Keepers');
});

test(
  'a hint is marked for all, a bot plays, and a skipped player comes back',
  { tag: '@phone' },
  async ({ openDevice, baseURL }) => {
    const [ada, bo] = await Promise.all([openDevice(), openDevice()]);
    const link = await ada.openLobby(baseURL);
    await bo.joinTable(link, 'Bo');
    await expect(ada.seatRows).toHaveCount(2);
    await ada.tapControl(/^Add a bot/);
    await ada.tapControl(ada.dialog.getByRole('button', { name: /easy/i }));
    await ada.startGame(3);
    await ada.pressKeys('Enter', '?');
    await expect(bo.page.getByTitle('Took a hint')).toHaveCount(1, { timeout: 60_000 });
    await ada.pressKeys('e', 'c', 'Enter');
    await bo.waitForTurn();
    await bo.page.goto('about:blank');

    await ada.tapControl('Away: Bo');
    await ada.tapControl(/^Go on without/);
    await expect(ada.page.getByText('Round 2 of 12')).toBeVisible();
    await bo.page.goto(link);
    await expect(bo.seatRows.nth(1)).toContainText('sitting out');
    await bo.tapControl(/^This is me: .?Bo/);
    await bo.tapControl(bo.throwButton);
    await bo.tapControl(bo.getCategory('Chance'));
    await ada.waitForTurn();
  },
);

test('one phone keeps the sheet for real dice, with hints forbidden', async ({ openDevice, baseURL }) => {
  const [ada, bo] = await Promise.all([openDevice(), openDevice()]);
  const link = await ada.openLobby(baseURL);
  await expect(ada.page.getByRole('heading', { name: 'Other phones cannot reach this address' })).toBeVisible();
  await expect(ada.getButton('Send the link').or(ada.page.getByRole('img', { name: /QR/ }))).toHaveCount(0);
  await ada.openDisclosure('Rules, dice and hints');
  for (const label of ['Allow hints', 'Real dice']) await ada.tapControl(ada.page.getByLabel(label));
  await ada.tapControl(/^Add a bot/);
  await ada.page.getByLabel('Someone on this device').fill('Bo');
  await ada.pressKeys('Enter');
  await ada.startGame(2);
  await bo.page.goto(link);
  await bo.tapControl('Just watch');

  await ada.pressKeys(...Array.from('66666'), '?');
  await expect(ada.page.getByText(/hints/i)).toBeVisible();
  await expect(ada.getButton('Hint')).toHaveCount(0);
  await ada.pressKeys('e', 'y', 'Enter', ...Array.from('12345'), 'e', 'l', 's', 'Enter');
  await expect(bo.page.getByText('Round 2 of 12')).toBeVisible();
  await expect(bo.page.getByRole('main')).toContainText(/Bo.* 30/);
});

test('a site without a relay offers the race by link', async ({ page, player }) => {
  const host = await startStaticHost('dist');
  try {
    await page.goto(`${host.url}#/table`);
    await expect(page.getByText(/needs a relay .* this site has none/)).toBeVisible();
    await player.tapControl('Play first');
    await expect(player.throwButton).toBeVisible();
  } finally {
    host.stop();
  }
});

test("a solo game loads none of the tables' code", async ({ page, player }) => {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  page.on('websocket', (socket) => urls.push(socket.url()));
  const listTableUrls = () => urls.filter((url) => /shared-tables|table-page|waiting-tables|relay|^ws/.test(url));
  await player.openGame('rules=yacht');
  await player.pressKeys('Enter', 'e', 'c', 'Enter');
  await player.openPage('Play');
  await page.waitForLoadState('networkidle');
  expect(listTableUrls()).toEqual([]);
  await page.goto('#/table');
  await expect.poll(() => listTableUrls().join()).toMatch(/shared-tables.*ws:/);
});
