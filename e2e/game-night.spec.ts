import type { Page } from '@playwright/test';
import { getRules } from '../src/engine/index.ts';
import { createTestRecord } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const countWakeLocks = (page: Page) => page.evaluate(() => window.wakeLocks.size);

test('an evening of real dice under house rules, with a latecomer', async ({ page, player }) => {
  test.slow();
  await page.addInitScript(() => {
    window.wakeLocks = new Set();
    navigator.wakeLock.request = async () => {
      const sentinel = Object.assign(new EventTarget(), { release: async () => window.wakeLocks.delete(sentinel) });
      window.wakeLocks.add(sentinel);
      return sentinel;
    };
  });
  const rules = getRules('yahtzee', { smallStraightPoints: 20 });
  const seats = [{ name: 'Ada' }, { name: 'Bo' }];
  await player.resumeGame(createTestRecord(rules, [], { dice: 'real', seats }), { coach: 'off' });
  await expect.poll(() => countWakeLocks(page)).toBe(1);
  const enterTurn = async (faces: string, shorthand: string) => {
    await player.pressKeys(...Array.from(faces), 'Enter');
    await player.dialog.getByRole('textbox').fill(shorthand);
    await player.pressKeys('Enter');
    await expect(player.dialog).toBeHidden();
  };
  for (const face of '12346') await player.tapControl(`Add a ${face}`);
  await player.tapControl(player.getCategory('Small straight'));
  await enterTurn('11223', 'ss');

  await player.runMenuCommand('Players');
  await page.getByLabel('New player’s name').fill('ada');
  await player.tapControl('Join');
  await expect(player.dialog).toContainText('Another player in this game has that name.');
  await page.getByLabel('New player’s name').fill('Cy');
  await player.tapControl('Join');
  await expect(player.dialog).toContainText('To play: Cy, round 1.');
  await player.expectNoAxeViolations();
  await page.getByLabel('Name of player 1').fill('Ann');
  await player.pressKeys('Escape');
  await expect(page.getByRole('log')).toContainText('Joined: Cy. Cy’s turn, round 1.');
  await enterTurn('23456', 'ss');

  await player.runMenuCommand('Players');
  await player.tapControl('Leave the game: Bo');
  await player.tapControl('Close');
  const { state } = await player.readSavedGame();
  expect(state.seats).toMatchObject([{ name: 'Ann' }, { name: 'Bo', hasLeft: true }, { name: 'Cy' }]);
  expect(state.sheets.map(({ card }) => card['small-straight'])).toEqual([20, 0, 20]);

  const playRounds = async (categories: typeof rules.categories) => {
    for (const { shorthand } of categories) for (const faces of ['11223', '23456']) await enterTurn(faces, shorthand);
  };
  await playRounds(rules.categories.filter(({ id }) => id !== 'small-straight'));
  await expect(page.getByRole('heading', { name: /^Cy wins/ })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Bo (left)' })).toBeVisible();
  await expect.poll(() => countWakeLocks(page)).toBe(0);

  await player.tapControl('Play again');
  await expect(page.getByText('Cy’s turn.')).toBeVisible();
  await expect(player.getButton('Add a 1')).toBeVisible();
  await playRounds(rules.categories);
  await expect(page.getByRole('heading', { name: /^Ann wins/ })).toBeVisible();
  await page.reload();
  await expect(page.getByText('Wins after 2 games: Cy 1, Ann 1')).toBeVisible();
  await player.expectNoAxeViolations();
});

test('Around the table reorders the seats', async ({ page, player }) => {
  await page.goto('#/new');
  await page.getByLabel('Name of player 2').fill('Bo');
  await player.tapControl('Move player 2 up');
  await player.tapControl('Start the game');
  await expect(player.throwButton).toBeVisible();
  await page.waitForURL(/game=/);
  expect((await player.readSavedGame()).state.seats).toMatchObject([
    { name: 'Bo', number: 2 },
    { id: 'owner', number: 1 },
  ]);
});
