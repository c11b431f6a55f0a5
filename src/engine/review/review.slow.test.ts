import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import {
  anyGame,
  convertToRealDice,
  toDice,
  generateRandomGame,
  createTestRecord,
  createTurn,
  createChaseRecord,
  createScore,
  createThrow,
} from '../../testing/games.ts';
import { replayActions } from '../game/replay.ts';
import { getRules, resolveRules } from '../rules/rules.ts';
import { reviewGame, roundReviewTerms } from './review.ts';
import { findDecisiveIndex } from './review-wins.ts';

const reviewRecord = async (record) => reviewGame(await getCoach(resolveRules(record.rules)), record);

// Luck is the remainder, so this checks only that the steps lead from par to the score. review.test.ts checks the terms.
test.each([
  ['yahtzee', {}],
  ['yatzy', {}],
  ['simple', {}],
  ['kata', { upperBonus: true, threeYatzys: true }],
  ['maxi', {}],
  ['maxi', { edition: 'finnish' }],
])(
  'in %s %j, par plus luck minus cost and sacrifice is the score',
  async (id, options) => {
    const property = fc.asyncProperty(anyGame([getRules(id, options)]), async (record) => {
      for (const review of [...(await reviewRecord(record)), ...(await reviewRecord(convertToRealDice(record)))]) {
        const { par, luck, cost, sacrifice, score } = review;
        expect(par + luck - cost - sacrifice).toBeCloseTo(score, 2);
        const rounded = roundReviewTerms(review, 1);
        expect(rounded.par + rounded.luck - rounded.cost - rounded.sacrifice).toBeCloseTo(score, 9);
      }
    });
    await fc.assert(property, { numRuns: 3 });
  },
  120_000,
);

test('a throw changes luck, and a suboptimal score changes cost', async () => {
  const [{ steps }] = await reviewRecord(createTestRecord(getRules('yahtzee'), createTurn('66666', 'ones')));
  expect(steps[0].luck).toBeGreaterThan(60);
  expect(steps[0].decision).toBeUndefined();
  expect(steps[1]).toMatchObject({ luck: 0, decision: { best: { move: { category: 'yahtzee' } } } });
  expect(steps[1].decision.cost).toBeGreaterThan(60);
});

test('with real dice only recorded choices are evaluated', async () => {
  const actions = [
    { kind: 'enter', category: 'chance', points: 17, dice: toDice('42461') },
    { kind: 'enter', category: 'yatzy', points: 0 },
  ];
  const [{ steps }] = await reviewRecord(createTestRecord(getRules('kata'), actions, { dice: 'real' }));
  expect(steps.map(({ decision }) => decision?.best.move)).toEqual([{ kind: 'score', category: 'fours' }, undefined]);
});

test('each player gets their own steps', async () => {
  const record = generateRandomGame(getRules('simple'), 3, 2);
  const states = replayActions(record);
  for (const [player, { steps }] of (await reviewRecord(record)).entries()) {
    expect(steps.map(({ index }) => index)).toEqual(
      [...record.log.keys()].filter((index) => states[index].player === player),
    );
  }
});

test('a gamble that is right for the win is a sacrifice, and its turn decides the game', async () => {
  const record = createChaseRecord([createThrow('64556', [1, 2, 3, 4]), createScore('chance')]);
  const [{ steps, winHistory }] = await reviewRecord(record);
  expect(steps.at(-2).decision).toMatchObject({ goal: { scoreToBeat: 110 }, basis: 'win', isMistake: false, cost: 0 });
  expect(steps.at(-2).decision.sacrifice).toBeCloseTo(0.5, 3);
  // 4556 and one die average 23.5, and the roll sums to 26.
  expect(steps.at(-2).luck).toBeCloseTo(2.5, 3);
  // Kata's estimates for a score to beat are not calibrated, so only its solved turns are sampled.
  expect(winHistory.samples.map(({ method }) => method)).toEqual(Array(winHistory.samples.length).fill('solved'));
  expect(winHistory.samples.length).toBeGreaterThanOrEqual(8);
  expect(winHistory.samples.length).toBeLessThan(14);
  expect(winHistory.samples.at(-1)).toMatchObject({ probabilities: [1], isCertain: [true] });
  expect(winHistory.samples[winHistory.decisiveIndex].turn).toEqual({ player: 0, round: 13 });
});

test('the best move for points is a mistake if it cannot win', async () => {
  const [{ steps }] = await reviewRecord(createChaseRecord([createScore('chance')]));
  expect(steps.at(-1).decision).toMatchObject({ basis: 'win', isMistake: true, cost: 0, sacrifice: 0 });
  expect(steps.at(-1).decision.winCost).toBeCloseTo(1 / 6 + 1 / 12, 4);
});

test('real dice give the same win history, and a solo game without a target has none', async () => {
  const record = generateRandomGame(getRules('kata'), 5, 2);
  const getProbabilities = async (game) =>
    (await reviewRecord(game))[0].winHistory.samples.map(({ probabilities }) => probabilities[0].toFixed(4));
  expect(await getProbabilities(convertToRealDice(record))).toEqual(await getProbabilities(record));
  expect((await reviewRecord(generateRandomGame(getRules('kata'), 5)))[0].winHistory).toBeUndefined();
});

test.each([
  { probabilities: [0.5, 0.6, 0.95, 1], expected: 2 },
  { probabilities: [0.3, 0.9, 0.5, 0.8, 1], expected: 3 },
  { probabilities: [0.5, 0.4, 0], expected: 2 },
  { probabilities: [0, 0, 0], expected: undefined },
])('findDecisiveIndex of $probabilities is $expected', ({ probabilities, expected }) => {
  expect(findDecisiveIndex(probabilities.map((probability) => [probability]))).toBe(expected);
});
