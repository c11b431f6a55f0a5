import { getRules } from '../src/engine/index.ts';
import { createTestRecord } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

test.describe('with real dice', () => {
  test('turns are entered, advised and corrected', { tag: ['@phone', '@desktop'] }, async ({ page, player }) => {
    await page.goto('#/new');
    await page.getByLabel('Real dice').check();
    await player.tapControl('Start game');
    for (const face of '33333') await player.tapControl(`Add a ${face}`);
    await player.tapControl('Hint');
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
    await player.tapControl('Throws used: fewer');
    await player.pressKeys(...Array.from('666665'), 'Enter', '1', 'Enter');
    await expect(page.getByText('Throws used 3 of 4')).toBeVisible();
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    for (const { shorthand } of maxi.categories.slice(1)) {
      await player.pressKeys('e', ...Array.from(shorthand), 'Enter');
      await page.getByRole('textbox', { name: 'Points' }).fill('0');
      await player.pressKeys('Enter');
    }
    await player.tapControl(page.getByRole('link', { name: 'Review' }));
    await expect(page.getByRole('heading', { name: 'Every decision (1)' })).toBeVisible();
    await player.expectNoAxeViolations();
  });

  test('a correction keeps a changed throw count on closing, and can swap two entries', async ({ page, player }) => {
    const log = [
      { kind: 'enter', category: 'ones', points: 4 },
      { kind: 'enter', category: 'twos', points: 2 },
    ];
    await player.resumeGame(createTestRecord(getRules('maxi'), log, { dice: 'real' }));
    await player.getButton('Correct Ones, 4 points').press('Enter');
    await player.dialog.getByRole('button', { name: 'Throws used: fewer' }).press('Enter');
    await player.pressKeys('Escape');
    await expect(page.getByText('Throws used 3 of 4')).toBeVisible();
    await player.getButton('Correct Twos, 2 points').press('Enter');
    await page.getByLabel('Category').selectOption('Swap with Ones');
    for (const points of ['2', '4']) {
      await page.getByRole('textbox', { name: 'Points' }).fill(points);
      await player.pressKeys('Enter');
    }
    expect((await player.readSavedGame()).state.sheets[0].card).toEqual({ ones: 2, twos: 4 });
  });
});
