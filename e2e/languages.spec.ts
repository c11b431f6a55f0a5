import { getRules } from '../src/engine/index.ts';
import { createTestRecord, createThrow, generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

/** Runs in the page. Lists the visible texts that extend beyond their button, a clipping ancestor or the viewport. */
function findClippedTexts() {
  const clippedTexts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    // Players' names are truncated by design.
    if (!node.data.trim() || parent.closest('.sr-only, bdi, option') || !parent.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, right } = range.getBoundingClientRect();
    const bounds = [{ left: 0, right: innerWidth }];
    for (let element = parent; element; element = element.parentElement) {
      const isClipping = /hidden|clip/.test(getComputedStyle(element).overflowX);
      if (isClipping || element.matches('.button, td, th')) bounds.push(element.getBoundingClientRect());
    }
    if (bounds.some((box) => left < box.left - 1 || right > box.right + 1)) clippedTexts.push(node.data);
  }
  return clippedTexts;
}

const maxi = generateRandomGame(getRules('maxi'), 5);
const duel = generateRandomGame(getRules('yahtzee'), 3, 2);
const seats = [{ name: 'You' }, { name: 'Ada' }];

for (const locale of ['de-DE', 'fi-FI']) {
  test.describe(`in ${locale}`, { tag: '@phone' }, () => {
    test.use({ locale });

    test('no page has clipped or overflowing text', async ({ page, player }) => {
      await player.setStorage({
        'game.maxi': { ...maxi, id: 'maxi', seed: 6, log: maxi.log.slice(0, 12) },
        'game.real': { ...maxi, id: 'real', dice: 'real', log: [], startedAt: Date.now() },
        'game.duel': { ...duel, id: 'duel', seed: 4, seats, log: duel.log.slice(0, 20) },
        'game.game-3': { ...duel, seats },
        'game.game-5': maxi,
      });
      const faults = [];
      for (const [link, readySelector] of [
        ['play?rules=yatzy', '.card-grid'],
        ['play?game=maxi', '.card-grid'],
        ['play?game=real', 'fieldset'],
        ['play?game=duel', '.card-grid'],
        ['play?game=game-5', 'main h2'],
        ['play?game=game-3', 'main h2'],
        ['review?game=game-5', 'summary'],
        ['advise?rules=maxi&dice=666661&left=2', 'main [aria-expanded]'],
        ['practice?theme=straights&rules=maxi', '.card-grid'],
        ['progress', 'main a'],
        ['history', 'li'],
        ['', 'main h2'],
        ['new', 'form'],
        ['rules', 'li'],
        ['settings', 'select'],
      ]) {
        await page.goto('about:blank');
        await page.goto(`#/${link}`);
        await page.locator(readySelector).first().waitFor({ state: 'attached', timeout: 60_000 });
        for (const summary of await page.locator('details:not([open]) > summary').elementHandles())
          await summary.click();
        if (link.startsWith('advise')) {
          await page.locator('main [aria-expanded=false]').click();
          await page.locator('main table').waitFor();
        }
        await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
        faults.push(...(await page.evaluate(findClippedTexts)).map((text) => `${link}: ${text}`));
        if ((await player.measureOverflow()).x > 0) faults.push(`${link}: scrolls horizontally`);
      }
      expect(faults).toEqual([]);
    });
  });
}

test.describe('in a Swedish browser', { tag: '@desktop' }, () => {
  test.use({ locale: 'sv-SE', serviceWorkers: 'allow' });

  test('a first visit opens Yatzy, and the prompt accepts Swedish without accents', async ({ page, player }) => {
    await page.goto('');
    await expect(page).toHaveTitle('Yatzy · Keepers');
    await player.setStorage({ 'game.game': createTestRecord(getRules('yatzy'), [createThrow('33355')]) });
    await page.goto('#/play?game=game');
    await page.getByText('Kåk', { exact: true }).waitFor();
    await player.pressKeys('e', 'k', 'a', 'k', 'Enter');
    expect((await player.readSavedGame()).state.sheets[0].card).toEqual({ 'full-house': 19 });
  });

  test('Settings overrides the language offline, and the choice survives a reload', async ({ page, context }) => {
    await page.goto('#/settings');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.getByRole('combobox').focus();
    await page.getByRole('combobox').selectOption('Deutsch');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Einstellungen');
    await expect(page.getByRole('combobox')).toHaveValue('de');
    await expect(page.getByRole('combobox')).toBeFocused();
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Einstellungen');
  });
});

/** Runs in the page. Lists the words of `labels` that span two lines. */
const findBrokenWords = (labels) =>
  labels.flatMap(({ firstChild: node }) =>
    [...node.data.matchAll(/[^\s-]+/g)].flatMap(({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1 ? [word] : [];
    }),
  );

for (const locale of ['sv-SE', 'nb-NO', 'da-DK', 'fi-FI']) {
  test.describe(`in ${locale}`, { tag: '@phone' }, () => {
    test.use({ locale });

    test('no category breaks inside a word beside an opponent’s column', async ({ page, player }) => {
      await player.setStorage({ 'game.duel': { ...duel, id: 'duel', seats, log: [] } });
      await page.goto('#/play?game=duel');
      const labels = page.locator('.category-label b');
      await expect(labels).toHaveCount(13);
      expect(await labels.evaluateAll(findBrokenWords)).toEqual([]);
    });
  });
}
