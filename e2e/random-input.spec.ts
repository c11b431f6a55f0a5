import { parseRecord } from '../src/engine/game/parse-record.ts';
import { generateRandomIntegers } from '../src/engine/game/random.ts';
import { getRules } from '../src/engine/index.ts';
import { generateRandomGame } from '../src/testing/games.ts';
import { expect, test } from './support/fixtures.ts';
import { IS_LONG_RUN } from './support/long-run.ts';

const KEYS = [
  ...Array<string>(8).fill('Enter'),
  ...Array.from('123456123456eeshu?cyk, 0'),
  'Escape',
  'Escape',
  'Tab',
  'Space',
  'Backspace',
  'ArrowRight',
  'ArrowDown',
];
const LINKS = [
  'play?game=bots',
  'new',
  'play?rules=maxi&seed=1',
  'advise',
  'play?game=real',
  'history',
  'review?game=game-1',
  'settings',
  'play',
  '',
  'play?game=game-2',
  'rules',
  'practice',
  'progress',
  'play?rules=yacht&order=forced&seed=2',
  'practice?theme=straights&rules=yatzy',
];
const STEPS_PER_PAGE = IS_LONG_RUN ? 100 : 20;
const STEP_COUNT = IS_LONG_RUN ? 5000 : STEPS_PER_PAGE * LINKS.length;

test.use({ reducedMotion: 'no-preference' });

test('random input causes no error and no illegal state', async ({ page, player, hasTouch }) => {
  test.setTimeout(900_000);
  const maxi = generateRandomGame(getRules('maxi'), 2, 2);
  await player.setStorage({
    'game.game-1': generateRandomGame(getRules('yahtzee'), 1),
    'game.game-2': { ...maxi, log: maxi.log.slice(0, -3) },
    'game.bots': { ...maxi, id: 'bots', log: [], seats: [{ name: 'Ada' }, { name: 'Bot', bot: 'medium' }] },
    'game.real': { ...maxi, id: 'real', log: [], dice: 'real' },
    settings: { botSpeed: 'instant', coach: 'warn' },
  });
  page.on('filechooser', () => {});

  for (let stepIndex = 0; stepIndex < STEP_COUNT; stepIndex++) {
    if (stepIndex % STEPS_PER_PAGE === 0) await page.goto(`#/${LINKS[(stepIndex / STEPS_PER_PAGE) % LINKS.length]}`);
    const [inputKind, targetIndex] = generateRandomIntegers(`monkey ${hasTouch} ${stepIndex}`, 2, 1_000_000);
    if (inputKind % 2) await page.keyboard.press(KEYS[targetIndex % KEYS.length]);
    else {
      const clickPoint = await page.evaluate((index) => {
        if (document.body.innerText.includes('could not be shown')) throw new Error(document.body.innerText);
        const scope = document.querySelector('dialog[open]') ?? document.querySelector(index % 20 ? 'main' : 'body');
        const controls = scope?.querySelectorAll('button, a, input, summary') ?? [];
        const control = controls[Math.floor(index / 20) % controls.length];
        control?.scrollIntoView({ block: 'nearest' });
        const box = control?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }, targetIndex);
      if (clickPoint) await page.mouse.click(clickPoint.x, clickPoint.y);
    }
    if (stepIndex % STEPS_PER_PAGE === STEPS_PER_PAGE - 1) {
      const storedEntries = await page.evaluate(() =>
        Object.entries(localStorage).filter(([key]) => key.startsWith('keepers.game.')),
      );
      for (const [, text] of storedEntries) expect(() => parseRecord(JSON.parse(text))).not.toThrow();
    }
  }
  await page.goto('#/history');
  await page.reload();
  await expect(player.getButton('Previous month')).toBeVisible();
  await expect(page.getByText('Set aside')).toHaveCount(0);
});
