import { computeDailySeed } from '../src/engine/game/random.ts';
import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

test('the daily game is shared as text, and its link reproduces the dice', async ({ page, context, player }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime(new Date('2027-03-05T12:00'));
  await page.goto('#/daily');
  await player.tapControl(page.getByRole('link', { name: 'Play Kata Yatzy' }));
  await player.playToGameOver();
  await page.getByText(/^Perfect bot/).waitFor();
  await page.getByText(/best moves$/).waitFor();
  await player.tapControl('Challenge a friend');
  await page.getByLabel('Your name').fill('Ada');
  await player.tapControl('Continue');
  await player.getButton('Copied').waitFor();
  const clipboardText = await page.evaluate(() => navigator.clipboard.readText());
  const [, score, link] =
    /^Keepers · Kata Yatzy · daily 2027-03-05\n(\d+) points\. Perfect bot: \d+\.\n[🟩🟨🟧🟥]{13}\nGrade .*\n.*: (\S+)$/u.exec(
      clipboardText,
    );

  expect(link).toMatch(/daily=2027-03-05&race=/);

  await player.tapControl(page.getByRole('link', { name: 'Beat my score on these dice' }));
  await expect(page.getByText(`beat ${score} · replay`)).toBeVisible();
  await player.playToGameOver();
  await expect(page.getByText(`You matched the ${score} to beat.`)).toBeVisible();
  await player.openPage('Daily');
  await expect(page.getByRole('link', { name: `You scored ${score}` })).toBeVisible();
});

test('Daily starts the current date’s game after a date change', async ({ page, player }) => {
  await page.clock.setFixedTime(new Date('2027-03-05T23:59'));
  await page.goto('#/daily');
  await page.getByRole('link', { name: 'Play Kata Yatzy' }).waitFor();
  await page.clock.setFixedTime(new Date('2027-03-06T07:00'));
  await player.tapControl(page.getByRole('link', { name: 'Play Kata Yatzy' }));
  await page.waitForURL(/game=/);
  expect((await player.readSavedGame()).record.daily).toBe('2027-03-06');
});

test(
  'Daily features the rules in use, counts a streak, and plays a missed day',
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
    await player.openPage('Daily');
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Yatzy');
    await expect(page.getByText('2-day streak')).toBeVisible();
    await expect(page.getByRole('link', { name: /^4 March: \d+ in Yatzy/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /^6 March/ })).toHaveCount(0);
    await player.expectNoAxeViolations();
    await player.tapControl('Previous month');
    await player.tapControl(page.getByRole('link', { name: '28 February: play' }));
    await page.waitForURL(/game=/);
    expect((await player.readSavedGame()).record).toMatchObject({ daily: '2027-02-28', rules: { id: 'yatzy' } });
  },
);
