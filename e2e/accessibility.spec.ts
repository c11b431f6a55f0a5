import { getRules } from '../src/engine/index.ts';
import { createRecordBeforeRoll, createSeats, createTestRecord, generateRandomGame } from '../src/testing/games.ts';
import { expect, sampleViewports, test } from './support/fixtures.ts';

const yahtzee = getRules('yahtzee');

for (const media of [{ colorScheme: 'light' }, { colorScheme: 'dark' }] as const) {
  const tag = media.colorScheme === 'light' ? sampleViewports('@phone') : sampleViewports('@desktop');
  test(`every page is accessible in the ${media.colorScheme} scheme`, { tag }, async ({ page, player }) => {
    await page.emulateMedia(media);
    await player.setStorage({
      'game.real': createTestRecord(yahtzee, [{ kind: 'enter', category: 'ones', points: 3 }], {
        id: 'real',
        dice: 'real',
        seats: createSeats(3),
      }),
    });
    await player.resumeGame({ ...generateRandomGame(yahtzee, 1), seats: [{ name: 'You' }] });
    for (const [link, expectedText, dialogButton] of [
      ['play?game=game-1', '★', 'Share'],
      ['play?game=real', 'Tap a box', 'Menu'],
      ['review?game=game-1', 'Worth a second look'],
      ['history', 'Finished (1)'],
      ['progress', 'from playing like'],
      ['lesson?theme=straights', 'Tempting'],
      ['practice?theme=straights', '1 of 8'],
      ['', 'Today’s game', /^Against a bot/],
      ['new', 'Start the game'],
      ['rules', 'The joker', 'Rules: Yahtzee'],
      ['settings', 'Single-key'],
      ['advise?dice=42461&left=1', 'Most points now'],
      ['play?rules=poker', 'Unknown rule set “poker”'],
      ['nowhere', 'no page at this address'],
    ]) {
      await page.goto(`#/${link}`);
      await expect(page.getByText(expectedText).first()).toBeVisible();
      if (link.startsWith('review')) await player.openDisclosure('Grade and figures');
      await player.expectNoAxeViolations();
      if (!dialogButton) continue;
      await player.tapControl(dialogButton);
      await player.dialog.waitFor();
      await player.expectNoAxeViolations();
    }
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  const tag = colorScheme === 'dark' ? sampleViewports('@phone') : sampleViewports('@desktop');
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
      await expect(player.getButton('Play again')).toBeVisible();
      await player.expectNoAxeViolations();
    },
  );
}
