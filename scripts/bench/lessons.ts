// Measures the time from a link to a drill's first position, which is new at each run, and to a complete lesson.
import { RULE_SET_IDS } from '../../src/engine/rules/rule-sets.ts';
import { getRules } from '../../src/engine/rules/rules.ts';
import { listDrillThemes } from '../../src/engine/training/drills.ts';
import { measureNavigationMs, PHONE, runInBrowser } from './run-in-browser.ts';
import { computeMedian, measureMs, printResult } from './statistics.ts';

for (const id of RULE_SET_IDS) {
  await runInBrowser(PHONE, async (player) => {
    const { page } = player;
    const drillDurationsMs = [];
    const lessonDurationsMs = [];
    for (const theme of listDrillThemes(getRules(id))) {
      await page.goto('#/settings');
      await page.getByText('Single-key').waitFor();
      drillDurationsMs.push(await measureNavigationMs(player, `#/practice?theme=${theme}&rules=${id}`, 'a fresh'));
      lessonDurationsMs.push(
        await measureMs(async () => {
          await measureNavigationMs(player, `#/lesson?theme=${theme}&rules=${id}`, 'Tempting');
          await page.waitForFunction(() => !document.querySelector('progress'));
        }),
      );
    }
    const [firstMs, ...laterDurationsMs] = drillDurationsMs;
    printResult(`${id}: a drill’s first position, with the coach’s first solve`, firstMs!, 'ms', 1000);
    printResult(`${id}: a later drill’s first position, median`, computeMedian(laterDurationsMs), 'ms', 1000);
    printResult(`${id}: a later drill’s first position, slowest`, Math.max(...laterDurationsMs), 'ms', 1000);
    printResult(`${id}: a whole lesson, median`, computeMedian(lessonDurationsMs), 'ms');
    printResult(`${id}: a whole lesson, slowest`, Math.max(...lessonDurationsMs), 'ms');
  });
}
