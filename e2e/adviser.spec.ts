import { expect, test } from './support/fixtures.ts';

test.describe('the Adviser', () => {
  const getAnswer = (page) => page.getByRole('region', { name: 'Advice' }).getByRole('heading');

  test('gives the kata’s answers', async ({ page, player }) => {
    await page.goto('#/advise');
    for (const [dice, expectedCategory] of [
      ['4, 2, 4, 6, 1', 'Fours'],
      ['12345', 'Large straight'],
      ['3 3 3 5 5', 'Full house'],
      ['22222', 'Yatzy'],
    ]) {
      await page.getByRole('textbox', { name: 'Dice' }).fill(dice);
      await expect(getAnswer(page)).toHaveText(expectedCategory);
    }
    for (const face of '42461') await player.tapControl(`Add a ${face}`);
    await expect(page.getByText('Most points now: Chance, 17')).toBeVisible();
    await player.tapControl('Record 8 and go on');
    await expect(page).toHaveURL(/#\/advise\?rules=kata&card=fours:8&left=2$/);
  });

  test(
    'accepts checked categories and an upper sum, and stores them in the link',
    { tag: ['@phone', '@desktop'] },
    async ({ page, player, hasTouch }) => {
      await page.goto('#/advise?rules=yatzy&dice=66621&left=2');
      if (hasTouch) await player.tapControl(page.getByText('Used categories'));
      await page.getByLabel('Fives').check();
      await page.getByLabel('Chance').check();
      await expect(page.getByText('Give the upper sum')).toBeVisible();
      await page.getByLabel('Upper sum so far').fill('20');
      await page.reload();
      await expect(getAnswer(page)).toHaveText('Hold 6 6 6');
      await expect(page.getByRole('region', { name: 'Advice' })).toContainText('still to come');
      await player.expectNoAxeViolations();
    },
  );

  test('advises for a score to reach, keeps it in the link, and needs the card’s total', async ({ page, player }) => {
    const card =
      'ones:1,twos:2,threes:3,fours:4,fives:5,sixes:0,three-of-a-kind:0,four-of-a-kind:0,full-house:0,small-straight:30,large-straight:40,yatzy:0';
    await page.goto(`#/advise?rules=kata&card=${card}&left=1&dice=44556`);
    await expect(getAnswer(page)).toHaveText('Chance');
    await page.getByLabel('Score to reach').fill('111');
    await expect(page).toHaveURL(/&target=111&/);
    await page.reload();
    await expect(getAnswer(page)).toHaveText('Hold 4 5 5 6');
    await expect(page.getByRole('region', { name: 'Advice' })).toContainText('Chance of 111 or more: 17%');
    await expect(page.getByText('Exactly 111 counts as a full win.', { exact: true })).toBeVisible();
    await player.expectNoAxeViolations();
    await page.goto('#/advise?rules=kata&card=ones&target=200&dice=44556');
    await expect(page.getByText('A goal needs the points of every used category')).toBeVisible();
    await page.goto('#/advise?target=many');
    await expect(page.getByText('The score to reach must be a whole number')).toBeVisible();
  });

  test('persists its rules, and advises a Maxi turn before the first throw', async ({ page }) => {
    await page.goto('#/advise');
    await page.getByText('Rules: Kata Yatzy').click();
    await page.getByLabel('Maxi Yatzy').check();
    await page.goto('#/advise?dice=none&left=6&card=chance');
    await expect(getAnswer(page)).toHaveText('Throw');
    await expect(page.getByText('End unthrown: 0 in Ones')).toBeVisible();
  });

  test('reports the cause of invalid dice or an invalid link', async ({ page, player }) => {
    for (const [query, expectedMessage] of [
      ['dice=42471', '“7” is not a face'],
      ['dice=424611', 'needs 5 dice, not 6'],
      ['dice=42461&left=3', 'throws left must be 0 to 2'],
      ['dice=42461&card=twos:3', 'Twos cannot hold 3'],
      ['rules=kata&joker=free', 'no option “joker”'],
    ]) {
      await page.goto(`#/advise?${query}`);
      await expect(page.getByText(expectedMessage)).toBeVisible();
    }
    await player.expectNoAxeViolations();
  });

  test('keeps the card and its undo stack through an option change, navigation and a reload', async ({
    page,
    player,
  }) => {
    const totals = page.getByRole('definition');
    await page.goto('#/advise?rules=yahtzee&card=yahtzee:50&dice=44444');
    await player.tapControl('Record 20 and go on');
    await page.getByText('Rules: Yahtzee').click();
    await page.getByLabel('Free', { exact: true }).check();
    await page.reload();
    await expect(totals).toHaveText(['20/63', '0', '100', '170']);
    await player.openPage('Rules');
    await expect(page).toHaveTitle(/^Rules/);
    await page.reload();
    await page.getByRole('heading', { level: 1, name: 'Rules' }).waitFor();
    await player.openPage('Adviser');
    await expect(page.getByText('Rules: Yahtzee (free joker)')).toBeVisible();
    await expect(totals).toHaveText(['20/63', '0', '100', '170']);
    await player.tapControl('Undo');
    await player.tapControl('Undo');
    await expect(totals).toHaveText(['0/63', '0', '0', '50']);
    await expect(getAnswer(page)).toHaveText('Fours');
    await expect(player.getButton('Undo')).toBeDisabled();
  });

  test('restores a card that a link replaced', async ({ page, player }) => {
    await page.goto('#/advise?rules=kata&card=fours:8');
    await expect(page.getByRole('definition')).toHaveText(['8', '8']);
    await page.goto('#/advise?rules=kata&dice=12345');
    await expect(page.getByRole('definition')).toHaveText(['0', '0']);
    await player.tapControl('Undo');
    await expect(page.getByRole('definition')).toHaveText(['8', '8']);
  });

  test('accepts typed dice without a click, and treats the next roll as a first throw', async ({ page, player }) => {
    await page.goto('#/advise');
    await player.getButton('Undo').waitFor();
    await page.keyboard.type('42461');
    await player.tapControl('Record 8 and go on');
    await page.keyboard.type('66612');
    await expect(getAnswer(page)).toHaveText('Hold 6 6 6');
  });

  test('copies its link, and plays on from the position as an unranked game', async ({ page, context, player }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('#/advise?rules=kata&card=1,2,3,4,5,6,3k,4k,fh,ss,ls,y&upper=40&left=1&dice=11556');
    await expect(getAnswer(page)).toBeVisible();
    await player.tapControl('Copy link');
    await expect(player.getButton('Copied')).toBeVisible();
    const copiedUrl = await page.evaluate(() => navigator.clipboard.readText());
    expect(copiedUrl.split(/check=\w+&/)).toEqual(page.url().split(/(?<=\?)/));
    await player.tapControl('Play on from here');
    await expect(player.getDie(5)).toHaveAccessibleName('Die 5: 6');
    await page.reload();
    await expect(page.getByText(/· unranked/)).toBeVisible();
    await player.tapControl(/^Hint/);
    await expect(player.getButton('Why?')).toBeVisible();
    await player.tapControl(player.getCategory('Chance'));
    await expect(page.getByRole('heading', { name: '58 points' })).toBeVisible();
    await expect(page.getByText('0 of 1 best move')).toBeVisible();
    await expect(page.getByRole('row', { name: /^Par / })).toContainText('63.0');
    await player.tapControl(page.getByRole('link', { name: 'Review' }));
    await expect(page.getByRole('definition')).toHaveText(['63.0', '0.0', '−5.0', '= 58']);
  });

  test('validates a full card', async ({ page }) => {
    const query = 'rules=kata&card=1,2,3,4,5,6,3k,4k,ss,ls,c,y';
    await page.goto(`#/advise?${query},fh:26`);
    await expect(page.getByText('Full house cannot hold 26')).toBeVisible();
    await page.goto(`#/advise?${query},fh:25&upper=999`);
    await expect(page.getByText('An upper sum of 999 is impossible')).toBeVisible();
  });

  test('reports a storage failure and keeps the card in memory', async ({ page, player }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error('');
      };
    });
    await page.goto('#/advise?rules=kata&card=fours:8');
    await expect(page.getByRole('alert')).toContainText('not saving the card');
    await player.openPage('Rules');
    await expect(page).toHaveTitle(/^Rules/);
    await player.openPage('Adviser');
    await expect(page.getByRole('definition')).toHaveText(['8', '8']);
  });
});
