// Checks each rule of thumb against the coach, and writes rule-rates.json. See "Lessons" in docs/coach.md.
// Usage: npm run measure:lessons -- [gameCount]
import { writeFile } from 'node:fs/promises';
import { createCoach } from '../src/engine/coach/coach.ts';
import { THEMES } from '../src/engine/explain/themes.ts';
import { listVariants } from '../src/engine/rules/rules.ts';
import { getMeasuredRules } from '../src/engine/training/drills.ts';
import { isInstructive, listRuleCases } from '../src/engine/training/rule-cases.ts';
import { readTable } from '../src/testing/coaches.ts';

const GAME_COUNT = Number(process.argv[2] ?? 300);
/** A drill's search would take too long for a rarer theme. */
const MIN_INSTRUCTIVE_CASES_PER_GAME = 0.06;

const rates: Record<string, Record<string, number>> = {};
for (const variant of listVariants()) {
  for (const order of ['free', 'upper-first', 'forced'] as const) {
    const rules = getMeasuredRules(variant, order);
    const coach = await createCoach(rules, { readTable });
    const cases = [];
    for (let gameIndex = 0; gameIndex < GAME_COUNT; gameIndex++)
      cases.push(...(await Array.fromAsync(listRuleCases(coach, THEMES, `measure ${gameIndex}`))));
    const entries = [...Map.groupBy(cases, ({ theme }) => theme)]
      .filter(
        ([, themeCases]) =>
          themeCases.filter((ruleCase) => ruleCase.isRuleCorrect && isInstructive(rules, ruleCase)).length >=
          MIN_INSTRUCTIVE_CASES_PER_GAME * GAME_COUNT,
      )
      .map(
        ([theme, themeCases]) =>
          [
            theme,
            Math.floor((100 * themeCases.filter(({ isRuleCorrect }) => isRuleCorrect).length) / themeCases.length) /
              100,
          ] as const,
      );
    rates[rules.key] = Object.fromEntries(entries.sort(([a], [b]) => a.localeCompare(b)));
    console.log(rules.key, JSON.stringify(rates[rules.key]));
  }
}
await writeFile('src/engine/training/rule-rates.json', `${JSON.stringify(rates, null, 2)}\n`);
