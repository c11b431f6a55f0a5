import { getRules } from '../src/engine/index.ts';
import { createRecordBeforeRoll, generateRandomGame } from '../src/testing/games.ts';
import { expect, sampleViewports, test } from './support/fixtures.ts';

const yahtzee = getRules('yahtzee');

for (const media of [{ colorScheme: 'light' }, { colorScheme: 'dark' }] as const) {
  const tag = media.colorScheme === 'light' ? sampleViewports('@phone', '@tablet') : sampleViewports('@desktop');
  test(`every page is accessible in the ${media.colorScheme} scheme`, { tag }, async ({ page, player }) => {
    await page.emulateMedia(media);
    await player.resumeGame(generateRandomGame(yahtzee, 1));
    for (const [link, expectedText] of [
      ['play?game=game-1', 'Perfect bot'],
      ['review?game=game-1', 'The costliest choices'],
      ['history', 'Finished (1)'],
      ['progress', 'mean'],
      ['daily', 'Kata Yatzy'],
      ['rules', 'The joker'],
      ['settings', 'Single-key'],
      ['advise?dice=42461&left=1', 'Most points now'],
      ['play?rules=poker', 'Unknown rule set “poker”'],
      ['nowhere', 'no page at this address'],
    ]) {
      await page.goto(`#/${link}`);
      await expect(page.getByText(expectedText).first()).toBeVisible();
      await player.expectNoAxeViolations();
    }
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  const tag = colorScheme === 'dark' ? sampleViewports('@phone', '@tablet') : sampleViewports('@desktop');
  test(
    `a celebration and the placings are accessible in the ${colorScheme} scheme`,
    { tag },
    async ({ page, player }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: 'no-preference' });
      await player.resumeGame(createRecordBeforeRoll(/^(\d)\1+$/));
      await player.tapControl(player.throwButton);
      await expect(page.locator('[data-celebration]')).toBeVisible();
      await player.expectNoAxeViolations();
      await player.resumeGame(generateRandomGame(yahtzee, 2, 4));
      await expect(player.getButton('Rematch')).toBeVisible();
      await player.expectNoAxeViolations();
    },
  );
}
