import { getRules } from '../src/engine/index.ts';
import { createTestRecord, createThrow, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const simple = getRules('simple');
const thrownRecord = createTestRecord(simple, [createThrow('51565')]);
const botTurnRecord = createTestRecord(simple, createTurn('51565', 'fives'), {
  seats: [{ name: 'Ada' }, { name: 'Easy bot', bot: 'easy' }],
});

const expectMainFocus = (page) => expect(page.getByRole('main')).toBeFocused();

test.describe('the focus moves to main', { tag: '@desktop' }, () => {
  test('after scoring with a card button, and Enter then throws', async ({ page, player }) => {
    await player.resumeGame(thrownRecord);
    await player.getCategory('Fives').press('Enter');
    await expectMainFocus(page);
    await player.pressKeys('Enter');
    expect(await player.countActions()).toBe(3);
  });

  test('after the keep prompt closes', async ({ page, player }) => {
    await player.resumeGame(thrownRecord);
    for (const key of ['Escape', 'Enter']) {
      await player.pressKeys('5');
      await expect(page.getByLabel('Keep')).toBeFocused();
      await player.pressKeys(key);
      await expectMainFocus(page);
    }
  });

  test('after a click on a button or the header', async ({ page, player }) => {
    await player.resumeGame(thrownRecord);
    for (const target of [player.getDie(1), page.getByRole('banner').getByText(/^Round/)]) {
      await player.throwButton.focus();
      await player.tapControl(target);
      await expectMainFocus(page);
    }
  });

  test('after the focused control is disabled', async ({ page, player }) => {
    await player.resumeGame(thrownRecord);
    await player.getDie(1).focus();
    await player.pressKeys('e', 'c', 'Enter');
    await expect(player.getDie(1)).toBeDisabled();
    await expectMainFocus(page);
  });

  test('after Skip', async ({ page, player }) => {
    await player.resumeGame(botTurnRecord);
    await player.getButton('Skip').press('Enter');
    await player.throwButton.waitFor();
    await expectMainFocus(page);
  });

  test('after Retry', async ({ page, context, player }) => {
    await context.route('**/tables/*', (route) => route.abort());
    await player.resumeGame(createTestRecord(getRules('maxi'), [createThrow('515652')]));
    await player.pressKeys('?');
    await player.getButton('Retry').focus();
    await context.unrouteAll();
    await player.pressKeys('Enter');
    await player.getButton(/^Best move/).waitFor();
    await expectMainFocus(page);
  });

  test('after Record in the Adviser', async ({ page, player }) => {
    await page.goto('#/advise?rules=kata');
    await page.getByRole('textbox', { name: 'Dice' }).fill('42461');
    await player.getButton('Record 8 and go on').press('Enter');
    await expect(page).toHaveURL(/card=fours:8/);
    await expectMainFocus(page);
  });
});

test('the page behind a dialog is inert', { tag: '@desktop' }, async ({ page, player }) => {
  await player.resumeGame(thrownRecord);
  await player.pressKeys('h');
  await page.locator('.dice-tray button').first().focus();
  await expect(player.getButton('Close')).toBeFocused();
  await player.pressKeys('1', 'u', 'Escape');
  await expectMainFocus(page);
  expect((await player.readSavedGame()).record).toMatchObject({ log: thrownRecord.log, held: [] });
});

test('a drag from a dialog to its backdrop leaves it open', { tag: '@desktop' }, async ({ page, player }) => {
  await player.resumeGame(thrownRecord);
  await player.pressKeys('e');
  await player.dialog.getByRole('textbox').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(player.dialog.getByRole('textbox')).toBeFocused();
});

test('the game log keeps its new lines until a dialog closes', { tag: '@desktop' }, async ({ page, player }) => {
  await player.resumeGame(botTurnRecord);
  await player.pressKeys('s');
  await expect.poll(async () => (await player.readSavedGame()).state.round).toBe(2);
  await expect(page.getByRole('log')).not.toContainText('scored');
  await player.pressKeys('Escape');
  await expect(page.getByRole('log')).toContainText('Pip scored');
});
