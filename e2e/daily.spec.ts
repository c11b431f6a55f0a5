import { computeDailySeed } from '../src/engine/game/random.ts';
import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

test('the daily game is shared as text, and its link reproduces the dice', async ({
  page,
  context,
  browser,
  player,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime(new Date('2027-03-05T12:00'));
  await page.goto('#/daily');
  await player.tapControl('Play today’s dice');
  await player.tapControl(player.throwButton);
  const expectedDice = (await player.readSavedGame()).state.dice;
  await player.playToGameOver();
  await player.tapControl('Share');
  await player.tapControl('Challenge a friend');
  await page.getByLabel('Your name').fill('Ada');
  await player.tapControl('Continue');
  await player.getButton('Copied').waitFor();
  const clipboardText = await page.evaluate(() => navigator.clipboard.readText());
  const [, score, link] =
    /^Keepers · Yahtzee · daily Mar 5, 2027\n(\d+) points\nBeat my score on these dice: (\S+)$/.exec(clipboardText);

  expect(link).toMatch(/daily=2027-03-05&race=/);

  await using friendContext = await browser.newContext();
  const friend = new Player(await friendContext.newPage());
  await friend.page.goto(link);
  await expect(friend.dialog).toContainText(`${score} points`);
  await friend.getButton('Start the race').click();
  await friend.throwButton.click();
  expect((await friend.readSavedGame()).state.dice).toEqual(expectedDice);

  await player.openPage('Play');
  await expect(page.getByRole('link', { name: `You scored ${score}` })).toBeVisible();
});

test('Play starts the current date’s game after a date change', async ({ page, player }) => {
  await page.clock.setFixedTime(new Date('2027-03-05T23:59'));
  await page.goto('#/daily');
  await player.getButton('Play today’s dice').waitFor();
  await page.clock.setFixedTime(new Date('2027-03-06T07:00'));
  await player.tapControl('Play today’s dice');
  await page.waitForURL(/game=/);
  expect((await player.readSavedGame()).record.daily).toBe('2027-03-06');
});

test(
  'Play counts a streak, and the calendar plays a missed day under the chosen rules',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await page.clock.setFixedTime(new Date('2027-03-05T12:00'));
    const games = ['2027-03-03', '2027-03-04'].map((daily) => ({
      ...generateRandomGame(getRules('yatzy'), computeDailySeed('yatzy', daily)),
      id: `daily-${daily}`,
      daily,
      startedAt: Date.parse(`${daily}T12:00`),
    }));
    await page.goto('#/history');
    await player.importBackup(JSON.stringify({ app: 'keepers', version: 2, games }));
    await page.getByText('Imported 2 games.').waitFor();
    await player.openPage('Play');
    await player.tapControl('Rules: Yahtzee');
    await page.getByLabel('Yatzy', { exact: true }).check();
    await player.tapControl('Done');
    await expect(page.getByText('2-day streak')).toBeVisible();
    await player.openPage('My games');
    await expect(page.getByRole('link', { name: /^March 4: \d+ in Yatzy/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /^March 6/ })).toHaveCount(0);
    await player.expectNoAxeViolations();
    await player.tapControl('Previous month');
    await player.tapControl(page.getByRole('link', { name: 'February 28: play' }));
    await page.waitForURL(/game=/);
    expect((await player.readSavedGame()).record).toMatchObject({ daily: '2027-02-28', rules: { id: 'yatzy' } });
  },
);
