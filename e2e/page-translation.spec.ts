import { getRules } from '../src/engine/index.ts';
import { createTestRecord, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

/**
 * Runs in the page, and translates each text to itself, now and after every mutation. Chrome replaces each text node
 * with nested <font> elements, and Edge and Firefox merge adjacent text nodes.
 */
function startTranslator(browserName) {
  if (browserName === 'Firefox') document.documentElement.lang = 'fr';
  if (browserName === 'Edge') document.querySelector('h1').setAttribute('_msttexthash', '1');
  const translatePage = () => {
    if (browserName !== 'Chrome') return document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const textNodes = [];
    while (walker.nextNode()) textNodes.push(walker.currentNode);
    for (const node of textNodes) {
      if (!node.data.trim() || node.parentElement.closest('font, textarea, svg, [translate=no]')) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = node.data;
      node.parentNode.insertBefore(font, node).parentNode.removeChild(node);
    }
  };
  new MutationObserver(translatePage).observe(document.body, { subtree: true, childList: true, characterData: true });
  translatePage();
}

/** Lists each element whose displayed text differs from the text in React's tree. */
const findStaleText = (page) =>
  page.evaluate(() => {
    const root = document.querySelector('#root');
    const containerKey = Object.keys(root).find((key) => key.startsWith('__reactContainer'));
    const staleTexts = [];
    const readFiberText = (fiber) => {
      const { stateNode, memoizedProps } = fiber;
      if (stateNode instanceof Text) return memoizedProps;
      const isElement = stateNode instanceof Element;
      let text =
        isElement && ['string', 'number'].includes(typeof memoizedProps.children) ? `${memoizedProps.children}` : '';
      for (let child = fiber.child; child; child = child.sibling) text += readFiberText(child);
      if (isElement && stateNode.textContent !== text)
        staleTexts.push({ expected: text, actual: stateNode.textContent });
      return text;
    };
    readFiberText(root[containerKey].stateNode.current);
    return staleTexts;
  });

const kata = getRules('kata');

for (const [browserName, tag] of Object.entries({ Chrome: [], Edge: [], Firefox: ['@long'] })) {
  test(
    `every page stays live under a simulation of ${browserName}’s translation`,
    { tag },
    async ({ page, player }) => {
      const tapAndVerify = async (target) => {
        await player.tapControl(target);
        expect(await findStaleText(page)).toEqual([]);
      };
      // Three rounds remain. The first turn is the costliest mistake, so Practice starts with it.
      const otherTurns = kata.categories.slice(1, -3).flatMap(({ id }) => createTurn('12345', id));
      await player.resumeGame(createTestRecord(kata, [...createTurn('66666', 'ones'), ...otherTurns]));
      const isRemoveChildNative = () => page.evaluate(() => /native code/.test(document.body.removeChild.toString()));
      await tapAndVerify(player.throwButton);
      expect(await isRemoveChildNative()).toBe(true);

      await page.evaluate(startTranslator, browserName);
      await tapAndVerify(player.getDie(1));
      await tapAndVerify(player.throwButton);
      await expect(player.throwButton).toContainText('1 left');
      expect(await isRemoveChildNative()).toBe(false);
      await tapAndVerify('Hint');
      await tapAndVerify('Why?');
      await tapAndVerify('Show the numbers');
      expect((await player.dialog.locator('font').count()) > 0).toBe(browserName === 'Chrome');
      await tapAndVerify('Close');
      await player.playToGameOver();
      await expect(page.getByText('★')).toBeVisible();
      expect(await findStaleText(page)).toEqual([]);

      await player.openReview();
      for (const summary of ['Grade and figures', 'Step through the game']) await player.openDisclosure(summary);
      for (let stepIndex = 0; stepIndex < 4; stepIndex++) await tapAndVerify('Next step');

      await player.openPage('Practice');
      await expect(page.getByText('1 of 8 today')).toBeVisible();
      await tapAndVerify(player.getDie(1));
      await tapAndVerify(player.getDie(2));
      await tapAndVerify('Throw 3 dice');
      await tapAndVerify(/^Next/);
      await expect(page.getByText('2 of 8 today')).toBeVisible();

      await page.goto('#/advise');
      for (const face of '42461') await tapAndVerify(`Add a ${face}`);
      await expect(page.getByText('Most points now: Chance, 17')).toBeVisible();
      for (const face of '42463') await tapAndVerify(`Add a ${face}`);
      await expect(page.getByText('Most points now: Chance, 19')).toBeVisible();
      expect(await findStaleText(page)).toEqual([]);
    },
  );
}
