import { getRules } from '../src/engine/index.ts';
import { createTestRecord, createThrow, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

// Yatzy's categories without the bonus, which makes the background solve short.
const simple = getRules('simple');
const readHeldIndices = async (player) => (await player.readSavedGame()).record.held;

test.describe('by keyboard', { tag: '@desktop' }, () => {
  test('a whole game of Maxi, with a reload in mid-turn', async ({ page, player }) => {
    await player.openGame('rules=maxi&seed=11');
    for (const [categoryIndex, { shorthand }] of getRules('maxi').categories.entries()) {
      if (categoryIndex % 5 > 0) {
        await player.pressKeys('Enter');
        await player.pressKeys(String((await player.readSavedGame()).state.dice[0]), 'Enter');
      }
      if (categoryIndex === 7) {
        await page.reload();
        await expect(player.getDie(1)).toHaveAttribute('aria-pressed', 'true');
        await expect(player.throwButton).toContainText('12 left');
        await player.expectNoAxeViolations();
      }
      await player.pressKeys('e', ...Array.from(shorthand), 'Enter');
    }
    await expect(page.getByRole('heading', { name: /^\d+ points$/ })).toBeFocused();
    await player.expectNoAxeViolations();
    await player.pressKeys('Tab', 'Tab', 'Enter');
    await expect(page.getByText('Round 1 of 20')).toBeVisible();
  });

  test('the keep prompt and the toggles stay synchronized', async ({ page, player }) => {
    const prompt = page.getByLabel('Keep');
    await player.resumeGame(createTestRecord(simple, [createThrow('51565')]));
    await player.pressKeys('5', ',', ' ', '6');
    await expect(prompt).toHaveValue('5, 6');
    expect(await readHeldIndices(player)).toEqual([0, 3]);
    await player.tapControl(player.getDie(3));
    await expect(prompt).toHaveValue('556');
    await player.expectNoAxeViolations();
    await player.pressKeys('Enter');
    expect((await player.readSavedGame()).record.log[1].held).toEqual([0, 2, 3]);

    await player.pressKeys('Enter');
    await expect(prompt).toHaveValue('556');
    await player.pressKeys('6');
    await expect(prompt).toHaveValue('6');
    await player.pressKeys('Escape');
    expect(await readHeldIndices(player)).toEqual([0, 2, 3]);
    await player.pressKeys('Enter', 'Backspace', 'Enter');
    expect((await player.readSavedGame()).record.log[2].held).toEqual([]);

    await player.pressKeys('Enter');
    await expect(page.getByRole('textbox', { name: 'Category' })).toBeFocused();
    await player.pressKeys('Escape', '3', 'k');
    await expect(page.getByRole('textbox', { name: 'Category' })).toHaveValue('3k');
  });

  test('the keep prompt keeps working after a click outside it', async ({ page, player }) => {
    const prompt = page.getByLabel('Keep');
    const clickOutside = async () => {
      await page.getByRole('region', { name: 'Latest scores' }).click();
      await expect(prompt).not.toBeFocused();
    };
    await player.resumeGame(createTestRecord(simple, [createThrow('51565')]));
    await player.pressKeys('5');
    await clickOutside();
    await player.pressKeys('Escape');
    await expect(prompt).toBeHidden();
    expect(await readHeldIndices(player)).toEqual([]);

    await player.pressKeys('5');
    await clickOutside();
    await player.pressKeys('6', '4');
    await expect(prompt).toHaveValue('564');
    await player.tapControl(player.throwButton);
    await expect(page.getByRole('alert')).toContainText('There is no 4');
    await clickOutside();
    await player.pressKeys('Backspace');
    await clickOutside();
    await player.pressKeys('Enter');
    expect((await player.readSavedGame()).state.throws.map(({ held }) => held)).toEqual([[], [0, 3]]);
  });

  test('invalid keep input shows an error and uses no throw', async ({ page, player }) => {
    await player.resumeGame(createTestRecord(simple, [createThrow('51565')]));
    await player.pressKeys('Enter');
    for (const [inputText, expectedMessage] of [
      ['4', 'There is no 4 on the table.'],
      ['66', 'There is only one 6'],
      ['9', '“9” is not a face'],
      ['55561', 'Every die is held'],
    ]) {
      await page.getByLabel('Keep').fill(inputText);
      await player.pressKeys('Enter');
      await expect(page.getByRole('alert')).toContainText(expectedMessage);
    }
    expect(await player.countActions()).toBe(1);
  });

  test('S, H and E work inside the keep prompt, and Esc returns to it', async ({ page, player }) => {
    await player.resumeGame(createTestRecord(simple, [createThrow('12346'), createThrow('12556', [0, 1])]));
    await player.pressKeys('5', 's');
    await expect(player.dialog).toContainText('Throw 1: 1 2 3 4 6Throw 2: 1 held 2 held 5 5 6');
    await player.expectNoAxeViolations();
    await player.pressKeys('H');
    await expect(player.dialog).toContainText('2pTwo pairs');
    await player.expectNoAxeViolations();
    await player.pressKeys('Escape');
    await expect(page.getByLabel('Keep')).toBeFocused();
    await player.pressKeys('e', 'P', 'a', 'i', 'r');
    await expect(player.dialog).toContainText('One pair: 10 points');
    await player.pressKeys('Enter');
    await expect(page.getByLabel('Keep')).toBeHidden();
    expect((await player.readSavedGame()).state.sheets[0].card).toEqual({ 'one-pair': 10 });
  });

  test('the category prompt reports invalid input and stays open', async ({ page, player }) => {
    await player.resumeGame(createTestRecord(simple, createTurn('12346', 'chance')));
    await player.pressKeys('e');
    await expect(page.getByText('Throw the dice first.')).toBeVisible();
    await player.pressKeys('Enter', 'e');
    for (const [inputText, expectedMessage] of [
      ['shoe', 'Unknown category “shoe”'],
      ['c', 'Chance is already filled.'],
    ]) {
      await page.getByRole('textbox').fill(inputText);
      await player.pressKeys('Enter');
      await expect(player.dialog.getByRole('alert')).toContainText(expectedMessage);
    }
    await player.pressKeys('Escape');
    expect(await player.countActions()).toBe(3);
  });

  test('Enter activates a button focused with Tab, but not one that was clicked', async ({ page, player }) => {
    await player.resumeGame(createTestRecord(simple, [createThrow('51565')]), { dismissedTips: ['hold'] });
    await player.getCategory('Yahtzee').focus();
    await player.pressKeys('Tab', 'Enter', 'Tab', 'Space');
    expect(await readHeldIndices(player)).toEqual([0, 1]);
    await player.tapControl(player.getDie(4));
    await player.pressKeys('Enter');
    await expect(page.getByLabel('Keep')).toHaveValue('516');
  });

  test('a held-down Enter uses one throw', async ({ page, player }) => {
    const holdEnter = async () => {
      for (let repeatIndex = 0; repeatIndex < 6; repeatIndex++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
    };
    await player.openGame('rules=simple');
    await holdEnter();
    expect(await player.countActions()).toBe(1);
    await player.throwButton.focus();
    await holdEnter();
    expect(await player.countActions()).toBe(2);
  });

  test('the focus returns to the button that opened a sheet', async ({ player }) => {
    await player.resumeGame(createTestRecord(simple, [createThrow('51565')]));
    for (const name of ['Scoreboard', 'Shorthands', 'End turn']) {
      await player.getButton('Menu').press('Enter');
      await player.getButton(name).press('Enter');
      await expect(player.dialog).toHaveAccessibleName(new RegExp(`^${name}`));
      await player.pressKeys('Escape');
      await expect(player.getButton('Menu')).toBeFocused();
    }
  });

  test('single-key shortcuts can be disabled', async ({ page, player }) => {
    await page.goto('#/settings');
    await page.getByLabel('Single-key shortcuts').uncheck();
    await player.openGame();
    await player.pressKeys('Enter', 's', 'h', 'e', '1');
    await expect(player.throwButton).toContainText('2 left');
    await expect(page.locator('dialog, input')).toHaveCount(0);
  });
});

test('an ambiguous category lists its candidates', { tag: '@desktop' }, async ({ player }) => {
  await player.resumeGame(createTestRecord(getRules('yahtzee'), [createThrow('22335')]));
  await player.pressKeys('e', 't', 'Enter');
  await expect(player.dialog.getByRole('alert')).toHaveText('Which one? Twos, Threes, or Three of a kind');
  await expect(player.dialog.getByRole('listitem')).toHaveCount(3);
  await player.pressKeys('w', 'Enter');
  expect((await player.readSavedGame()).state.sheets[0].card).toEqual({ twos: 4 });
});

test('no key is lost between two dialogs', { tag: '@desktop' }, async ({ player }) => {
  await player.resumeGame(createTestRecord(getRules('yahtzee'), [createThrow('22333')]));
  await player.pressKeys('h', 'Escape', 'e', 'f', 'h', 'Enter');
  expect((await player.readSavedGame()).state.sheets[0].card).toEqual({ 'full-house': 25 });
});

test(
  'Tab skips the page behind a dialog, and a click on the backdrop closes it',
  { tag: '@desktop' },
  async ({ page, player }) => {
    await player.openGame();
    await player.pressKeys('h');
    await player.dialog.waitFor();
    for (const key of ['Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab']) {
      await player.pressKeys(key);
      // A modal's tab order includes the browser's own controls.
      await expect
        .poll(() => page.evaluate(() => !document.hasFocus() || !!document.querySelector('dialog :focus')))
        .toBe(true);
    }
    await page.mouse.click(5, 5);
    await expect(player.dialog).toBeHidden();
  },
);
