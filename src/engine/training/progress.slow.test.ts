import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { choosePerfectMove, POLICIES, simulateAnalyzedGames } from '../../testing/habits.ts';
import { chooseBotMove } from '../bots/bots.ts';
import { measureBotLosses } from '../bots/self-play.ts';
import { THEMES } from '../explain/themes.ts';
import { generateRandomIntegers } from '../game/random.ts';
import { getRules } from '../rules/rules.ts';
import { getBotLosses } from './grade.ts';
import { assessTheme, computeLevel, computeTrend, MASTERED, sortThemes } from './progress.ts';

const rules = getRules('kata', { upperBonus: true });

const chooseMediumMove = async (_rules, position) =>
  chooseBotMove(rules, 'medium', position, await (await getCoach(rules)).rank(position), JSON.stringify(position));

const createAnswers = (time, correctCount) =>
  Array.from({ length: 8 }, (_, index) => ({ time, isCorrect: index < correctCount }));

test.each(['straights', 'early-chance'])(
  'a player who drops the habit %s masters that theme, and their level rises',
  async (theme) => {
    const before = await simulateAnalyzedGames(rules, POLICIES[theme], 0, 15);
    // They keep a little of the medium bot's carelessness.
    const chooseMove = (_rules, position) =>
      (Object.keys(position.card).length === 5 ? chooseMediumMove : choosePerfectMove)(rules, position);
    const games = [...before, ...(await simulateAnalyzedGames(rules, chooseMove, 15, 15))];
    expect(sortThemes(THEMES.map((other) => assessTheme(other, before, [])))[0]).toMatchObject({ theme, mastery: 0 });
    expect(
      [0, 2, 5].map(
        (laterCount) => assessTheme(theme, games.slice(0, 15 + laterCount), createAnswers(14.5, 6)).mastery,
      ),
    ).toEqual([1, 2, MASTERED]);
    expect(assessTheme(theme, games.slice(0, 20), createAnswers(14.5, 5)).mastery).toBe(0);
    expect(assessTheme(theme, before, createAnswers(-1, 8)).mastery).toBe(1);
    expect(assessTheme(theme, games, []).mastery).toBe(MASTERED);
    expect(computeLevel(games)).toBeLessThan(computeLevel(before));
    expect(computeTrend(games).gain).toBeGreaterThan(0);
  },
);

test.each([
  ['the medium bot', chooseMediumMove],
  ['a player with one habit', POLICIES.straights],
])('%s, who looks after each of 50 games, is told of a change in under 5% of runs', async (_, chooseMove) => {
  const pool = await simulateAnalyzedGames(rules, chooseMove, 100, 80);
  const runs = Array.from({ length: 1000 }, (_run, runIndex) =>
    generateRandomIntegers(`run ${runIndex}`, 50, pool.length).map((number) => pool[number - 1]),
  );
  const toldCount = runs.filter((games) =>
    games.some((_game, index) => computeTrend(games.slice(0, index + 1))?.gain),
  ).length;
  expect(toldCount / runs.length).toBeLessThan(0.05);
});

test('the bots’ losses measured on the device agree with their stored averages', async () => {
  const measured = await measureBotLosses(await getCoach(rules));
  const stored = getBotLosses({ rules });
  expect(Math.abs(measured.easy - stored.easy)).toBeLessThan(5);
  expect(Math.abs(measured.medium - stored.medium)).toBeLessThan(3);
});
