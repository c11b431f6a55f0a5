import { describe, expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { createExpectimax } from '../../testing/expectimax.ts';
import { createGambleDuel } from '../../testing/duels.ts';
import {
  convertToRealDice,
  createChaseRecord,
  createEndgameCard,
  createScore,
  createTestRecord,
  createThrow,
  createTurn,
  generateRandomGame,
} from '../../testing/games.ts';
import { getActionMove } from '../game/actions.ts';
import { getPosition } from '../game/game-state.ts';
import { replayActions } from '../game/replay.ts';
import { sumValues } from '../rules/dice.ts';
import { getLegalMoves } from '../rules/position.ts';
import { getRules } from '../rules/rules.ts';
import { addCards, createCardTotals } from './card-totals.ts';
import { summarizeReview } from './player-analysis.ts';
import { computeWinHistory } from './review-wins.ts';
import { reviewGame } from './review.ts';

const FILLED_POINTS = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, yahtzee: 50, chance: 20 };
const kata = getRules('kata');
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

// Luck is a remainder, so a review's terms always sum to the score. Each term needs an independent value.
describe.each([
  ['yahtzee', {}, ['sixes', 'large-straight']],
  ['yatzy', {}, ['twos', 'full-house']],
  ['kata', {}, ['small-straight', 'yatzy']],
  ['maxi', {}, ['small-straight', 'full-straight']],
  ['maxi', { edition: 'finnish' }, ['large-straight', 'house']],
])('%s %j with %j open', (id, options, openCategories) => {
  const rules = getRules(id, options);
  const [maxError, maxEqualLoss] = rules.presolved ? [0.3, 0.6] : [0.005, 0.005];
  const start = {
    card: createEndgameCard(rules, openCategories, FILLED_POINTS),
    dice: [],
    throwsLeft: rules.savesThrows ? 4 : 3,
  };
  // Random games seldom score with throws left, which is what saves them.
  const earlyScores = openCategories.flatMap((id) => createTurn('123456'.slice(0, rules.diceCount), id));
  const records = [
    createTestRecord(rules, earlyScores, { start, seed: 0 }),
    ...SEEDS.map((seed) => generateRandomGame(rules, seed, 1, start)),
  ];
  const { evaluateState, evaluateMove } = createExpectimax();

  /** A `loss` of at most `maxEqualLoss` is no mistake, and counts as luck. */
  const splitTerms = (luck, loss) => (loss > maxEqualLoss ? { luck, cost: loss } : { luck: luck - loss, cost: 0 });

  /** Compares the review of `record` with `expectedSteps`, and returns the number of mistakes. */
  async function compareReview(record, expectedSteps) {
    const [{ par, luck, cost, steps }] = await reviewGame(await getCoach(rules), record);
    const expectClose = (actual, expected, name) =>
      expect(Math.abs(actual - expected), `${name}, seed ${record.seed}`).toBeLessThan(maxError);
    expectClose(par, evaluateState(replayActions(record)[0]), 'par');
    expect(steps).toHaveLength(expectedSteps.length);
    for (const [index, expected] of expectedSteps.entries()) {
      expectClose(steps[index].luck, expected.luck, `luck of step ${index}`);
      expectClose(steps[index].decision?.cost ?? 0, expected.cost, `cost of step ${index}`);
    }
    expectClose(luck, sumValues(expectedSteps.map((step) => step.luck)), 'luck');
    expectClose(cost, sumValues(expectedSteps.map((step) => step.cost)), 'cost');
    return expectedSteps.filter((step) => step.cost > 0).length;
  }

  test('the luck of each throw and the cost of each move match a brute-force search', async () => {
    let mistakeCount = 0;
    for (const record of records) {
      const states = replayActions(record);
      const expectedSteps = record.log.map((action, index) => {
        const moveValue = evaluateMove(states[index], getActionMove(action, states[index].dice));
        return splitTerms(evaluateState(states[index + 1]) - moveValue, evaluateState(states[index]) - moveValue);
      });
      mistakeCount += await compareReview(record, expectedSteps);
    }
    expect(mistakeCount).toBeGreaterThan(0);
  });

  test('with real dice, only the category of an entry with dice has a cost', async () => {
    let mistakeCount = 0;
    for (const record of records) {
      const states = replayActions(record);
      const realRecord = convertToRealDice(record);
      const scoreIndices = [...record.log.keys()].filter((index) => record.log[index].kind === 'score');
      const expectedSteps = scoreIndices.map((index, turnIndex) => {
        const state = states[index];
        const playedValue = evaluateState(states[index + 1]);
        const scoreMoves = getLegalMoves(rules, getPosition(state)).filter(({ kind }) => kind === 'score');
        const bestValue = realRecord.log[turnIndex].dice
          ? Math.max(...scoreMoves.map((move) => evaluateMove(state, move)))
          : playedValue;
        return splitTerms(bestValue - evaluateState(states[index - state.throws.length]), bestValue - playedValue);
      });
      mistakeCount += await compareReview(realRecord, expectedSteps);
    }
    expect(mistakeCount).toBeGreaterThan(0);
  });
});

