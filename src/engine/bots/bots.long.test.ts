import { describe, expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { BOT_LEVELS } from '../game/game-state.ts';
import { sumValues } from '../rules/dice.ts';
import { listVariants } from '../rules/rules.ts';
import averages from './bot-averages.json';
import { simulateBotScore } from './self-play.ts';

/** Above the seeds that produced bot-averages.json, so that the samples are independent. */
const FIRST_SEED = 1e6;

describe.each(listVariants())('$key', (rules) => {
  test.each(BOT_LEVELS)('the %s bot scores its stored average: if not, run npm run measure:bots', async (level) => {
    const coach = await getCoach(rules);
    const gameCount = rules.key === 'kata' ? 600 : 200;
    const scores = [];
    for (let index = 0; index < gameCount; index++)
      scores.push(await simulateBotScore(coach, level, FIRST_SEED + index));
    const mean = sumValues(scores) / gameCount;
    const standardError = Math.sqrt(sumValues(scores.map((score) => (score - mean) ** 2))) / gameCount;
    // The stored averages are rounded, which adds up to 0.5.
    const tolerance = rules.key === 'kata' ? 5 : 3 * standardError + 0.5;
    expect(Math.abs(mean - averages[rules.key][level])).toBeLessThan(tolerance);
  });
});
