import type { Page } from '@playwright/test';
import { getRules } from '../src/engine/index.ts';
import { createThrowCue, CUES } from '../src/features/play/effects/cues.ts';
import { createRecordBeforeRoll, createTestRecord, createThrow, createTurn } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';

const ALL_ALIKE = /^(\d)\1+$/;
const THROW_CUE = createThrowCue(5);
const yahtzee = getRules('yahtzee');

test.use({ reducedMotion: 'no-preference' });

test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    const effectLog = { toneCount: 0, vibrations: [] as unknown[], confettiCount: 0, tumbledDice: [] as unknown[] };
    Object.assign(window, { effectLog });
    window.OscillatorNode = class extends OscillatorNode {
      override start(startTime?: number) {
        effectLog.toneCount++;
        super.start(startTime);
      }
    };
    window.Animation = class extends Animation {
      override play() {
        const { target } = this.effect as KeyframeEffect;
        if (target!.matches('.die')) effectLog.tumbledDice.push(target!.parentElement!.ariaLabel);
        super.play();
      }
    };
    navigator.vibrate = (pattern) => effectLog.vibrations.push(pattern) > 0;
    new MutationObserver((mutations) => {
      effectLog.confettiCount += mutations.filter(({ addedNodes }) => addedNodes[0]?.nodeName === 'CANVAS').length;
    }).observe(document, { childList: true, subtree: true });
  }),
);

const readEffectLog = (page: Page) => page.evaluate(() => Reflect.get(window, 'effectLog'));

/** The label of each die that has tumbled since the page loaded. */
const readTumbledDice = (page: Page) => page.evaluate<string[]>('effectLog.tumbledDice');

/** Expects that exactly `cues` have played since the page loaded. */
const expectCues = (page: Page, cues: (typeof THROW_CUE)[], overrides = {}) =>
  expect
    .poll(() => readEffectLog(page))
    .toMatchObject({
      toneCount: cues.flatMap(({ tones }) => tones).length,
      vibrations: cues.map(({ vibration }) => vibration),
      ...overrides,
    });

test('five alike is celebrated once, and not after Undo or a reload', async ({ page, player }) => {
  await player.resumeGame(createRecordBeforeRoll(ALL_ALIKE));
  await player.tapControl(player.throwButton);
  await expect(page.getByText('Yahtzee!')).toBeVisible();
  expect(await readTumbledDice(page)).toHaveLength(5);
  await expectCues(page, [THROW_CUE, CUES['all-alike']], { confettiCount: 1 });
  await player.tapControl(player.getCategory('Yahtzee'));
  await player.tapControl('Undo');
  await player.tapControl(player.getDie(1));
  expect(await readTumbledDice(page)).toHaveLength(5);
  await expectCues(page, [THROW_CUE, CUES['all-alike'], CUES.score, CUES.hold], { confettiCount: 1 });
  await page.reload();
  await player.tapControl(player.getDie(1));
  await expectCues(page, [CUES.hold], { confettiCount: 0 });
  expect(await readTumbledDice(page)).toEqual([]);
});

test('Mute persists, and disables sound and vibration but not the banner', async ({ page, player }) => {
  const toggleMute = async () => {
    await player.tapControl('Menu');
    await player.tapControl(page.getByLabel('Mute sound and vibration'));
    await player.tapControl('Close');
  };
  await player.resumeGame(createRecordBeforeRoll(/12345/));
  await toggleMute();
  await page.reload();
  await player.tapControl(player.throwButton);
  await expect(page.getByText('Large straight!')).toBeVisible();
  await toggleMute();
  await player.tapControl(player.getCategory('Sixes'));
  await expectCues(page, [CUES.zero]);
});

test('reduced motion disables animation, confetti and vibration', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.resumeGame(createRecordBeforeRoll(ALL_ALIKE));
  await player.tapControl(player.throwButton);
  await expect(page.getByText('Yahtzee!')).toHaveCSS('animation-name', 'none');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.getByText('Yahtzee!')).toBeHidden();
  await expectCues(page, [THROW_CUE, CUES['all-alike']], { confettiCount: 0, vibrations: [], tumbledDice: [] });
});

test('the bonus is celebrated, and an instant bot and another tab are silent', async ({ page, context, player }) => {
  const botTurns = [createTurn('12345', 'ones'), createTurn('12345', 'twos')];
  const log = [createTurn('66661', 'sixes'), botTurns[0], createTurn('55551', 'fives'), botTurns[1]].flat();
  const seats = [{ name: 'Ada' }, { name: 'Bot', bot: 'easy' as const }];
  await player.resumeGame(createTestRecord(yahtzee, [...log, createThrow('44444')], { seats }), {
    botSpeed: 'instant',
  });
  await player.tapControl(player.getCategory('Fours'));
  await expect(page.locator('[data-celebration]')).toHaveText('AdaBonus +35!');
  await expect(page.getByRole('log')).toContainText('Ada’s turn, round 4');
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  await otherPage.getByRole('button', { name: /^Throw/ }).click();
  await page.bringToFront();
  await player.tapControl(player.getButton(/^Die 1: \d/));
  await expectCues(page, [CUES.bonus, CUES.hold]);
});

test('a win and a personal best are celebrated, and not again after a reload', async ({ page, player }) => {
  const createLog = (faces: string) =>
    yahtzee.categories.flatMap(({ id }) => [...createTurn('11236', id), ...createTurn(faces, id)]);
  const seats = [{ name: 'Bo' }, { name: 'Ada' }];
  await player.setStorage({ 'game.old': createTestRecord(yahtzee, createLog('11236'), { id: 'old', seed: 2, seats }) });
  await player.resumeGame(createTestRecord(yahtzee, createLog('23456').slice(0, -1), { seats }));
  await player.tapControl(player.getCategory('Yahtzee'));
  await expect(page.getByRole('heading', { name: 'Ada wins with 110' })).toBeVisible();
  await expect(page.getByText('Personal best for Ada!')).toBeVisible();
  await expectCues(page, [CUES.win, CUES.best], { confettiCount: 1 });
  await page.reload();
  await page.getByText('Personal best for Ada!').click();
  await expect(page.locator('[data-live]')).toHaveCount(0);
  await expectCues(page, [], { confettiCount: 0 });
});

test('sorted dice hold the displayed face, and held dice do not tumble', async ({ page, player }) => {
  await player.resumeGame(createTestRecord(yahtzee, [createThrow('62514')]), { sortDice: true });
  await player.tapControl('Die 5: 6');
  expect((await player.readSavedGame()).record.held).toEqual([0]);
  await player.pressKeys('Enter');
  await expect(page.getByRole('textbox', { name: 'Keep' })).toHaveValue('6');
  await player.pressKeys('1', 'Enter');
  await expect.poll(() => readTumbledDice(page)).toHaveLength(4);
  const heldDie = page.locator('.dice-tray [aria-pressed=true]');
  await expect(heldDie).toHaveAccessibleName(/^Die \d: 1$/);
  expect(await readTumbledDice(page)).not.toContain(await heldDie.getAttribute('aria-label'));
});

test('the chosen theme overrides the system, before the application script runs', async ({ page }) => {
  await page.goto('#/settings');
  for (const [theme, colorScheme, expectedBackground] of [
    ['Light', 'dark', '#0f2f2b'],
    ['Dark', 'light', '#081715'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.getByRole('radio', { name: theme }).check();
    await expect(page.locator('html')).toHaveCSS('--background', expectedBackground);
  }
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('--background', '#081715');
});