test('a mistake for the win is a cost and no sacrifice, and a forced move is no decision', async () => {
  const record = createChaseRecord([createThrow('44566', [0, 1, 2, 4]), createScore('chance')]);
  const [{ steps }] = await reviewGame(await getCoach(kata), record);
  // Scoring 44556 gives 24. Holding 4456 averages 22.5, and the roll sums to 25.
  expect(steps.at(-2)).toMatchObject({
    luck: expect.closeTo(2.5, 3),
    decision: { basis: 'win', cost: expect.closeTo(1.5, 3), sacrifice: expect.closeTo(0, 3) },
  });
  expect(steps.at(-1).decision).toBeUndefined();
});

test('once the opponent has left, a move is judged by points and no turn is decisive', async () => {
  const record = createGambleDuel();
  record.log.push({ kind: 'leave', player: 0 }, createScore('chance'));
  const coach = await getCoach(kata);
  const [, { steps }] = await reviewGame(coach, record);
  expect(steps.at(-1).decision).toMatchObject({ goal: undefined, basis: 'points', isMistake: false });
  expect((await computeWinHistory(coach, replayActions(record))).decisiveIndex).toBeUndefined();
});

test('summarizeReview sums the severities by theme, and lists every mistake worth practising, the most severe first', () => {
  const steps = [
    { pointCost: 1, theme: 'sets' },
    { pointCost: 0, isMistake: false },
    { pointCost: 4, theme: 'straights' },
    { pointCost: 3 },
    { basis: 'win', pointCost: 0, winCost: 0.14, theme: 'playing-to-win' },
    { basis: 'win', pointCost: 9, winCost: 0.0035, theme: 'straights' },
  ].map((decision, index) => ({
    index,
    decision: { basis: 'points', isMistake: true, position: { card: {}, dice: [index + 1] }, ...decision },
  }));
  const { mistakes, ...sums } = summarizeReview({ steps });
  expect(sums).toEqual({
    severity: 28.5,
    decisionCount: 6,
    bestCount: 1,
    severityByTheme: { sets: 1, straights: 4.5, 'playing-to-win': 20 },
  });
  expect(mistakes.map(({ actionIndex }) => actionIndex)).toEqual([4, 2, 3, 0]);
  expect(new Set(mistakes.map(({ positionHash }) => positionHash)).size).toBe(4);
});

test('addCards counts only the cards with points in an all-alike category', () => {
  const createPoints = (card) => kata.categories.map(({ id }) => card[id] ?? 0);
  const cards = [
    { points: createPoints({ ones: 2, yatzy: 50 }), hasBonus: true },
    { points: createPoints({ ones: 3, 'four-of-a-kind': 20 }) },
  ];
  expect(addCards(kata, createCardTotals(kata), cards)).toEqual({
    gameCount: 2,
    bonusCount: 1,
    allAlikeCount: 1,
    categorySums: createPoints({ ones: 5, 'four-of-a-kind': 20, yatzy: 50 }),
  });
});
