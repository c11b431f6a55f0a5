// Measures a return visit's first Yatzy advice, from the start of the navigation, with the table stored by a first visit.
import { execFileSync } from 'node:child_process';
import { DESKTOP, runInBrowser } from './run-in-browser.ts';
import { computeMedian, printResult } from './statistics.ts';

const RUN_COUNT = 7;

await runInBrowser(DESKTOP, async ({ page }) => {
  const measureVisit = async () => {
    const calibrationMs = Number(execFileSync(process.execPath, ['scripts/calibration.mjs']));
    await page.goto('about:blank');
    await page.goto('#/advise?rules=yatzy&dice=42461', { waitUntil: 'commit' });
    const time = await page.waitForFunction(
      () => document.querySelector('main')?.textContent.includes('Most points now') && performance.now(),
    );
    return { adviceMs: Number(await time.jsonValue()), calibrationMs };
  };
  const printVisits = (label: string, visits: Awaited<ReturnType<typeof measureVisit>>[], target?: number) =>
    printResult(
      `${label}, ${Math.round(computeMedian(visits.map(({ adviceMs }) => adviceMs)))} ms`,
      computeMedian(visits.map(({ adviceMs, calibrationMs }) => adviceMs / calibrationMs)),
      'calibration units',
      target,
    );

  // The next calibration gives the worker time to store the table.
  printVisits('First Yatzy advice on a first visit', [await measureVisit()]);
  const visits = [];
  for (let runIndex = 0; runIndex < RUN_COUNT; runIndex++) visits.push(await measureVisit());
  printVisits('First Yatzy advice on a return visit', visits, 4);
});
