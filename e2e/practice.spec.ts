import { getRules } from '../src/engine/index.ts';
import { createTestRecord, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';
import { startStaticHost } from './support/static-host.ts';

const kata = getRules('kata');
const turns = [
  ...createTurn('66666', 'ones'),
  ...kata.categories.slice(1).flatMap(({ id }) => createTurn('12345', id)),
];
const games = [{ ...createTestRecord(kata, turns), updatedAt: Date.UTC(2027, 0, 4, 12) }];

const getAnswer = (page) => page.getByRole('region', { name: 'Answer' });

test(
  'the daily set starts with the player’s costliest mistake, and resumes after a reload',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await page.goto('#/history');
    await player.importBackup(JSON.stringify({ app: 'keepers', version: 2, games }));
    await page.getByText('Imported 1 game.').waitFor();
    await player.openPage('Practice');
    await page.getByText(/your Kata Yatzy game on January 4/).waitFor();
    await expect(player.getDie(1)).toHaveAccessibleName('Die 1: 6');
    await player.expectNoAxeViolations();
    await player.tapControl(player.getDie(1));
    await player.tapControl('Throw 4 dice');
    await expect(getAnswer(page)).toContainText(/Blunder −.*Yatzy/);
    await expect(getAnswer(page)).toContainText('It comes back another day');
    await player.expectNoAxeViolations();
    await page.reload();
    await expect(page.getByText('2 of 8 today')).toBeVisible();
    await expect(page.getByRole('img', { name: '0 right, 1 wrong' })).toBeVisible();

    await page.getByRole('heading', { name: /^Round/ }).waitFor();
    await player.pressKeys('2', '3');
    await expect(player.getDie(3)).toHaveAttribute('aria-pressed', 'true');
    await player.pressKeys('e');
    await page.getByLabel('Category', { exact: true }).fill('large');
    await player.expectNoAxeViolations();
    await player.pressKeys('Enter');
    await expect(getAnswer(page)).toContainText('Right!');
    await player.pressKeys('Enter');
    await expect(page.getByText('3 of 8 today')).toBeVisible();
  },
);

test('a link to a theme that the rules lack is refused', async ({ page }) => {
  await page.goto('#/practice?theme=upper-bonus&rules=simple');
  await expect(page.getByRole('alert')).toContainText('These rules have no theme “upper-bonus”.');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a lesson leads to its drill, which Back resumes', { tag: '@phone' }, async ({ page, player }) => {
    const host = await startStaticHost('dist');
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await player.openPage('Improve');
    await player.tapControl('All lessons');
    await expect(player.getLink(/^Saving throws/)).toHaveCount(0);
    await player.tapControl(player.getLink(/^Straights/));
    await expect(page.getByText(/^In Yahtzee, the coach agrees in (8[5-9]|9\d)%/)).toBeVisible();
    await expect(page.getByText(/^Tempting:/)).toHaveCount(3);
    await player.expectNoAxeViolations();
    await player.tapControl(player.getLink('Try it yourself'));
    for (let puzzleNumber = 1; puzzleNumber <= 8; puzzleNumber++) {
      await page.getByText(`${puzzleNumber} of 8`, { exact: true }).waitFor();
      await expect(page.getByText('Straights · a fresh Yahtzee position')).toBeVisible();
      await player.tapControl(page.getByRole('region', { name: 'Scorecard' }).getByRole('button').first());
      if (puzzleNumber === 2) {
        await player.tapControl(player.getLink('Open in Adviser'));
        await expect(page).toHaveTitle(/^Adviser/);
        await page.goBack();
      } else await player.tapControl('Next');
    }
    await expect(page.getByRole('heading', { name: 'Drill finished' })).toBeFocused();
    await player.expectNoAxeViolations();
  });
});
