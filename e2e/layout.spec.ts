import { getRules } from '../src/engine/index.ts';
import { createSeats, createTestRecord, createThrow, createTurn, generateRandomGame } from '../src/testing/games.ts';
import { expect, sampleViewports, test } from './support/fixtures.ts';

const yahtzee = getRules('yahtzee');

test(
  'six players of Maxi fit the viewport with long, bidirectional and markup names',
  { tag: sampleViewports('@phone', '@desktop') },
  async ({ page, player }) => {
    const names = [
      '<img src=x onerror=alert(1)>',
      '👨‍👩‍👧‍👦🎲'.repeat(5),
      'محمد بن عبد الله',
      'W'.repeat(100),
      '\u202Eevil',
      '"&amp;"',
    ];
    const game = { ...generateRandomGame(getRules('maxi'), 5, 6), seats: names.map((name) => ({ name })) };
    await player.resumeGame({ ...game, log: game.log.slice(0, 200) });
    await player.tapControl(player.throwButton);
    await player.tapControl('Hint');
    await expect(player.getButton('Why?')).toBeVisible();
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    await expect(player.throwButton).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(names[0]).first()).toBeVisible();
    await player.expectNoAxeViolations();

    await player.resumeGame(game);
    await expect(player.getButton('Play again')).toBeVisible();
    for (const [link, expectedText] of [
      ['play?game=game-5', 'wins with'],
      ['review?game=game-5', 'Worth a second look'],
      ['history', 'Finished (1)'],
    ]) {
      await page.goto(`#/${link}`);
      // The previous page shows the same name until this one has loaded.
      await page.getByText(expectedText).first().waitFor({ timeout: 60_000 });
      await expect(page.locator('bdi', { hasText: names[0] }).first()).toBeVisible();
      expect((await player.measureOverflow()).x).toBe(0);
      await expect(page.locator('img')).toHaveCount(0);
    }
  },
);

for (const [name, width, height] of [
  ['a landscape phone', 640, 360],
  ['200% zoom', 640, 400],
  ['200% zoom on a phone', 180, 320],
] as const) {
  test(`${name} stays playable`, { tag: '@phone' }, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await player.openGame('rules=maxi&seed=7');
    await player.tapControl(player.throwButton);
    await player.tapControl(player.getDie(6));
    await player.tapControl(player.getCategory('Chance'));
    expect(await player.countActions()).toBe(2);
    expect(await player.measureOverflow()).toEqual({ x: 0, y: width > height ? 0 : expect.any(Number) });
  });
}

test('no page overflows horizontally at 360, 320 or 180 pixels', { tag: '@phone' }, async ({ page, player }) => {
  await player.resumeGame(generateRandomGame(getRules('maxi'), 5, 6));
  for (const [link, expectedText, ...summaries] of [
    ['play?game=game-5', 'Game over'],
    ['review?game=game-5', 'Worth a second look', 'Grade and figures', 'Step through the game'],
    ['advise?rules=maxi&dice=666661&left=2', 'Show the numbers'],
    ['history', 'Finished (1)', 'Statistics'],
    ['progress', 'Ask about a roll'],
    ['new', 'Start the game', 'Rules', 'More rules', 'House rules'],
    ['', 'Today’s game'],
    ['rules', 'Lower section'],
    ['settings', 'Single-key'],
  ]) {
    await page.goto(`#/${link}`);
    await page.getByText(expectedText).first().waitFor({ timeout: 60_000 });
    for (const summary of summaries) await player.openDisclosure(summary);
    if (link.startsWith('advise')) await player.tapControl('Show the numbers');
    for (const width of [180, 320, 360]) {
      await page.setViewportSize({ width, height: 640 });
      expect.soft((await player.measureOverflow()).x, `#/${link} at ${width}`).toBe(0);
    }
  }
});

for (const [width, height, tag] of [
  [360, 640, '@phone'],
  [1366, 657, '@desktop'],
] as const) {
  test(`Maxi and its throw log fit ${width}×${height}`, { tag }, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    const throws = ['123456', '112233', '445566'].map((dice) => createThrow(dice));
    await player.resumeGame(createTestRecord(getRules('maxi'), throws, { seats: createSeats(2) }));
    expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
    await player.pressKeys('s');
    await expect(player.dialog.getByRole('row').last()).toBeInViewport({ ratio: 1 });
    await expect(player.dialog.getByRole('listitem').nth(2)).toBeInViewport({ ratio: 1 });
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  const tag = colorScheme === 'dark' ? sampleViewports('@tablet') : sampleViewports('@phone');
  test(`a tap before the throw explains a category in the ${colorScheme} scheme`, { tag }, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    const turns = [...createTurn('55551', 'fives'), ...createTurn('66612', 'sixes')];
    await player.resumeGame(createTestRecord(yahtzee, turns, { seats: createSeats(2) }));
    await player.tapControl(player.getCategory('Full house'));
    const note = page.getByRole('note').filter({ hasText: 'scores 25 points' });
    await expect(note).toBeInViewport({ ratio: 1 });
    expect(await player.countActions()).toBe(4);
    await player.expectNoAxeViolations();
    await player.tapControl(player.throwButton);
    await expect(note).toHaveCount(0);
    await player.expectNoAxeViolations();
  });
}

test('a tablet shows the full table', { tag: '@tablet' }, async ({ page, player }) => {
  await player.resumeGame(createTestRecord(getRules('maxi'), [], { seats: createSeats(6) }));
  await expect(page.getByRole('region', { name: 'Scorecard' }).getByRole('columnheader')).toHaveCount(7);
  expect(await player.measureOverflow()).toEqual({ x: 0, y: 0 });
});

test('the total counts up, except under reduced motion', { tag: '@phone' }, async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.resumeGame(createTestRecord(yahtzee, [createThrow('12345')]));
  await player.tapControl(player.getCategory('Large straight'));
  await expect(page.locator('.count-up')).toHaveText('40');
  await expect(page.locator('.count-up')).toHaveCSS('animation-name', 'hide-text');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.count-up')).toHaveCSS('animation-name', 'none');
});

test(
  'no layout shift occurs while pages load and bots play',
  { tag: sampleViewports('@phone', '@desktop') },
  async ({ page, player }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const layoutShifts = [];
    await page.exposeFunction('recordLayoutShift', (description) => layoutShifts.push(description));
    await page.addInitScript(() =>
      new PerformanceObserver((list) => {
        for (const { node } of list.getEntries().flatMap(({ sources }) => sources))
          recordLayoutShift(`${location.hash} ${node?.textContent}`);
      }).observe({ type: 'layout-shift' }),
    );
    const seats = [{ name: 'Easy bot', bot: 'easy' }, { name: 'Perfect bot', bot: 'perfect' }, { name: 'Ada' }];
    await player.setStorage({
      'game.game-1': generateRandomGame(yahtzee, 1),
      'game.bots': createTestRecord(yahtzee, [], { id: 'bots', seats }),
      settings: { botSpeed: 'fast' },
    });
    for (const [link, expectedText] of [
      ['play?game=game-1', '★'],
      ['review?game=game-1', 'Worth a second look'],
      ['history', 'Finished (1)'],
      ['advise?rules=yatzy&dice=12346&left=2', 'Your chances'],
      ['', 'Today’s game'],
      ['play?game=bots', 'Ada’s turn'],
    ]) {
      await page.goto('about:blank');
      await page.goto(`#/${link}`);
      await page.getByText(expectedText).first().waitFor();
      await page.waitForLoadState('networkidle');
      // A shift is reported after the frame that contains it.
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    }
    expect(layoutShifts).toEqual([]);
  },
);
