import { getRules } from '../src/engine/index.ts';
import { RULE_SET_IDS } from '../src/engine/rules/rule-sets.ts';
import { createSeats, createTestRecord, createThrow, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';
import { GUARD_EXPIRY_MS } from './support/repeat-guard.ts';

const yahtzee = getRules('yahtzee');

/** The specs of races, other browsers and blocked storage also play these to the end. */
const LONG_RUN_RULE_SET_IDS = new Set(['kata', 'yatzy', 'simple']);

for (const [ruleSetIndex, ruleSetId] of RULE_SET_IDS.entries()) {
  const tag = [ruleSetIndex % 2 ? '@desktop' : '@phone', ...(LONG_RUN_RULE_SET_IDS.has(ruleSetId) ? ['@long'] : [])];
  test(`a whole game of ${ruleSetId}, with a reload in mid-turn`, { tag }, async ({ page, player }) => {
    await player.openGame(`rules=${ruleSetId}&seed=7`);
    await player.expectNoAxeViolations();
    await player.tapControl(player.throwButton);
    await player.tapControl(player.getCategory('Chance'));
    await player.tapControl(player.throwButton);
    await player.tapControl(player.getDie(2));
    const expectedSnapshot = await page.getByRole('group', { name: 'Dice' }).ariaSnapshot();

    await page.reload();
    await expect(player.getDie(2)).toHaveAttribute('aria-pressed', 'true');
    expect(await page.getByRole('group', { name: 'Dice' }).ariaSnapshot()).toBe(expectedSnapshot);
    await expect(player.throwButton).toContainText(ruleSetId === 'maxi' ? '4 left 2 saved' : '2 left');
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    await player.expectNoAxeViolations();

    await player.playToGameOver();
    await expect(page.getByText('★')).toBeVisible();
    await player.expectNoAxeViolations();
    await player.tapControl('Play again');
    await expect(page.getByText(`Round 1 of ${getRules(ruleSetId).categories.length}`)).toBeVisible();
  });
}

test(
  'a double tap uses one throw, or scores one category',
  { tag: ['@phone', '@desktop'] },
  async ({ page, player, hasTouch }) => {
    const doubleTapControl = async (control) => {
      const { x, y, width, height } = await control.boundingBox();
      const tapCenter = () =>
        hasTouch
          ? page.touchscreen.tap(x + width / 2, y + height / 2)
          : page.mouse.click(x + width / 2, y + height / 2);
      await Promise.all([tapCenter(), tapCenter()]);
    };
    await player.openGame('rules=maxi');
    await doubleTapControl(player.throwButton);
    expect(await player.countActions()).toBe(1);
    await doubleTapControl(player.getCategory('Ones'));
    expect(await player.countActions()).toBe(2);
  },
);

test('the repeat guard accepts a tap on another control at once, and on the same control after it expires', async ({
  page,
  player,
}) => {
  await player.openGame('rules=maxi');
  // Unlike `tapControl`, `click` leaves the guard on the real clock.
  await player.throwButton.click();
  await page.waitForTimeout(GUARD_EXPIRY_MS);
  await player.throwButton.click();
  expect(await player.countActions()).toBe(2);
  await player.getCategory('Ones').click();
  expect(await player.countActions()).toBe(3);
});

test('a Maxi turn ends unthrown only through End turn', async ({ page, player }) => {
  await player.openGame('rules=maxi');
  await player.tapControl(player.getCategory('Ones'));
  await expect(page.getByText('Throw first, or use End turn')).toBeVisible();
  await player.runMenuCommand('End turn');
  await player.tapControl(player.dialog.getByRole('button', { name: /^Ones/ }));
  await expect(player.dialog).toContainText('Ones: 0 points, 3 throws saved');
  expect(await player.countActions()).toBe(0);
  await player.expectNoAxeViolations();
  await player.tapControl('Confirm');
  await expect(player.throwButton).toContainText('6 left');
});

test('a joker is explained, and undo reverts its extra bonus', { tag: '@desktop' }, async ({ page, player }) => {
  await player.resumeGame(createTestRecord(yahtzee, [...createTurn('11111', 'yahtzee'), createThrow('44444')]));
  await expect(page.getByText('Joker, 100 extra! It must go in Fours.')).toBeVisible();
  await player.tapControl(player.getCategory('Chance'));
  await expect(page.getByText('This joker must go in Fours.')).toBeVisible();
  await player.tapControl(player.getCategory('Fours'));
  await expect(page.getByRole('region', { name: /scorecard/i })).toContainText('170');
  await player.tapControl('Undo');
  await expect(page.getByText('Took back 20 in Fours.').first()).toBeVisible();
  await expect(page.getByRole('region', { name: /scorecard/i })).not.toContainText('170');
  await expect(player.getButton('Undo')).toBeDisabled();
});

test('equal totals tie, and Maxi’s bonus shows only at the end', { tag: '@phone' }, async ({ page, player }) => {
  const maxi = getRules('maxi');
  const turns = maxi.categories.flatMap(({ id }, categoryIndex) =>
    Array(2).fill(createTurn(String((categoryIndex % 6) + 1).repeat(6), id)),
  );
  await player.resumeGame(
    createTestRecord(maxi, turns.flat().slice(0, -1), { seats: [{ name: 'Ada' }, { name: 'Bo' }] }),
  );
  await expect(player.scorecard).not.toContainText(/bonus/i);
  await player.tapControl(player.getCategory('Maxi Yahtzee'));
  await expect(page.getByRole('heading', { name: 'Ada and Bo share the win with 396' })).toBeFocused();
  await expect(player.scorecard).toContainText(/Bonus Upper 126100Bo 100/);
});

test('Undo shows the card of the player to move', { tag: '@phone' }, async ({ page, player }) => {
  await player.resumeGame(createTestRecord(getRules('kata'), [createThrow('12345')], { seats: createSeats(2) }));
  await player.tapControl(/^Card of Player 2/);
  await player.pressKeys('e', 'c', 'Enter');
  await expect(player.getButton(/^Card of Player 2.*to move/)).toBeVisible();
  await player.tapControl('Undo');
  await expect(page.getByRole('region', { name: 'Scorecard of Player 1' })).toBeVisible();
});

test('the throw button counts the dice that are not held', async ({ player }) => {
  await player.openGame('rules=simple');
  await expect(player.throwButton).toContainText('Throw 5 dice');
  await player.tapControl(player.throwButton);
  for (const dieNumber of [1, 2, 3, 4]) await player.tapControl(player.getDie(dieNumber));
  await expect(player.throwButton).toHaveAccessibleName('Throw 1 die 2 left');
});

test('on touch, Shorthands and End turn are in the menu', { tag: '@phone' }, async ({ player }) => {
  await player.openGame('rules=simple');
  await player.tapControl(player.throwButton);
  for (const name of ['Shorthands', 'End turn']) {
    await expect(player.getButton(name)).toBeHidden();
    await player.runMenuCommand(name);
    await expect(player.dialog).toHaveAccessibleName(new RegExp(`^${name}`));
    await player.tapControl('Close');
  }
});

test('a joker note and a hint leave the active player visible', async ({ page, player }) => {
  const log = [...createTurn('11111', 'yahtzee'), ...createTurn('12345', 'chance'), createThrow('44444')];
  await player.resumeGame(createTestRecord(getRules('yahtzee'), log, { seats: [{ name: 'Ada' }, { name: 'Bo' }] }));
  await expect(page.getByText('Ada’s turn. Joker, 100 extra!')).toBeVisible();
  await player.tapControl('Hint');
  await player.getButton(/^Best move/).waitFor();
  await expect(page.getByText('Ada’s turn.')).toBeVisible();
});
