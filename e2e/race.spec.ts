import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';
import { installClickClock } from './support/repeat-guard.ts';

const SENDER_NAME = '<b>Åda</b>';

/** Returns the link in the text that the button named `label` passes to the mocked share sheet. */
async function shareLink(player, label, name) {
  await player.page.evaluate(() => {
    navigator.share = async ({ text }) => void (window.sharedText = text);
  });
  await player.tapControl(label);
  await player.page.getByLabel('Your name').fill(name);
  await player.tapControl('Continue');
  await player.getButton('Shared').waitFor();
  return /http\S+$/.exec(await player.page.evaluate(() => window.sharedText))[0];
}

async function readComparison(player) {
  await player.openDisclosure('Round by round');
  const table = player.page.getByRole('table', { name: 'Round by round' });
  await expect(table.getByRole('row', { name: /^Total \d/ })).toBeVisible();
  return table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.textContent)));
}

async function readTally(player, opponentName) {
  await player.openPage('My games');
  const text = await player.page
    .getByRole('listitem')
    .filter({ hasText: opponentName })
    .getByText(/won,/)
    .textContent();
  return text.match(/\d+/g).map(Number);
}

test('a race goes to a friend and back, and counts once for both', async ({ page, player, browser, hasTouch }) => {
  test.slow();
  await player.resumeGame({ ...generateRandomGame(getRules('kata'), 5), seats: [{ name: 'You' }] });
  await player.tapControl('Share');
  const invitation = await shareLink(player, 'Challenge a friend', SENDER_NAME);

  await using friendContext = await browser.newContext();
  await installClickClock(friendContext);
  const friend = new Player(await friendContext.newPage(), hasTouch);
  await friend.page.goto(invitation.slice(0, -3));
  await expect(friend.page.getByText(/cut short or changed/)).toBeVisible();
  await friend.page.goto(invitation);
  await expect(friend.dialog.getByRole('heading')).toHaveText(`${SENDER_NAME} challenges you`);
  await friend.expectNoAxeViolations();
  await friend.tapControl('Start the race');
  await expect(friend.page.getByRole('region', { name: /scorecard/i })).toContainText(SENDER_NAME);
  await friend.playToGameOver();
  const friendRows = await readComparison(friend);
  expect(friendRows).toHaveLength(14);
  await friend.expectNoAxeViolations();
  const reply = await shareLink(friend, 'Send back', 'Bo');

  for (let visitCount = 0; visitCount < 2; visitCount++) {
    await page.goto(reply);
    await page.waitForURL(/game=reply/);
    expect(await readComparison(player)).toEqual(friendRows.map((cells) => cells.toReversed()));
    await player.tapControl('Menu');
    await expect(player.getButton('Scoreboard')).toBeVisible();
    await expect(player.getButton('Undo')).toHaveCount(0);
    await friend.page.goto(invitation);
    await friend.page.waitForURL(/game=/);
    await expect(friend.getButton('Play again')).toBeVisible();
  }
  const tally = await readTally(player, 'Bo');
  expect(tally.toSorted()).toEqual([0, 1]);
  expect(await readTally(friend, SENDER_NAME)).toEqual(tally.toReversed());
});
