// Measures the time from each input to its finished screen, under 4× CPU throttling.
import { execFileSync } from 'node:child_process';
import type { Player } from '../../e2e/support/player.ts';
import { getRules } from '../../src/engine/index.ts';
import { generateRandomGame } from '../../src/testing/games.ts';
import { DESKTOP, runInBrowser, PHONE, throttleCpu } from './run-in-browser.ts';
import { computeMedian } from './statistics.ts';

const RUN_COUNT = Number(process.argv[2] ?? 3);
/** The interval at which a sample checks whether the DOM is still changing. */
const SETTLE_MS = 600;

interface Sample {
  durationMs: number;
  layoutShift: number;
}

declare global {
  /** Waits for the screen to settle, then returns the sample of the last input. */
  function takeSample(settleMs: number): Promise<Sample>;
}

function observePage() {
  let [inputTime, paintTime, layoutShift] = [0, 0, 0];
  const recordPaint = (time: number) => (paintTime = Math.max(paintTime, time));
  const observeEntries = (type: string, handleEntry: (entry: PerformanceEntry & Record<string, number>) => void) =>
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => handleEntry(entry as never))).observe({
      type,
      durationThreshold: 16,
    } as never);
  for (const type of ['pointerup', 'keydown']) addEventListener(type, ({ timeStamp }) => (inputTime = timeStamp), true);
  // Event Timing includes the presentation of the input's own frame. The mutation observer covers later frames.
  observeEntries(
    'event',
    ({ name, startTime, duration }) => /^(click|keydown)$/.test(name) && recordPaint(startTime + duration),
  );
  observeEntries('layout-shift', ({ value, hadRecentInput }) => hadRecentInput || (layoutShift += value!));
  new MutationObserver((mutations) => {
    // The game log is invisible, and a celebration waits for the dice to land.
    if (
      document.querySelector('[data-celebration]') ||
      mutations.every(({ target }) => (target as Element).role === 'log')
    )
      return;
    requestAnimationFrame(() => setTimeout(() => recordPaint(performance.now())));
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['aria-pressed'] });

  globalThis.takeSample = async (settleMs) => {
    do await new Promise((resolve) => setTimeout(resolve, settleMs));
    while (performance.now() - paintTime < settleMs / 2);
    const sample = { durationMs: Math.round(paintTime - inputTime), layoutShift };
    layoutShift = 0;
    return sample;
  };
}

async function measureAllActions(player: Player, recordSample: (action: string, sample: Sample) => void) {
  const { page } = player;
  const measureAction = async (action: string, performAction: () => Promise<unknown>) => {
    await performAction();
    recordSample(action, await page.evaluate((settleMs) => takeSample(settleMs), SETTLE_MS));
  };
  // Role queries run on the page's main thread, so they precede the measurement.
  const measureTap = async (action: string, target: Parameters<Player['tapControl']>[0], shouldSettle = true) => {
    const control = (
      typeof target === 'string' || target instanceof RegExp ? player.getButton(target) : target
    ).first();
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await control.boundingBox())!;
    if (shouldSettle) await measureAction('', async () => {});
    const centerPoint = [x + width / 2, y + height / 2] as const;
    await measureAction(action, () =>
      page.viewportSize()!.width === PHONE.width
        ? page.touchscreen.tap(...centerPoint)
        : page.mouse.click(...centerPoint),
    );
  };
  const measureKeyPress = (action: string, name: string) => measureAction(action, () => page.keyboard.press(name));
  const measureNavigation = (name: string) => measureTap(`Open ${name}`, player.getLink(name));
  const openPage = (name: Parameters<Player['openPage']>[0]) => measureAction('', () => player.openPage(name));

  await page.addInitScript(observePage);
  const game = generateRandomGame(getRules('maxi'), Date.now(), 2);
  await player.setStorage({
    'game.last': { ...game, id: 'last', log: game.log.slice(0, -1) },
    settings: { dismissedTips: ['helped'] },
  });
  await throttleCpu(player, 4);
  await measureAction('', () => page.goto('#/play?rules=maxi'));
  for (const category of ['Ones', 'Twos', 'Threes', 'Fours', 'Chance']) {
    await measureTap('Throw', player.throwButton);
    await measureTap('Hold', player.getDie(1));
    await measureKeyPress('Keep prompt', 'Enter');
    await measureKeyPress('Throw', 'Enter');
    await measureTap('Hint', 'Hint');
    await measureTap('Why?', 'Why?');
    await measureTap('Show the numbers', 'Show the numbers');
    await measureKeyPress('Close a dialog', 'Escape');
    await measureKeyPress('Scoreboard', 's');
    await measureKeyPress('Open a dialog', 'h');
    await measureKeyPress('End turn prompt', 'e');
    await measureKeyPress('Close a dialog', 'Escape');
    await measureTap('Score', player.getCategory(category));
    await measureTap('Undo', 'Undo');
    await measureTap('Score', player.getCategory(category));
  }
  await measureTap('Open a dialog', 'Menu');
  await measureKeyPress('Close a dialog', 'Escape');
  await measureTap('Open Play', player.getLink('Back'));
  await measureTap('Open Around the table', /^Around the table/);
  await measureTap('Change a choice', 'Remove player 2');
  await measureTap('Change a choice', 'Add a bot');
  await measureTap('Start game', 'Start the game');
  await measureTap('Throw', player.throwButton);
  await player.getCategory('Chance').click();
  await measureTap('Skip a bot', 'Skip', false);
  await measureAction('', () => page.goto('#/play?game=last'));
  await measureKeyPress('', 'e');
  await player.dialog.getByRole('listitem').getByRole('button').click();
  await measureTap('Finish', 'Confirm');
  await measureTap('Open Review', player.getLink(/^See how you played/));
  if (page.viewportSize()!.width === PHONE.width)
    await measureTap('Open the steps', page.getByText('Step through the game'));
  for (let stepIndex = 0; stepIndex < 5; stepIndex++) await measureTap('Review step', 'Next step');
  await measureTap('Try again', 'Try again');
  await measureKeyPress('Close a dialog', 'Escape');
  await openPage('Improve');
  await measureTap('Open Adviser', player.getLink(/^Ask about a roll/));
  for (const face of '42461') await measureTap('Adviser die', `Add a ${face}`);
  await openPage('Play');
  for (const name of ['My games', 'Improve', 'Play', 'Settings']) await measureNavigation(name);
  await measureTap('Open Rules', player.getLink(/^Rules/));
}

for (const viewport of [PHONE, DESKTOP]) {
  const samples: Record<string, Sample[]> = {};
  for (let runIndex = 0; runIndex < RUN_COUNT; runIndex++)
    await runInBrowser(viewport, (player) =>
      measureAllActions(player, (action, sample) => action && (samples[action] ??= []).push(sample)),
    );
  console.log(
    `At ${viewport.width}×${viewport.height}, 4× CPU throttling, ${RUN_COUNT} runs, ms to the finished screen:`,
  );
  const rows = Object.entries(samples).map(([action, actionSamples]) => {
    const durationsMs = actionSamples.map(({ durationMs }) => durationMs);
    return [
      action,
      {
        median: computeMedian(durationsMs),
        target: ['Throw', 'Score', 'Undo'].includes(action) ? 75 : 150,
        worst: Math.max(...durationsMs),
        layoutShift: Number(Math.max(...actionSamples.map(({ layoutShift }) => layoutShift)).toFixed(4)),
      },
    ];
  });
  console.table(Object.fromEntries(rows));
  console.log(`One calibration unit is ${Number(execFileSync(process.execPath, ['scripts/calibration.mjs']))} ms.`);
}
