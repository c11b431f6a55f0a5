import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { generateRandomGame, toDice } from '../../testing/games.ts';
import { simulateBotScore } from '../bots/self-play.ts';
import { rankForGoal } from '../coach/coach.ts';
import { getGoal } from '../coach/goal.ts';
import { findMove } from '../coach/move-cost.ts';
import { BOT_LEVELS, getPosition } from '../game/game-state.ts';
import { replayActions } from '../game/replay.ts';
import { getSheetAfterScore } from '../rules/position.ts';
import { getRules, listVariants } from '../rules/rules.ts';
import { getWeights } from './score-estimate.ts';

async function computeProbability(rules, sheet, goal) {
  return (await (await getCoach(rules)).computeWinProbabilities([sheet], goal)).probabilities[0];
}

test.each([
  ['yahtzee', {}],
  ['yatzy', {}],
  ['maxi', {}],
  ['yahtzee', { order: 'upper-first', jokerBonus: 50 }],
])(
  'in %s %o a scoring move has the probability of the card that it leaves',
  async (id, options) => {
    const rules = getRules(id, options);
    const coach = await getCoach(rules);
    const anyLevel = fc.constantFrom(undefined, ...BOT_LEVELS);
    const property = fc.asyncProperty(fc.nat(), anyLevel, async (seed, level) => {
      const turnEnds = replayActions(generateRandomGame(rules, seed, 2)).filter(
        ({ player, dice }, index, states) => player === 0 && dice.length > 0 && states[index + 1].dice.length === 0,
      );
      expect(turnEnds.length).toBeGreaterThan(5);
      for (const state of turnEnds) {
        const position = getPosition(state);
        const opponents = getGoal({}, state, 0).opponents.map((sheet) => ({ ...sheet, bot: level }));
        const goal = level ? { opponents } : { scoreToBeat: Math.round((await coach.rank(position))[0].expected) };
        const { moves } = await coach.rankByWinProbability(position, goal);
        for (const { move, winProbability } of moves.filter((ranked) => ranked.move.kind === 'score')) {
          const savedThrows = rules.savesThrows ? position.throwsLeft : 0;
          const sheet = { ...getSheetAfterScore(rules, position, move.category), savedThrows };
          expect(winProbability).toBeCloseTo(await computeProbability(rules, sheet, goal), 4);
        }
      }
    });
    await fc.assert(property, { seed: 20, numRuns: 2, examples: [[1, undefined]], endOnFailure: true });
  },
  120_000,
);

test('a 0 in Yahtzee gives up a target that needs it', async () => {
  const card = { ones: 2, twos: 8, fours: 12, fives: 20, 'four-of-a-kind': 21, 'full-house': 25, 'small-straight': 30 };
  const coach = await getCoach(getRules('yahtzee'));
  const { moves } = await coach.rankByWinProbability(
    { card, dice: toDice('53244'), throwsLeft: 0 },
    { targetScore: 295 },
  );
  expect(moves[0]).toMatchObject({ move: { category: 'threes' }, winProbability: expect.closeTo(0.057, 3) });
  expect(findMove(moves, { kind: 'score', category: 'yahtzee' }).winProbability).toBeLessThan(1e-4);
}, 60_000);

// Published for play for points, at github.com/arclabs561/games. Playing for the target does better.
test.each([
  [275, 0.229],
  [400, 0.038],
  [500, 0.0072],
])(
  'an empty free-joker Yahtzee card reaches %i with a probability a little above %f',
  async (targetScore, expected) => {
    const ratio =
      (await computeProbability(getRules('yahtzee', { joker: 'free' }), { card: {} }, targetScore)) / expected;
    expect(ratio).toBeGreaterThan(1);
    expect(ratio).toBeLessThan(1.5);
  },
  60_000,
);

test.each([
  ['yatzy', {}, 'easy'],
  ['yahtzee', {}, 'medium'],
  ['maxi', { order: 'forced', bonusThreshold: 63 }, 'medium'],
])(
  'in %s %o the %s bot reaches its median score about half the time',
  async (id, options, bot) => {
    const rules = getRules(id, options);
    const coach = await getCoach(rules);
    const scores = [];
    for (let seed = 0; seed < 200; seed++) scores.push(await simulateBotScore(coach, bot, 5e6 + seed));
    const median = scores.toSorted((a, b) => a - b)[100];
    expect(Math.abs((await computeProbability(rules, { card: {}, bot }, median)) - 0.5)).toBeLessThan(0.08);
  },
  120_000,
);

test('a player who follows the coach starts at about 84% against the easy bot', async () => {
  const probability = await computeProbability(
    getRules('yahtzee'),
    { card: {} },
    { opponents: [{ card: {}, bot: 'easy' }] },
  );
  expect(Math.abs(probability - 0.84)).toBeLessThan(0.04);
}, 60_000);

test('every variant has weights for every level that is estimated', () => {
  for (const { id, options } of listVariants()) {
    for (const order of ['free', 'forced', 'upper-first'])
      for (const level of order === 'forced' ? ['easy', 'medium'] : BOT_LEVELS)
        expect(getWeights(getRules(id, { ...options, order }), level).mean).toHaveLength(12);
  }
});

test.each([
  ['maxi', { allAlikePoints: 110 }, 'points'],
  ['yahtzee', { order: 'upper-first' }, 'points'],
  ['yahtzee', { bonusPoints: 71 }, 'points'],
  ['yahtzee', { bonusPoints: 70 }, 'estimated'],
])(
  'in %s %o the first turn is ranked with the method %s',
  async (id, options, expectedMethod) => {
    const coach = await getCoach(getRules(id, options));
    const { method } = await rankForGoal(coach, { card: {}, dice: [], throwsLeft: 3 }, { targetScore: 300 });
    expect(method).toBe(expectedMethod);
  },
  60_000,
);
