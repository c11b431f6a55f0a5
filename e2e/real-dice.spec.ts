import { getRules } from '../src/engine/index.ts';
import { createSeats, createTestRecord } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

test.describe('with real dice', () => {
  test('turns are entered, advised and corrected', { tag: ['@phone', '@desktop'] }, async ({ page, player }) => {
    await page.goto('#/new');
    await player.tapControl('Remove player 2');
    await page.getByLabel('Real dice').check();
    await player.tapControl('Start the game');
    for (const face of '33333') await player.tapControl(`Add a ${face}`);
    await player.tapControl('Hint');
    await player.tapControl('Show the hint');
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    await player.tapControl('Best move: Yahtzee');
    await player.expectNoAxeViolations();

    await player.tapControl(player.getCategory('Twos'));
    await player.expectNoAxeViolations();
    await player.tapControl('10 + 100 joker');
    await expect(page.getByRole('region', { name: /scorecard/i })).toContainText('160');

    await player.tapControl('Correct Yahtzee, 50 points');
    await player.tapControl('0');
    await expect(player.dialog).toContainText('conflicts with a later entry (You, round 2, 10 in Twos)');
    await player.pressKeys('Escape');
    await player.tapControl('Correct Twos, 10 points');
    await page.getByLabel('Category').selectOption('Fours');
    await page.getByRole('textbox', { name: 'Points' }).fill('12');
    await player.pressKeys('Enter');
    expect((await player.readSavedGame()).state.sheets).toEqual([
      { card: { yahtzee: 50, fours: 12 }, extraBonus: 0, savedThrows: 0 },
    ]);
  });

  test('Maxi’s saved throws are counted, and the game can be reviewed', async ({ page, player }) => {
    const maxi = getRules('maxi');
    await player.resumeGame(createTestRecord(maxi, [], { dice: 'real' }));
    await player.pressKeys(...Array.from('666665'));
    await player.tapControl('Throws used: fewer');
    await player.pressKeys('Enter', '1', 'Enter', ...Array.from('123456'));
    await expect(page.getByText('Throws used 3 of 4')).toBeVisible();
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    await player.pressKeys(...Array(6).fill('Backspace'));
    for (const { shorthand } of maxi.categories.slice(1)) {
      await player.pressKeys('e', ...Array.from(shorthand), 'Enter');
      await page.getByRole('textbox', { name: 'Points' }).fill('0');
      await player.pressKeys('Enter');
    }
    await player.openReview();
    await player.openDisclosure('Step through the game');
    await expect(page.getByRole('heading', { name: 'Every decision (1)' })).toBeVisible();
    await player.expectNoAxeViolations();
  });

  test(
    'a phone shows the whole sheet, and a tap in another player’s column scores nothing',
    { tag: '@phone' },
    async ({ page, player }) => {
      await player.resumeGame(createTestRecord(getRules('yahtzee'), [], { dice: 'real', seats: createSeats(3) }));
      await expect(player.scorecard.getByRole('columnheader')).toHaveCount(4);
      for (const row of await player.scorecard.getByRole('row').all())
        await expect(row).toBeInViewport({ ratio: 0.95 });
      await player.pressKeys(...Array.from('12345'));
      const cells = player.scorecard.getByRole('row', { name: /^Chance/ }).getByRole('cell');
      const tapCell = async (playerIndex) => {
        const { x, y, width, height } = await cells.nth(playerIndex).boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
      };
      for (const playerIndex of [1, 2]) await tapCell(playerIndex);
      expect(await player.countActions()).toBe(0);
      await tapCell(0);
      expect(await player.countActions()).toBe(1);
      await player.tapControl('Correct Chance, 15 points');
      await expect(player.dialog).toHaveAccessibleName('Correct Chance · Player 1');
    },
  );

  test('a correction is saved or visibly discarded, and can swap two entries', async ({ page, player }) => {
    const log = [
      { kind: 'enter', category: 'ones', points: 4 },
      { kind: 'enter', category: 'twos', points: 2 },
    ];
    await player.resumeGame(createTestRecord(getRules('maxi'), log, { dice: 'real' }));
    for (const [buttonName, expectedSavedThrows] of [
      ['Close', 0],
      ['Save 4 in Ones', 1],
    ]) {
      await player.tapControl('Correct Ones, 4 points');
      await player.tapControl('Throws used: fewer');
      await page.getByLabel('Dice, if known').fill('111123');
      await player.tapControl(buttonName);
      if (buttonName === 'Close') await expect(page.getByText('The correction was not saved.')).toBeInViewport();
      const { state, actions } = await player.readSavedGame();
      expect(state.sheets[0].savedThrows).toBe(expectedSavedThrows);
      expect(actions[0].dice).toEqual(buttonName === 'Close' ? undefined : [1, 1, 1, 1, 2, 3]);
    }
    await player.getButton('Correct Twos, 2 points').press('Enter');
    await page.getByLabel('Category').selectOption('Swap with Ones');
    for (const points of ['2', '4']) {
      await page.getByRole('textbox', { name: 'Points' }).fill(points);
      await player.pressKeys('Enter');
    }
    expect((await player.readSavedGame()).state.sheets[0].card).toEqual({ ones: 2, twos: 4 });
  });
});
