// Measures every page and action under 4× CPU throttling, from the browser's performance entries.
import { execFileSync } from 'node:child_process';
import type { Player } from '../../e2e/support/player.ts';
import { getRules } from '../../src/engine/index.ts';
import { generateRandomGame } from '../../src/testing/games.ts';
import { DESKTOP, runInBrowser, PHONE, throttleCpu } from './run-in-browser.ts';
import { computeMedian } from './statistics.ts';

const RUN_COUNT = Number(process.argv[2] ?? 3);
/** Performance entries within this interval after an action are attributed to it. */
const SAMPLE_WINDOW_MS = 600;

/** Baseline for the latency that the browser and the machine add to any page. */
const BASELINE_PAGE_URL =
  'data:text/html,<meta name=viewport content=width=device-width><button onclick=this.textContent++>1';

interface MetricMaxima {
  /** From an input to the next paint. The browser rounds it to 8 ms, and reports none under 16. */
  latencyMs: number;
  /** From an input to the frame after the scorecard's last change, which a move renders after the dice. */
  cardMs: number;
  /** The browser reports only tasks over 50 ms. */
  taskMs: number;
  layoutShift: number;
}

function observePerformance() {
  const maxima: MetricMaxima = { latencyMs: 0, cardMs: 0, taskMs: 0, layoutShift: 0 };
  Object.assign(window, { maxima });
  const observeEntries = (type: string, handleEntry: (entry: PerformanceEntry & Record<string, number>) => void) =>
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => handleEntry(entry as never))).observe({
      type,
      durationThreshold: 16,
    } as never);
  observeEntries(
    'event',
    ({ duration, interactionId }) => interactionId && (maxima.latencyMs = Math.max(maxima.latencyMs, duration)),
  );
  let inputTime = 0;
  for (const type of ['pointerup', 'keydown']) addEventListener(type, ({ timeStamp }) => (inputTime = timeStamp), true);
  new MutationObserver((mutations) => {
    if (mutations.some(({ target }) => target.parentElement?.closest('.scorecards')))
      requestAnimationFrame(() => setTimeout(() => (maxima.cardMs = Math.round(performance.now() - inputTime))));
  }).observe(document, { childList: true, subtree: true });
  observeEntries('longtask', ({ duration }) => (maxima.taskMs = Math.max(maxima.taskMs, Math.round(duration))));
  observeEntries('layout-shift', ({ value, hadRecentInput }) => hadRecentInput || (maxima.layoutShift += value!));
}

