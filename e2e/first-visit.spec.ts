import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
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

test('a hint to throw marks nothing, and only the first real hint asks for consent', async ({ page, player }) => {
  const isHelped = async () => (await player.readSavedGame()).record.helped;
  await player.openGame('rules=kata&seed=1');
  await player.tapControl('Hint');
  await expect(player.getButton('Best move: Throw')).toBeVisible();
  expect(await isHelped()).toBe(false);

  await player.tapControl(player.throwButton);
  await player.tapControl('Hint');
  await expect(player.dialog).toContainText('A hint marks the game as helped');
  await expect(page.getByText('Best move:')).toHaveCount(0);
  await player.expectNoAxeViolations();
  await player.tapControl('Not now');
  expect(await isHelped()).toBe(false);
  await player.tapControl('Hint');
  await player.tapControl('Show the hint');
  await expect(player.getButton(/^Best move/)).toBeVisible();
  expect(await isHelped()).toBe(true);

  await player.openGame('rules=kata&seed=2');
  await player.tapControl(player.throwButton);
  await player.tapControl('Hint');
  await expect(player.getButton(/^Best move/)).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
});

test('the bare site opens on the table with dice showing, and then resumes that game', async ({ page, player }) => {
  await page.goto('');
  await expect(page.locator('[data-idle] .die')).toHaveCount(5);
  await expect(page).toHaveTitle('Yahtzee · Keepers');
  await player.tapControl(player.throwButton);
  await expect(player.getButton(/^Die \d: [1-6]$/)).toHaveCount(5);
  await expect(page.getByRole('log')).toHaveText(/^You threw \d, \d, \d, \d, \d\. 2 throws left\./);
  const gameUrl = page.url();
  await page.goto('');
  await expect(player.throwButton).toContainText('2 left');
  await expect(page).toHaveURL(gameUrl);
});

test('the bare site opens on Play once every game is finished', async ({ page, player }) => {
  await player.resumeGame(generateRandomGame(getRules('kata'), 1));
  await page.goto('');
  await expect(page.getByRole('heading', { name: 'Today’s game' })).toBeVisible();
  await expect(player.getLink('Play')).toHaveAttribute('aria-current', 'page');
});
