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
  await player.openPage('My games');
  await player.importBackup(JSON.stringify({ app: 'keepers', version: 2, games: GAMES }));
  await player.page.getByText('Imported 6 games.').waitFor();
}

test(
  'My games marks winners, filters by player, and Back restores the filter',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await page.goto('#/history');
    await importGames(player);
    await page.getByLabel('Filter by player').fill('ann');
    await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
    await expect(page.getByText('(winner)')).toHaveCount(2);
    await player.expectNoAxeViolations();
    await player.tapControl(player.getLink(/^Review Kata/).first());
    await expect(page).toHaveTitle(/^Review/);
    await player.tapControl(player.getLink('Back'));
    await expect(page.getByLabel('Filter by player')).toHaveValue('ann');
    await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
    await page.getByLabel('Filter by player').fill('nobody');
    await player.tapControl('Show all games');
    await expect(page.getByRole('heading', { name: 'Finished (6)' })).toBeVisible();
  },
);

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Improve caches its analysis, and My games shows statistics and starts a game against a rival', async ({
    page,
    player,
  }) => {
    const host = await startStaticHost('dist');
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();
    await player.throwButton.waitFor();
    await importGames(player);
    await player.openPage('Improve');
    await player.tapControl('Rules: Yahtzee');
    await player.openDisclosure('More rules');
    await page.getByLabel('Kata Yatzy').check();
    await player.tapControl('Done');
    await expect(page.getByText(/^From 6 unaided games/)).toBeVisible({ timeout: 30_000 });
    await player.expectNoAxeViolations();
    await expect(player.getLink(/Next · Costs you \d+ a game/)).toHaveAttribute(
      'href',
      /^#\/lesson\?theme=[a-z-]+&rules=kata$/,
    );

    await player.openPage('My games');
    await player.openDisclosure('Statistics');
    await expect(page.getByRole('heading', { name: '2 games together' })).toBeVisible();
    await expect(page.getByRole('row', { name: /^Chance [\d.]+ 2\d\.\d/ })).toBeVisible({ timeout: 30_000 });
    await player.expectNoAxeViolations();
    await page.getByLabel('Player', { exact: true }).selectOption('Ann');
    await expect(page.getByRole('row', { name: /^Unaided 2 / })).toBeVisible();

    await player.openPage('Improve');
    await page.addInitScript(() => delete window.Worker);
    await page.reload();
    await expect(page.getByText(/^From 6 unaided games/)).toBeVisible();
    await player.openPage('My games');
    await player.tapControl('Play Pip');
    await page.waitForURL(/game=/);
    expect((await player.readSavedGame()).record).toMatchObject({
      rules: { id: 'kata' },
      seats: [{ id: 'owner' }, { bot: 'easy' }],
    });
  });
});
