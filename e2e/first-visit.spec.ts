import { expect, test } from './support/fixtures.ts';

test('three tips appear in place, and a dismissed one stays dismissed', async ({ page, player }) => {
  const tip = page.getByRole('note');
  await player.openGame('rules=kata&seed=1');
  await player.tapControl(player.throwButton);
  await expect(tip).toContainText('dice you want to keep');
  await player.expectNoAxeViolations();
  await player.tapControl('Dismiss tip');
  await page.reload();
  await expect(player.throwButton).toContainText('2 left');
  await expect(tip).toBeHidden();
  await player.tapControl(player.throwButton);
  await expect(tip).toContainText('used once');
  await player.tapControl(player.getCategory('Chance'));
  await player.tapControl(player.throwButton);
  await expect(tip).toContainText('Hint shows');
  await player.tapControl(player.getCategory('Ones'));

  await player.openGame('rules=simple&seed=1');
  await player.tapControl(player.throwButton);
  await player.tapControl(player.throwButton);
  await expect(player.throwButton).toContainText('1 left');
  await expect(tip).toBeHidden();
});

test('only the first hint says that it marks the game as helped', async ({ page, player }) => {
  await player.openGame('rules=kata&seed=1');
  for (const expectedCount of [1, 0]) {
    await player.tapControl(player.throwButton);
    await player.tapControl('Hint');
    await player.getButton(/^Best move/).waitFor();
    await expect(page.getByText('A hint marks the game as helped.')).toHaveCount(expectedCount);
  }
});

test('Play a bot takes one tap in an unstarted game', async ({ player }) => {
  await player.openGame();
  await player.tapControl('Play a bot');
  await expect(player.getButton('Play a bot')).toBeHidden();
  await player.tapControl(player.throwButton);
  expect((await player.readSavedGame()).record.seats).toMatchObject([{ id: 'owner' }, { name: '', bot: 'medium' }]);
});

test(
  'Play a bot asks before leaving a game in progress, which stays resumable',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await player.openGame('rules=simple');
    await player.tapControl(player.throwButton);
    const gameUrl = page.url();
    await player.tapControl('Play a bot');
    await expect(player.dialog).toContainText('waits in History');
    await player.expectNoAxeViolations();
    await player.tapControl('Easy bot');
    await expect(player.throwButton).toContainText('3 left');
    await expect(page).not.toHaveURL(gameUrl);
    await page.goto(gameUrl);
    await expect(player.throwButton).toContainText('2 left');
  },
);
