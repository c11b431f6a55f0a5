import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';
import { startStaticHost } from './support/static-host.ts';

const kata = getRules('kata');

const createGames = (seeds: number[], seats: object[]) =>
  seeds.map((seed) => ({ ...generateRandomGame(kata, seed, seats.length), seats, updatedAt: 1.79e12 + seed * 1e8 }));

const GAMES = [
  ...createGames([1, 2, 3, 4], [{ name: 'You' }, { name: 'Easy bot', bot: 'easy' }]),
  ...createGames([5, 6], [{ name: 'You' }, { name: 'Ann' }]),
];

async function importGames(player) {
  await player.openPage('History');
  await player.importBackup(JSON.stringify({ app: 'keepers', version: 2, games: GAMES }));
  await player.page.getByText('Imported 6 games.').waitFor();
}

test('Progress shows records and habits, caches its analysis, and starts a game against a bot', async ({
  page,
  player,
}) => {
  await page.goto('#/progress');
  await expect(page.getByText('No finished games yet')).toBeVisible();
  await importGames(player);
  await player.openPage('Progress');
  await expect(page.getByText('Your last 6 unaided games.')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('heading', { name: '2 games together' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Practise/ }).first()).toHaveAttribute(
    'href',
    /^#\/practice\?theme=[a-z-]+&rules=kata$/,
  );
  await expect(page.getByRole('row', { name: /^Chance [\d.]+ 2\d\.\d/ })).toBeVisible({ timeout: 30_000 });
  await player.expectNoAxeViolations();
  await page.getByLabel('Player').selectOption('Ann');
  await expect(page.getByText('Your last 2 unaided games.')).toBeVisible();

  await page.addInitScript(() => delete window.Worker);
  await page.reload();
  await expect(page.getByRole('img', { name: /^Points lost in the last 6 games/ })).toBeVisible();
  await player.tapControl('Play Easy bot');
  await page.waitForURL(/game=/);
  expect((await player.readSavedGame()).record).toMatchObject({
    rules: { id: 'kata' },
    seats: [{ id: 'owner' }, { bot: 'easy' }],
  });
});

test('History marks winners and filters by player', { tag: '@desktop' }, async ({ page, player }) => {
  await page.goto('#/history');
  await page.getByLabel('Import').waitFor();
  await importGames(player);
  await page.getByLabel('Filter by player').fill('ann');
  await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
  await expect(page.getByText('(winner)')).toHaveCount(2);
  await player.expectNoAxeViolations();
  await page.getByLabel('Filter by player').fill('nobody');
  await player.tapControl('Show all games');
  await expect(page.getByRole('heading', { name: 'Finished (6)' })).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Progress reviews games and simulates perfect play', async ({ page, player }) => {
    const host = await startStaticHost('dist');
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();
    await player.throwButton.waitFor();
    await importGames(player);
    await player.openPage('Progress');
    await expect(page.getByText('Your last 6 unaided games.')).toBeVisible({ timeout: 30_000 });
    await expect(page.getByText(/^Perfect play is measured over/)).toBeVisible({ timeout: 30_000 });
  });
});
