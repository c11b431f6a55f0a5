import { getRules } from '../src/engine/index.ts';
import { createGambleChallenge, createGambleDuel } from '../src/testing/duels.ts';
import { createScore, createThrow, createTestRecord, createTurn, generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const kata = getRules('kata');

test(
  'a review separates luck from mistakes, and offers a retry of a costly decision',
  { tag: '@desktop' },
  async ({ page, player }) => {
    const remainingTurns = kata.categories.slice(1).flatMap(({ id }) => createTurn('12345', id));
    await player.resumeGame(createTestRecord(kata, [...createTurn('66666', 'ones'), ...remainingTurns]));
    await player.openReview();
    await page.getByRole('heading', { name: 'Worth a second look' }).waitFor();
    await player.openDisclosure('Grade and figures');
    await expect(page.getByRole('definition')).toHaveCount(4);
    const [par, luck, mistakes, score] = (await page.getByRole('definition').allTextContents()).map((text) =>
      Number(text.replace('−', '-').replace('=', '')),
    );
    expect(par + luck + mistakes).toBe(score);
    await expect(page.getByText('Better: Yatzy')).toHaveCount(0);

    await player.tapControl(player.getButton('Try again').first());
    await player.tapControl(player.getCategory('Chance'));
    await expect(player.dialog).toContainText(/That costs about \d+ points\. Try another\./);
    await player.expectNoAxeViolations();
    await player.tapControl(player.getCategory('Yatzy'));
    await expect(player.dialog).toContainText('Right! Score 50 in Yatzy');
    await player.tapControl('Show the numbers');
    await expect(player.dialog).toContainText('“Yatzy” beats “Cross out Ones”');
    await player.pressKeys('Escape');
    await expect(player.getButton('Why?').first()).toBeFocused();

    await player.tapControl('Next step');
    await player.tapControl('Next step');
    await expect(page.getByRole('region', { name: 'Step through the game' })).toContainText('Round 2, 2 throws left');
    await expect(player.getDie(5)).toHaveAccessibleName('Die 5: 5');
  },
);

test('a review credits a gamble for the win, and names the deciding turn', async ({ page, player }) => {
  const duel = createGambleDuel([{ name: 'Pip', bot: 'easy' }, { name: 'Ada' }]);
  await player.resumeGame({ ...duel, log: [...duel.log, createThrow('64556', [1, 2, 3, 4]), createScore('chance')] });
  await player.openReview();
  for (const summary of ['Grade and figures', 'Step through the game']) await player.openDisclosure(summary);
  await expect(page.getByText(/turn in round 13 decided the game/)).toBeVisible();
  await expect(page.getByRole('img', { name: /The chance went from .* to 100%/ })).toBeVisible();
  await expect(page.getByText('gave up 1 point for the win')).toBeAttached();
  const terms = (await page.getByRole('definition').allTextContents()).map((text) =>
    Number(text.replace('−', '-').replace('=', '')),
  );
  expect(terms).toHaveLength(5);
  expect(terms[0] + terms[1] + terms[2] + terms[3]).toBeCloseTo(terms[4], 9);
  await player.expectNoAxeViolations();
});

test('a puzzle is graded against the score to beat', async ({ page, player }) => {
  const challenge = createGambleChallenge(262);
  await player.resumeGame({ ...challenge, log: [...challenge.log, createScore('chance')] });
  await player.openReview();
  await player.openDisclosure('Grade and figures');
  await expect(page.getByText(/^On the same dice, the perfect bot scores \d+/)).toBeVisible();
  await expect(page.getByRole('definition')).toHaveCount(0);
  await player.openDisclosure('Step through the game');
  await player.tapControl(page.getByRole('button', { name: /Round 13, 1 throw left.*Blunder −25% of wins/ }));
  await player.tapControl(page.locator('#step-board').getByRole('button', { name: 'Try again' }));
  await expect(player.dialog).toContainText('Play to beat 262.');
  await player.tapControl(player.dialog.getByRole('button', { name: /^Chance/ }));
  await expect(player.dialog).toContainText('That is what was played. That cannot win.');
  await player.tapControl('Show the answer');
  await player.tapControl('Show the numbers');
  await expect(player.dialog).toContainText('A tie counts as a shared win.');
  await player.tapControl(player.dialog.getByRole('link', { name: 'Open in Adviser' }));
  await expect(page).toHaveURL(/&beat=262&/);
  await expect(page.getByText('Chance to win: 25%')).toBeVisible();
});

test('the Adviser agrees with a review until its opponents are removed', async ({ page, player }) => {
  const duel = createGambleDuel([{ name: 'Easy bot', bot: 'easy' }, { name: 'Ada' }]);
  await player.resumeGame({ ...duel, log: [...duel.log, createScore('chance')] });
  await player.openReview();
  await player.openDisclosure('Grade and figures');
  await expect(page.getByText(/^The mistakes weigh as much as about \d+ points/)).toBeVisible();
  await player.openDisclosure('Step through the game');
  await player.tapControl(page.getByRole('button', { name: /Round 13, 1 throw left.*Blunder −25% of wins/ }));
  await player.tapControl(page.getByRole('link', { name: 'Open in Adviser' }));
  const advice = page.getByRole('region', { name: 'Advice' });
  await expect(advice.getByRole('heading')).toHaveText('Hold 4 dice');
  await page.reload();
  await expect(page.getByText('Play to win against a final 262 (Easy bot).')).toBeVisible();
  await expect(advice).toContainText('Chance to win: 25%');
  await player.expectNoAxeViolations();
  await player.tapControl('Remove');
  await expect(advice.getByRole('heading')).toHaveText('Score 24 in Chance');
  await expect(page).not.toHaveURL(/opponent/);
  await player.tapControl('Undo');
  await expect(advice.getByRole('heading')).toHaveText('Hold 4 dice');
});

test('a graded review chains its puzzles, and shows the graph with the board', async ({ page, player }) => {
  const record = generateRandomGame(getRules('yahtzee'), 5, 2);
  await player.resumeGame({ ...record, seats: [{ name: 'You' }, { name: 'Medium bot', bot: 'medium' }] });
  await player.openReview();
  await page.getByRole('heading', { name: 'Worth a second look' }).waitFor();
  // The puzzles are selected again once the endgames are solved.
  await expect(page.getByText('Judged by points so far')).toBeHidden();
  await expect(page.getByText(/\d+ of \d+ moves matched the coach/)).toBeVisible();
  await expect(page.getByText('Grade E')).toHaveCount(0);
  await player.openDisclosure('Grade and figures');
  await expect(page.getByText('Grade E')).toBeAttached();
  await player.tapControl(player.getButton('Try again').first());
  for (const puzzleNumber of [1, 2, 3]) {
    await player.tapControl('Show the answer');
    await expect(player.dialog).toContainText(`Puzzle ${puzzleNumber} of 3`);
    await player.tapControl(player.dialog.getByRole('button', { name: puzzleNumber < 3 ? 'Next' : 'Done' }));
  }
  await expect(player.dialog).toHaveCount(0);

  await player.openDisclosure('Step through the game');
  await player.tapControl(page.getByRole('button', { name: /^Round 2, 2 throws left/ }));
  const board = page.locator('#step-board');
  await expect(board).toBeInViewport({ ratio: 0.99 });
  await player.expectNoAxeViolations();
  await player.tapControl(board.getByRole('link', { name: 'Open in Adviser' }));
  await expect(page).toHaveURL(
    /#\/advise\?rules=yahtzee&card=[a-z-]+:\d+&opponent1=medium,[a-z-]+:\d+&left=2&dice=\d{5}$/,
  );
  await expect(page.getByRole('region', { name: 'Advice' }).getByRole('heading')).toBeVisible();
  await player.tapControl(player.getLink('Back'));
  await expect(board).toContainText('Round 2, 2 throws left');
});
