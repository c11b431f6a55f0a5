import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

test.describe('the Adviser', () => {
  const getAnswer = (page) => page.getByRole('region', { name: 'Advice' }).getByRole('heading');
  const expectTotal = (player, total) => expect(player.scorecard).toContainText(new RegExp(`Total${total}$`));
  const expectHold = (page, faces) =>
    expect(page.getByRole('list', { name: 'Moves, best first' }).getByRole('listitem').first()).toContainText(
      `Best: Hold ${faces}`,
    );
  async function setPoints(player, categoryName, buttonName) {
    await player.tapControl(player.getCategory(categoryName));
    await player.tapControl(buttonName);
  }

  test('gives the kata’s answers', async ({ page, player }) => {
    await page.goto('#/advise');
    for (const [dice, expectedAnswer] of [
      ['4, 2, 4, 6, 1', 'Score 8 in Fours'],
      ['12345', 'Score 40 in Large straight'],
      ['3 3 3 5 5', 'Score 25 in Full house'],
      ['22222', 'Score 50 in Yatzy'],
    ]) {
      await page.getByRole('textbox', { name: 'Dice' }).fill(dice);
      await expect(getAnswer(page)).toHaveText(expectedAnswer);
    }
    for (const face of '42461') await player.tapControl(`Add a ${face}`);
    await expect(page.getByText('Most points now: Chance, 17')).toBeVisible();
    await player.tapControl('Record 8 and go on');
    await expect(page).toHaveURL(/#\/advise\?rules=kata&card=fours:8&left=2$/);
  });

  test(
    'accepts used categories without points and an upper sum, and stores them in the link',
    { tag: ['@phone', '@desktop'] },
    async ({ page, player }) => {
      await page.goto('#/advise?rules=yatzy&dice=66621&left=2');
      for (const name of ['Fives', 'Chance']) await setPoints(player, name, 'Used, points unknown');
      await expect(page.getByText('Give the upper sum')).toBeVisible();
      await page.getByLabel('Upper sum so far').fill('20');
      await page.reload();
      await player.tapControl('Show the numbers');
      await expectHold(page, '6 6 6');
      await expect(page.getByRole('region', { name: 'Advice' })).toContainText('still to come');
      await player.expectNoAxeViolations();
    },
  );

  test('advises for a score to reach, keeps it in the link, and needs the card’s total', async ({ page, player }) => {
    const card =
      'ones:1,twos:2,threes:3,fours:4,fives:5,sixes:0,three-of-a-kind:0,four-of-a-kind:0,full-house:0,small-straight:30,large-straight:40,yatzy:0';
    await page.goto(`#/advise?rules=kata&card=${card}&left=1&dice=44556`);
    await expect(getAnswer(page)).toHaveText('Score 24 in Chance');
    await page.getByLabel('Score to reach').fill('111');
    await expect(page).toHaveURL(/&target=111&/);
    await page.reload();
    await player.tapControl('Show the numbers');
    await expectHold(page, '4 5 5 6');
    await expect(page.getByRole('region', { name: 'Advice' })).toContainText('Chance of 111 or more: 17%');
    await expect(page.getByText('Exactly 111 counts as a full win.', { exact: true })).toBeVisible();
    await player.expectNoAxeViolations();
    await page.goto('#/advise?rules=kata&card=ones&target=200&dice=44556');
    await expect(page.getByText('A goal needs the points of every used category')).toBeVisible();
    await page.goto('#/advise?target=many');
    await expect(page.getByText('The score to reach must be a whole number')).toBeVisible();
  });

  test('persists its rules, and advises a Maxi turn before the first throw', async ({ page, player }) => {
    await page.goto('#/advise');
    await player.tapControl('Rules: Kata Yatzy');
    await page.getByLabel('Maxi Yatzy').check();
    await page.goto('#/advise?dice=none&left=6&card=chance');
    await expect(getAnswer(page)).toHaveText('Throw');
    await player.tapControl('Show the numbers');
    await expect(page.getByText('Or: Cross out Ones unthrown')).toBeVisible();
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
    await page.goto('#/advise?rules=yahtzee&card=yahtzee:50&dice=44444');
    await player.tapControl('Record 20 and go on');
    await player.tapControl('Rules: Yahtzee');
    await player.openDisclosure('More rules');
    await page.getByLabel('Free', { exact: true }).check();
    await page.reload();
    await expect(player.scorecard).toContainText(/20 of 63.*Total with 100 extra170$/);
    await player.openPage('Rules');
    await page.reload();
    await player.openPage('Adviser');
    await expect(page).toHaveURL(/rules=yahtzee&joker=free/);
    await expect(player.scorecard).toContainText(/20 of 63.*Total with 100 extra170$/);
    await player.tapControl('Undo');
    await player.tapControl('Undo');
    await expect(player.scorecard).toContainText(/\+350 of 63.*Total50$/);
    await expect(getAnswer(page)).toHaveText('Score 20 in Fours');
    await expect(player.getButton('Undo')).toBeDisabled();
  });

  test('restores a card that a link replaced', async ({ page, player }) => {
    await page.goto('#/advise?rules=kata&card=fours:8');
    await expectTotal(player, 8);
    await page.goto('#/advise?rules=kata&dice=12345');
    await expectTotal(player, 0);
    await player.tapControl('Undo');
    await expectTotal(player, 8);
  });

  test('accepts typed dice without a click, and treats the next roll as a first throw', async ({ page, player }) => {
    await page.goto('#/advise');
    await player.getButton('Undo').waitFor();
    await page.keyboard.type('42461');
    await player.tapControl('Record 8 and go on');
    await page.keyboard.type('66612');
    await player.tapControl('Show the numbers');
    await expectHold(page, '6 6 6');
  });

  test(
    'copies its link, and plays on from the position as an unranked game',
    { tag: '@phone' },
    async ({ page, context, player }) => {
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
      await expect(page.getByRole('banner').getByText('unranked')).toBeVisible();
      await player.tapControl('Hint');
      await player.tapControl('Show the hint');
      await expect(player.getButton('Why?')).toBeVisible();
      await player.tapControl(player.getCategory('Chance'));
      await expect(page.getByRole('heading', { name: '58 points' })).toBeVisible();
      await player.openReview();
      await expect(player.getButton('Try again')).toHaveCount(1);
      await player.openDisclosure('Grade and figures');
      await expect(page.getByRole('definition')).toHaveText(['63', '0', '−5', '= 58']);
    },
  );

  test('opens on the player’s own rules and a first throw', async ({ page, player }) => {
    await player.setStorage({
      settings: { setup: { rules: { id: 'yatzy', options: {} }, seats: [{ name: 'Ada' }], dice: 'virtual' } },
    });
    await page.goto('#/progress');
    await player.tapControl(player.getLink(/^Ask about a roll/));
    await expect(page).toHaveURL(/#\/advise\?rules=yatzy&left=2$/);
  });

  test('sets points with a tap, and neither Back nor an older tab rolls the card back', async ({
    page,
    context,
    player,
  }) => {
    await page.goto('#/advise?rules=kata');
    await setPoints(player, 'Fours', '8');
    await expectTotal(player, 8);
    await player.openPage('Rules');
    await player.openPage('Adviser');
    await setPoints(player, 'Fives', '15');
    await player.tapControl(player.getLink('Back'));
    await expect(page).toHaveTitle(/^Rules/);
    await player.tapControl(player.getLink('Back'));
    await expectTotal(player, 23);

    const newerPlayer = new Player(await context.newPage());
    await newerPlayer.page.goto('#/ask');
    await setPoints(newerPlayer, 'Sixes', '18');
    await page.bringToFront();
    await expectTotal(player, 41);
    await player.tapControl('Add a 1');
    await page.reload();
    await expectTotal(player, 41);
    await expectTotal(newerPlayer, 41);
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
    await page.goto('#/advise');
    await expectTotal(player, 8);
  });
});
