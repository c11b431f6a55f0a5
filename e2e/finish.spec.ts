import { readFileSync } from 'node:fs';
import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

for (const playerCount of [1, 3]) {
  test(`the finish of ${playerCount} has no decimal or grade, and Share gives a PNG`, async ({ page, player }) => {
    await player.resumeGame(generateRandomGame(getRules('kata'), 1, playerCount));
    await expect(page.getByText('★')).toHaveCount(1);
    await expect(player.getButton('Play again')).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole('main').innerText()).not.toMatch(/\d\.\d|grade|luck|mistake/i);

    await player.tapControl('Share');
    const [download] = await Promise.all([page.waitForEvent('download'), player.tapControl('Share the picture')]);
    await expect(player.getButton('Picture saved')).toBeVisible();
    expect(download.suggestedFilename()).toMatch(/^keepers-[\d-]+\.png$/);
    const bytes = readFileSync(await download.path());
    expect(bytes.toString('latin1', 0, 4)).toBe('\x89PNG');
    // A blank canvas of this size compresses to less.
    expect(bytes.length).toBeGreaterThan(30_000);
  });
}