async function measureAllActions(player: Player, recordSample: (action: string, maxima: MetricMaxima) => void) {
  const { page } = player;
  const measureAction = async (action: string, performAction: () => Promise<unknown>) => {
    await performAction();
    await page.waitForTimeout(SAMPLE_WINDOW_MS);
    recordSample(
      action,
      await page.evaluate<MetricMaxima>(
        '[{ ...maxima }, Object.assign(maxima, { latencyMs: 0, cardMs: 0, taskMs: 0, layoutShift: 0 })][0]',
      ),
    );
  };
  // Role queries run on the page's main thread, so they precede the measurement.
  const measureTap = async (action: string, target: Parameters<Player['tapControl']>[0]) => {
    const control = (
      typeof target === 'string' || target instanceof RegExp ? player.getButton(target) : target
    ).first();
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await control.boundingBox())!;
    await measureAction('', async () => {});
    const centerPoint = [x + width / 2, y + height / 2] as const;
    await measureAction(action, () =>
      page.viewportSize()!.width === PHONE.width
        ? page.touchscreen.tap(...centerPoint)
        : page.mouse.click(...centerPoint),
    );
  };
  const measureKeyPress = (action: string, name: string) => measureAction(action, () => page.keyboard.press(name));
  const measureNavigation = async (name: string) => {
    if (await player.getButton('Menu').isVisible()) await measureTap('Open a sheet', 'Menu');
    await measureTap(`Open ${name}`, page.getByRole('navigation').getByRole('link', { name }));
  };

  await page.addInitScript(observePerformance);
  const game = generateRandomGame(getRules('maxi'), Date.now(), 2);
  await player.setStorage({ 'game.last': { ...game, id: 'last', log: game.log.slice(0, -1) } });
  await throttleCpu(player, 4);
  await page.goto(BASELINE_PAGE_URL);
  for (let tapIndex = 0; tapIndex < 3; tapIndex++) await measureTap('Baseline page', /\d/);
  await page.goto('about:blank');
  await measureAction('Load', () => page.goto('#/play?rules=maxi'));
  for (const category of ['Ones', 'Twos', 'Threes', 'Fours', 'Chance']) {
    await measureTap('Throw', player.throwButton);
    await measureTap('Hold', player.getDie(1));
    await measureKeyPress('Keep prompt', 'Enter');
    await measureKeyPress('Throw', 'Enter');
    await measureTap('Hint', 'Hint');
    await measureTap('Why?', 'Why?');
    await measureKeyPress('Close a sheet', 'Escape');
    await measureKeyPress('Scoreboard', 's');
    await measureKeyPress('Open a sheet', 'h');
    await measureKeyPress('End turn prompt', 'e');
    await measureKeyPress('Close a sheet', 'Escape');
    await measureTap('Score', player.getCategory(category));
  }
  await measureTap('Undo', 'Undo');
  await measureNavigation('New game');
  await measureTap('Change a choice', 'Add a bot');
  await measureTap('Start game', 'Start game');
  await measureTap('Throw', player.throwButton);
  await measureTap('Score', player.getCategory('Chance'));
  await measureTap('Skip a bot', 'Skip');
  await measureAction('', () => page.goto('#/play?game=last'));
  await measureKeyPress('', 'e');
  await player.tapControl(player.dialog.getByRole('listitem').getByRole('button'));
  await measureTap('Finish', 'Confirm');
  await measureTap('Open Review', page.getByRole('link', { name: 'Review' }));
  for (let stepIndex = 0; stepIndex < 5; stepIndex++) await measureTap('Review step', 'Next step');
  await measureTap('Try again', 'Try again');
  await measureKeyPress('Close a sheet', 'Escape');
  await measureNavigation('Adviser');
  for (const face of '42461') await measureTap('Adviser die', `Add a ${face}`);
  for (const name of ['Daily', 'History', 'Rules', 'Settings', 'Play']) await measureNavigation(name);
}

for (const viewport of [PHONE, DESKTOP]) {
  const samples = new Map<string, MetricMaxima[]>();
  const recordSample = (action: string, maxima: MetricMaxima) =>
    action && samples.set(action, [...(samples.get(action) ?? []), maxima]);
  for (let runIndex = 0; runIndex < RUN_COUNT; runIndex++)
    await runInBrowser(viewport, (player) => measureAllActions(player, recordSample));
  console.log(
    `At ${viewport.width}×${viewport.height}, 4× CPU throttling, ${RUN_COUNT} runs (ms; 0 is too short to be reported):`,
  );
  const rows = [...samples].map(([action, actionSamples]) => {
    const [latenciesMs, taskDurationsMs] = [
      actionSamples.map(({ latencyMs }) => latencyMs),
      actionSamples.map(({ taskMs }) => taskMs),
    ];
    const layoutShift = Number(Math.max(...actionSamples.map((maxima) => maxima.layoutShift)).toFixed(4));
    return [
      action,
      {
        'median paint': computeMedian(latenciesMs),
        'worst paint': Math.max(...latenciesMs),
        'median card': computeMedian(actionSamples.map(({ cardMs }) => cardMs)),
        'worst task': Math.max(...taskDurationsMs),
        layoutShift,
      },
    ];
  });
  console.table(Object.fromEntries(rows));
  console.log(`One calibration unit is ${Number(execFileSync(process.execPath, ['scripts/calibration.mjs']))} ms.`);
}
