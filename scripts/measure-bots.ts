// Measures each bot's average score under every variant, for the New game page.
// Arguments: the game count, and optionally the one rule set to measure again.
import { writeFile } from 'node:fs/promises';
import storedAverages from '../src/engine/bots/bot-averages.json' with { type: 'json' };
import { simulateBotScore } from '../src/engine/bots/self-play.ts';
import { BOT_LEVELS } from '../src/engine/game/game-state.ts';
import { listVariants } from '../src/engine/rules/rules.ts';
import { getCoach } from '../src/testing/coaches.ts';

const GAME_COUNT = Number(process.argv[2] ?? 4000);
const RULE_SET_ID = process.argv[3];

const averages: Record<string, Record<string, number>> = RULE_SET_ID ? { ...storedAverages } : {};
for (const rules of listVariants().filter(({ id }) => !RULE_SET_ID || id === RULE_SET_ID)) {
  const coach = await getCoach(rules);
  const row: Record<string, number> = (averages[rules.key] = {});
  for (const level of BOT_LEVELS) {
    let total = 0;
    for (let seed = 0; seed < GAME_COUNT; seed++) total += await simulateBotScore(coach, level, seed);
    row[level] = Math.round(total / GAME_COUNT);
  }
}
console.table(averages);
await writeFile('src/engine/bots/bot-averages.json', `${JSON.stringify(averages, null, 2)}\n`);
