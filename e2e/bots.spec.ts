import { getRules } from '../src/engine/index.ts';
import { generateRandomGame, createTestRecord, createThrow, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const seats = [{ name: 'Ada' }, { name: 'Perfect bot', bot: 'perfect' }];
const kata = getRules('kata');

/** Stops the page's timers, so that a bot takes no step until the test advances the clock. */
async function pauseClock(page) {
  await page.clock.install({ time: new Date('2027-03-05T12:00') });
  await page.clock.pauseAt(new Date('2027-03-05T13:00'));
}

for (const isSkipped of [false, true]) {
  test(`a bot ends its turn on stalled tables, isSkipped=${isSkipped}`, async ({ context, player }) => {
    await context.route('**/tables/*', () => {});
    await player.resumeGame(createTestRecord(getRules('maxi'), createTurn('123456', 'chance'), { seats }), {
      botSpeed: 'instant',
    });
    if (isSkipped) await player.tapControl('Skip');
    // With Skip, the limit is below the default ranking timeout of 5000 ms.
    await expect(player.throwButton).toBeVisible({ timeout: isSkipped ? 4000 : 10_000 });
    expect((await player.readSavedGame()).record.guessed).toBe(true);
  });
}

test(
  'a late tap on Fast or Skip activates nothing',
  { tag: ['@phone', '@desktop'] },
  async ({ page, context, player }) => {
    await context.route('**/worker-*.js', () => {});
    await player.resumeGame(createTestRecord(kata, createTurn('12345', 'chance'), { seats }));
    const boxes = [await player.getButton('Fast').boundingBox(), await player.getButton('Skip').boundingBox()];
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    await player.tapControl('Skip');
    await player.throwButton.waitFor();
    const { record } = await player.readSavedGame();
    for (const { x, y, width, height } of boxes) await page.mouse.click(x + width / 2, y + height / 2);
    await expect(page.getByText('Throw the dice.')).toBeVisible();
    expect((await player.readSavedGame()).record).toEqual(record);
  },
);

test('a bot that used heuristic moves is flagged in the result and the review', async ({ page, context, player }) => {
  await context.route('**/worker-*.js', (route) => route.abort());
  const { log: actions } = generateRandomGame(kata, 1, 2);
  await player.resumeGame(createTestRecord(kata, actions.slice(0, -1), { seats }), { botSpeed: 'instant' });
  await expect(page.getByText('A bot played without the coach')).toBeVisible();
  await context.unroute('**/worker-*.js');
  await player.openReview();
  await expect(page.getByText('some of its moves were by rule of thumb')).toBeVisible();
});

test.describe('a bot', () => {
  const botTurnRecord = createTestRecord(kata, createTurn('12345', 'large-straight'), {
    seats: [{ name: 'Ada' }, { name: 'Easy bot', bot: 'easy' }],
  });

  test('is listed with its average score, and plays a whole game', async ({ page, player }) => {
    await page.goto('#/');
    await player.tapControl(/^Against a bot/);
    await expect(player.dialog.getByRole('button', { name: /bot/ })).toHaveText([
      /^Pip Easy bot\d{3}/,
      /^Dot Medium bot\d{3}/,
      /^Ace Perfect bot\d{3}/,
    ]);
    await player.tapControl(/^Ace/);
    for (const { shorthand } of getRules('yahtzee').categories) {
      await player.throwButton.waitFor();
      await player.pressKeys('Enter', 'e', ...Array.from(shorthand), 'Enter');
      await player.tapControl('Skip');
    }
    await player.openReview();
    await page.getByRole('radio', { name: /^Ace/ }).check();
    await expect(page.getByText('every choice was as good as the coach’s')).toBeVisible();
  });

  test('ignores taps, resumes after a reload, and can be sped up', { tag: '@desktop' }, async ({ page, player }) => {
    const log = [...botTurnRecord.log, createThrow('11246')];
    await pauseClock(page);
    await player.resumeGame({ ...botTurnRecord, log });
    const { record: expectedRecord } = await player.readSavedGame();
    expect(expectedRecord).toMatchObject({ log, held: [] });
    await player.getDie(5).click({ force: true });
    expect((await player.readSavedGame()).record).toEqual(expectedRecord);
    await page.getByText('Chance', { exact: true }).click({ force: true });
    await player.pressKeys('Enter', 'e', '1');
    expect((await player.readSavedGame()).record).toEqual(expectedRecord);
    await expect(page.locator('dialog, input')).toHaveCount(0);

    await page.clock.resume();
    await page.reload();
    await player.tapControl('Fast');
    await expect(page.getByRole('log')).toContainText(/Pip scored \d+ in .*Ada’s turn, round 2/);
    await player.expectNoAxeViolations();
  });

  test('has its pending move cancelled by undo', async ({ page, player }) => {
    await pauseClock(page);
    await player.resumeGame(botTurnRecord);
    await player.tapControl('Undo');
    // Exceeds the step delay and the ranking timeout, so an uncancelled step would run with or without the coach.
    await page.clock.runFor(10_000);
    expect((await player.readSavedGame()).actions).toEqual([createThrow('12345')]);
  });

  test('falls back to heuristic moves when the coach fails', async ({ page, context, player }) => {
    await context.route('**/worker-*.js', (route) => route.abort());
    await player.resumeGame(botTurnRecord);
    await expect(page.getByText('plays by rule of thumb')).toBeVisible();
    await player.expectNoAxeViolations();
    await expect(player.throwButton).toBeVisible();
  });
});

test('after Skip, the score of every bot can be read', async ({ page, player }) => {
  const botSeats = ['easy', 'medium', 'perfect'].map((bot) => ({ name: `Bot ${bot}`, bot }));
  await player.resumeGame(createTestRecord(kata, createTurn('12345', 'chance'), { seats: [seats[0], ...botSeats] }));
  await player.tapControl('Skip');
  await player.getButton(/^The bots scored \d+, \d+, \d+/).waitFor();
  await player.expectNoAxeViolations();
  await player.tapControl(page.getByText('The bots scored'));
  await expect(player.dialog.getByRole('listitem')).toHaveText(
    ['Bot perfect', 'Bot medium', 'Bot easy', 'Ada'].map((name) => new RegExp(`^${name} scored \\d+ in `)),
  );
});
