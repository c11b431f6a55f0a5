import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const kata = getRules('kata');

test('My games keeps one record of a game finished twice, undoes a deletion, and imports an export', async ({
  page,
  player,
}) => {
  await player.resumeGame({ ...generateRandomGame(kata, 2), helped: true });
  await player.resumeGame(generateRandomGame(kata, 1));
  await player.runMenuCommand('Undo');
  await player.tapControl(page.getByRole('region', { name: /scorecard/i }).getByRole('button'));
  await player.getButton('Play again').waitFor();
  await player.openPage('My games');
  await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
  await player.openDisclosure('Statistics');
  await expect(page.getByRole('row', { name: /^(Unaided|Helped) 1 / })).toHaveCount(2);
  await player.openPage('Settings');

  const [download] = await Promise.all([page.waitForEvent('download'), player.tapControl('Export')]);
  await player.openPage('My games');
  await player.tapControl(player.getButton(/^Delete Kata/).first());
  await expect(page.getByRole('heading', { name: 'Finished (1)' })).toBeVisible();
  await expect(page.getByText(/^Deleted Kata Yatzy of/)).toBeInViewport();
  await player.expectNoAxeViolations();
  await player.tapControl('Undo');
  await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
  await page.reload();
  await player.tapControl(player.getButton(/^Delete Kata/).first());
  await expect(page.getByRole('heading', { name: 'Finished (1)' })).toBeVisible();
  await player.openPage('Settings');
  await page.getByLabel('Import').setInputFiles(await download.path());
  await expect(page.getByText('Imported 1 game; 1 already here.')).toBeVisible();
  await player.openPage('My games');
  await expect(page.getByRole('heading', { name: 'Finished (2)' })).toBeVisible();
});

test(
  'Settings reports non-persistent storage and the last export date',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await page.clock.setFixedTime(new Date('2027-03-05T12:00'));
    await page.addInitScript(() => (navigator.storage.persist = async () => !(window.isPersistenceRequested = true)));
    await player.resumeGame(generateRandomGame(kata, 1));
    await page.waitForFunction(() => window.isPersistenceRequested);
    await player.openPage('Settings');
    await expect(page.getByText(/seven days without a visit\. You have not exported yet/)).toBeVisible();
    await player.tapControl('Export');
    await expect(page.getByText(/Last export: Mar 5, 2027/)).toBeVisible();
  },
);
