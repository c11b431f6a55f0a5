import { expect, test } from './support/fixtures.ts';

test(
  'Around the table persists its options, and the previous game stays resumable',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await player.openGame('rules=simple');
    await player.tapControl(player.throwButton);
    await player.openPage('Around the table');
    await player.openDisclosure('Rules');
    await page.getByLabel('Yatzy', { exact: true }).check();
    await player.openDisclosure('More rules');
    await page.getByLabel('Four alike count as two pairs').check();
    await page.getByLabel('Name of player 1').fill(' Ada ');
    await player.expectNoAxeViolations();
    await player.tapControl('Start the game');
    await expect(page).toHaveTitle(/^Yatzy \(four as two pairs\)/);
    await player.tapControl(player.throwButton);
    await player.tapControl(player.getCategory('Chance'));
    await expect(page.getByRole('log')).toContainText(/Ada scored \d+ in Chance\. Player 2’s turn, round 1\./);

    await player.openPage('Around the table');
    await page.reload();
    await expect(page.getByLabel('Name of player 1')).toHaveValue('Ada');
    await player.openDisclosure('Rules');
    await expect(page.getByLabel('Four alike count as two pairs')).toBeChecked();
    await player.openPage('My games');
    await player.tapControl(page.getByRole('link', { name: /^Resume Simple Yahtzee/ }));
    await expect(player.throwButton).toContainText('2 left');
  },
);

test('six unnamed seats have distinct labels', { tag: '@phone' }, async ({ page, player }) => {
  await page.goto('#/new');
  for (const kind of ['person', 'person', 'bot', 'bot']) await player.tapControl(`Add a ${kind}`);
  await player.tapControl('Start the game');
  const expectedLabels = ['You', 'Player 2', 'Player 3', 'Player 4', 'Dot 5', 'Dot 6'];
  await expect(player.getButton(/^(Your card|Card of)/).locator('bdi')).toHaveText(expectedLabels);
  await player.runMenuCommand('Scoreboard');
  await expect(player.dialog.getByRole('columnheader').locator('bdi')).toHaveText(expectedLabels);
  await expect(player.dialog.getByRole('columnheader').last()).toHaveAccessibleName('Dot 6');
  await player.expectNoAxeViolations();
});

test('Enter moves through the names, and equal names are numbered', async ({ page, player }) => {
  await page.goto('#/new');
  await expect(page.getByPlaceholder('You')).toHaveValue('');
  await page.getByLabel('Name of player 1').focus();
  await page.keyboard.type('Ada\nAda\n');
  await expect(page.getByText('this player will be “Ada 2”')).toBeVisible();
  await expect(player.getButton('Start the game')).toBeFocused();
  await player.pressKeys('Enter');
  await player.throwButton.waitFor();
  expect((await player.readSavedGame()).record.seats).toMatchObject([{ name: 'Ada' }, { name: 'Ada 2' }]);
});

test('a change of dice keeps names and bots', async ({ page, player }) => {
  await page.goto('#/new');
  await page.getByLabel('Name of player 2').fill('Bo');
  await player.tapControl('Add a bot');
  await page.getByLabel('Player 3 is').selectOption('perfect');
  await page.getByLabel('Real dice').check();
  await expect(page.getByText('Bots cannot throw real dice')).toBeVisible();
  await page.getByLabel('On screen').check();
  await expect(page.getByLabel('Name of player 2')).toHaveValue('Bo');
  await expect(page.getByLabel('Player 3 is')).toHaveValue('perfect');
});
