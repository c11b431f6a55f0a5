import { getRules } from '../src/engine/index.ts';
import { createGambleChallenge, createGambleDuel } from '../src/testing/duels.ts';
import { createSeats, createTestRecord, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const seats = [{ name: 'Perfect bot', bot: 'perfect' }, { name: 'Ada' }];
const kata = getRules('kata');

const getBar = (page) => page.getByRole('region', { name: 'Chance to win' });

async function readBar(page) {
  await expect(getBar(page)).toHaveAttribute('aria-busy', 'false');
  return getBar(page).textContent();
}

test(
  '237 against 262: the hint advises the gamble and says why',
  { tag: ['@phone', '@desktop'] },
  async ({ page, player }) => {
    await player.resumeGame(createGambleDuel(seats));
    expect(await readBar(page)).toContain('26 wins, 25 ties');
    expect((await player.readSavedGame()).record.helped).toBe(false);
    await player.tapControl('Hint');
    await expect(player.getButton('Best move: Hold 4 5 5 6')).toBeVisible();
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    await player.expectNoAxeViolations();
    await player.tapControl('Why?');
    await expect(player.dialog).toContainText('Winning the game1 in 4');
    await player.tapControl('Show the numbers');
    await expect(player.dialog).toContainText('Hold 4 5 5 6: wins 25.0%. “Chance” averages more but cannot win.');
    await expect(player.dialog.getByRole('listitem').first()).toContainText(/260\.5 wins 25\.0%/);
    await player.expectNoAxeViolations();
  },
);

test('a warning blocks certain defeat, and accepts the gamble', async ({ player }) => {
  const record = createGambleDuel(seats);
  await player.resumeGame(record, { coach: 'warn', warnAbove: 0 });
  await player.tapControl('Hint');
  await player.getButton('Why?').waitFor();
  await player.tapControl(player.getCategory('Chance'));
  await expect(player.dialog).toContainText('Your choice: Chance. That cannot win.');
  await player.tapControl('Think again');
  await player.tapControl('Best move: Hold 4 5 5 6');
  await player.tapControl(player.throwButton);
  expect(await player.countActions()).toBe(record.log.length + 1);
});

test('a score to beat is played to win, and a decided game for points', async ({ page, player }) => {
  await player.resumeGame(createGambleChallenge(262));
  expect(await readBar(page)).toContain('26 wins, 25 ties');
  await player.tapControl('Hint');
  await expect(player.getButton('Best move: Hold 4 5 5 6')).toBeVisible();

  await player.resumeGame({ ...createGambleChallenge(100), id: 'decided' });
  expect(await readBar(page)).toMatch(/100%.*any score wins/);
  await player.tapControl('Hint');
  await expect(player.getButton('Best move: Chance')).toBeVisible();
  await player.tapControl('Why?');
  await player.tapControl('Show the numbers');
  await expect(player.dialog.getByRole('listitem').first()).toContainText('expected final score 261.0');
  await expect(player.dialog).toContainText('Ranked by points');
});

test('among people the bar is opt-in, moves only between turns, and follows Undo', async ({ page, player }) => {
  const record = createTestRecord(kata, createTurn('12345', 'large-straight'), { seats: createSeats(2) });
  await player.resumeGame(record, { coach: 'off' });
  await expect(getBar(page)).toHaveCount(0);
  await player.tapControl('Menu');
  await page.getByLabel('Show the chance to win').check();
  await player.tapControl('Close');
  const initialText = await readBar(page);
  expect(initialText).toMatch(/Player 1: estimated at ≈\d+%/);
  await player.tapControl(player.throwButton);
  expect(await readBar(page)).toBe(initialText);
  await player.tapControl(player.getCategory('Yatzy'));
  await expect.poll(() => readBar(page)).not.toBe(initialText);
  await player.tapControl('Undo');
  await expect(getBar(page)).toHaveText(initialText);
  expect((await player.readSavedGame()).record.helped).toBe(false);

  await player.openPage('Settings');
  await page.getByLabel('Among several people').uncheck();
  await player.tapControl(player.getLink('Back'));
  await player.throwButton.waitFor();
  await expect(getBar(page)).toHaveCount(0);
});

test('the bar follows an entry with real dice', async ({ page, player }) => {
  await player.resumeGame(createTestRecord(kata, [], { seats: createSeats(2), dice: 'real' }), { groupWinBar: true });
  expect(await readBar(page)).toContain('Player 1: estimated at ≈50%');
  await player.pressKeys('6', '6', '6', '6', '6');
  await player.tapControl(player.getCategory('Yatzy'));
  await expect(getBar(page)).toContainText(/Player 1: estimated at ≈[6-9]\d%/);
  expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
});

test('the bar reports a failed coach, and recovers without user input', async ({ page, context, player }) => {
  await context.route('**/worker-*.js', (route) => route.abort());
  await player.resumeGame(createTestRecord(kata, [], { seats: createSeats(2) }), { coach: 'off', groupWinBar: true });
  await expect(getBar(page)).toHaveText('Win chances are unavailable.');
  await expect(getBar(page)).toHaveAttribute('aria-busy', 'false');
  await context.unroute('**/worker-*.js');
  await expect(getBar(page)).toContainText(/≈\d+% to win/);
  await expect(getBar(page)).not.toContainText('unavailable');
});
