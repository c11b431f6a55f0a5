import { expect, test } from './support/fixtures.ts';

test('each way to start takes at most three taps, and leaves the previous game resumable', async ({ page, player }) => {
  await page.goto('#/');
  for (const [buttonNames, expectedRecord] of [
    [[/^Solo/], { seats: [{ id: 'owner' }] }],
    [[/^Against a bot/, /^Dot/], { seats: [{ id: 'owner' }, { bot: 'medium' }] }],
    [['Play today’s dice'], { seats: [{ id: 'owner' }], daily: expect.any(String) }],
    [[/^Around the table/, 'Start the game'], { seats: [{ id: 'owner' }, { number: 2 }] }],
  ]) {
    for (const name of buttonNames) await player.tapControl(name);
    await player.tapControl(player.throwButton);
    expect((await player.readSavedGame()).record).toMatchObject(expectedRecord);
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await player.tapControl(player.getLink('Back'));
  }
  await player.tapControl(player.getLink('Go on').last());
  await expect(player.throwButton).toContainText('2 left');
});

test(
  'links reach every page, and Back returns from each',
  { tag: ['@phone', '@desktop'] },
  async ({ page, player }) => {
    await page.goto('#/');
    for (const [linkName, expectedTitle] of [
      ['Improve', 'Improve'],
      ['Start', 'Practice'],
      ['Back', 'Improve'],
      [/^Ask about a roll/, 'Adviser'],
      ['Back', 'Improve'],
      ['My games', 'My games'],
      ['Settings', 'Settings'],
      [/^Rules/, 'Rules'],
      ['Back', 'Settings'],
      ['Back', 'My games'],
    ]) {
      await player.tapControl(player.getLink(linkName));
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(expectedTitle);
    }
  },
);

test('Back restores a half-filled form', async ({ page, player }) => {
  await page.goto('#/new');
  await page.getByLabel('Name of player 2').fill('Bo');
  await page.getByLabel('Real dice').check();
  await player.openPage('Rules');
  await player.tapControl(player.getLink('Back'));
  await expect(page.getByLabel('Name of player 2')).toHaveValue('Bo');
  await expect(page.getByLabel('Real dice')).toBeChecked();
});
