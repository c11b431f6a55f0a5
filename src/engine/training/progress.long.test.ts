// Scripted players follow the coach except for one planted habit, which Improve must name first.
import { describe, expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { choosePerfectMove, POLICIES, simulateAnalyzedGames, type Policy } from '../../testing/habits.ts';
import { THEMES } from '../explain/themes.ts';
import { createCardTotals } from '../review/card-totals.ts';
import { getRules, type Rules } from '../rules/rules.ts';
import { extendPerfectTotals } from './perfect-totals.ts';
import { assessTheme, sortThemes } from './progress.ts';

const SEED_COUNT = 10;
const GAME_COUNT = 10;
const TIMEOUT_MS = 300_000;

async function findHabits(rules: Rules, chooseMove: Policy, seedIndex: number) {
  const games = await simulateAnalyzedGames(rules, chooseMove, seedIndex * GAME_COUNT, GAME_COUNT);
  return sortThemes(THEMES.map((theme) => assessTheme(theme, games, []))).filter(({ cost }) => cost > 0);
}

describe.each([getRules('kata', { upperBonus: true }), getRules('yatzy')])('$key', { timeout: TIMEOUT_MS }, (rules) => {
  test.each(Object.keys(POLICIES))('the planted habit %s is first for at least 9 of 10 seeds', async (theme) => {
    const firstThemes = [];
    for (let seedIndex = 0; seedIndex < SEED_COUNT; seedIndex++) {
      firstThemes.push((await findHabits(rules, POLICIES[theme]!, seedIndex))[0]?.theme);
    }
    const matchCount = firstThemes.filter((firstTheme) => firstTheme === theme).length;
    expect(matchCount / SEED_COUNT, firstThemes.join()).toBeGreaterThanOrEqual(0.9);
  });

  test('a perfect player has no habit', async () => {
    expect(await findHabits(rules, choosePerfectMove, 0)).toEqual([]);
  });
});

test('simulated perfect play has the published bonus rate', { timeout: TIMEOUT_MS }, async () => {
  const rules = getRules('yahtzee', { joker: 'free' });
  const { bonusCount, gameCount } = await extendPerfectTotals(await getCoach(rules), createCardTotals(rules), 1000);
  // Three standard errors.
  expect(Math.abs(bonusCount / gameCount - 0.6812)).toBeLessThan(0.045);
});
