import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const kata = getRules('kata');

test('History keeps one record of a game finished twice, exports and imports it, and confirms deletion', async ({
  page,
  player,
}) => {
  await player.resumeGame({ ...generateRandomGame(kata, 2), helped: true });
  await player.resumeGame(generateRandomGame(kata, 1));
  await player.tapControl('Undo');
  await player.tapControl(page.getByRole('region', { name: /scorecard/i }).getByRole('button'));
  await player.getButton('Rematch').waitFor();
  await player.openPage('History');
  await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
  await player.openPage('Progress');
  await expect(page.getByRole('row', { name: /^(Unaided|Helped) 1 / })).toHaveCount(2);
  await expect(page.getByRole('img', { name: /^Points lost in the last 1 game/ })).toBeVisible();
  await expect(page.getByText('Your last 1 unaided game.')).toBeVisible();
  await player.openPage('History');

  const [download] = await Promise.all([page.waitForEvent('download'), player.tapControl('Export')]);
  await player.tapControl(player.getButton(/^Delete Kata/).first());
  await player.expectNoAxeViolations();
  await player.tapControl('Delete');
  await expect(page.getByRole('heading', { name: 'Finished (1)' })).toBeVisible();
  await page.getByLabel('Import').setInputFiles(await download.path());
  await expect(page.getByText('Imported 1 game; 1 already here.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
});

test(
  'History reports non-persistent storage and the last export date',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await page.clock.setFixedTime(new Date('2027-03-05T12:00'));
    await page.addInitScript(() => (navigator.storage.persist = async () => !(window.isPersistenceRequested = true)));
    await player.resumeGame(generateRandomGame(kata, 1));
    await page.waitForFunction(() => window.isPersistenceRequested);
    await player.openPage('History');
    await expect(page.getByText(/seven days without a visit\. You have not exported yet/)).toBeVisible();
    await player.tapControl('Export');
    await expect(page.getByText(/Last export: 5 Mar 2027/)).toBeVisible();
  },
);
