// Measures time and memory with a large history, several solved rule sets, and 100 games in one tab.
import type { Player } from '../../e2e/support/player.ts';
import { getRules } from '../../src/engine/index.ts';
import { generateRandomGame } from '../../src/testing/games.ts';
import { DESKTOP, measureNavigationMs, runInBrowser } from './run-in-browser.ts';
import { computeMedian, measureMs, printResult } from './statistics.ts';

const HISTORY_GAME_COUNT = 10_000;
const MEGABYTE = 1e6;
/** Excludes the first solve and module preloading from the measurement. */
const WARM_UP_MS = 2000;
/** The script moves faster than the archive writes to disk, and each queued write holds references. */
const IDLE_BEFORE_GC_MS = 20_000;

/** Returns the mean milliseconds per hold toggle, each of which saves and renders the game. */
async function measureSaveMs(player: Player) {
  await player.openGame('rules=yahtzee');
  await player.tapControl(player.throwButton);
  await player.page.waitForTimeout(WARM_UP_MS);
  return player.getDie(1).evaluate(async (die: HTMLElement) => {
    const measureToggleMs = async () => {
      const startMs = performance.now();
      for (let toggleIndex = 0; toggleIndex < 300; toggleIndex++) await Promise.resolve(die.click());
      return (performance.now() - startMs) / 300;
    };
    await measureToggleMs();
    return measureToggleMs();
  });
}

await runInBrowser(DESKTOP, async (player) => {
  const { page } = player;
  printResult('Saving a move, with no other games', await measureSaveMs(player), 'ms');
  const games = Array.from({ length: HISTORY_GAME_COUNT }, (_, gameIndex) => ({
    ...generateRandomGame(getRules(gameIndex % 2 ? 'yahtzee' : 'yatzy'), gameIndex),
    seats: [{ name: 'You' }],
    updatedAt: gameIndex * 1e8,
  }));
  const buffer = Buffer.from(JSON.stringify({ app: 'keepers', version: 1, games }));
  await page.goto('#/settings');
  await page.getByLabel('Import').setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
  const importMs = await measureMs(() => page.getByText(/^Imported/).waitFor({ timeout: 120_000 }));
  printResult(
    `Importing ${HISTORY_GAME_COUNT} games, ${Math.round(buffer.length / MEGABYTE)} MB`,
    importMs / 1000,
    's',
  );
  await page.goto('#/progress');
  await page.getByText('from playing like').waitFor({ timeout: 120_000 });
  await player.openPage('My games');
  await player.openDisclosure('Statistics');
  await page.getByText('over 2,000 simulated games').waitFor({ timeout: 120_000 });

  for (const [pageName, link, expectedText] of [
    ['Practice', '#/practice', '1 of 8 today'],
    ['Improve', '#/progress', 'from playing like'],
    ['My games', '#/history', 'Finished (10,000)'],
  ] as const) {
    const navigationDurationsMs = [];
    for (let runIndex = 0; runIndex < 5; runIndex++) {
      // Unlike Settings, this page reads no games, so each run includes the whole read.
      await page.goto('#/rules');
      await page.reload();
      await page.getByRole('heading', { level: 1 }).waitFor();
      navigationDurationsMs.push(await measureNavigationMs(player, link, expectedText));
    }
    const label = `Opening ${pageName} with ${HISTORY_GAME_COUNT} games, median of 5`;
    printResult(label, computeMedian(navigationDurationsMs), 'ms', 300);
    if (pageName === 'Practice')
      printResult('The first of those, which makes the day’s set', navigationDurationsMs[0]!, 'ms', 300);
  }
  await page.goto('#/settings');
  printResult(
    `Exporting ${HISTORY_GAME_COUNT} games`,
    (await measureMs(() => Promise.all([page.waitForEvent('download'), player.tapControl('Export')]))) / 1000,
    's',
  );
  printResult(`Saving a move, with ${HISTORY_GAME_COUNT} games`, await measureSaveMs(player), 'ms');
});

await runInBrowser(DESKTOP, async (player) => {
  const { page } = player;
  await page.goto('#/settings');
  for (const rules of [
    'yahtzee',
    'yatzy',
    'maxi',
    'yatzy&fourAsTwoPairs=true',
    'kata&threeYatzys=true&upperBonus=true',
  ]) {
    await page.goto('#/settings');
    const link = `#/advise?rules=${rules}&dice=${rules === 'maxi' ? '142461' : '42461'}`;
    printResult(
      `First advice in the page, ${rules.slice(0, 30)}`,
      await measureNavigationMs(player, link, 'Most points now'),
      'ms',
    );
  }

  // Playwright has no session for a worker, so the CDP command is relayed through the browser session.
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { targetId } = (await session.send('Target.getTargets')).targetInfos.find(({ type }) => type === 'worker')!;
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const responsePromise = new Promise<string>((resolve) =>
    session.on('Target.receivedMessageFromTarget', ({ message }) => message.startsWith('{"id"') && resolve(message)),
  );
  await session.send('Target.sendMessageToTarget', { sessionId, message: '{"id":1,"method":"Runtime.getHeapUsage"}' });
  const { result } = JSON.parse(await responsePromise) as { result: { totalSize: number; backingStorageSize: number } };
  printResult(
    'The worker’s heap and buffers after those five',
    (result.totalSize + result.backingStorageSize) / MEGABYTE,
    'MB',
    64,
  );
});

await runInBrowser(DESKTOP, async (player) => {
  const { page } = player;
  const session = await page.context().newCDPSession(page);
  await player.setStorage({ settings: { dismissedTips: ['helped'] } });
  await player.openGame('rules=yahtzee');
  for (let gameCount = 1; gameCount <= 100; gameCount++) {
    for (const { shorthand } of getRules('yahtzee').categories)
      await player.pressKeys('Enter', '?', 'e', ...Array.from(shorthand), 'Enter');
    // A forced joker can reject the planned category.
    if (await player.dialog.isVisible()) await player.openGame('rules=yahtzee');
    else await page.locator('button', { hasText: 'Play again' }).dispatchEvent('click');
    if (![25, 50, 100].includes(gameCount)) continue;
    await page.waitForTimeout(IDLE_BEFORE_GC_MS);
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    printResult(
      `Heap after ${gameCount} games, with ${nodes} nodes and ${jsEventListeners} listeners`,
      usedSize / MEGABYTE,
      'MB',
    );
  }
});
