// Luck is a remainder, so the terms of a review always sum to the score. These tests compare each with a brute-force search.
import { describe, expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { createExpectimax } from '../../testing/expectimax.ts';
import { convertToRealDice, generateRandomGame } from '../../testing/games.ts';
import { getActionMove } from '../game/actions.ts';
import { getPosition } from '../game/game-state.ts';
import { replayActions } from '../game/replay.ts';
import { sumValues } from '../rules/dice.ts';
import { getLegalMoves } from '../rules/position.ts';
import { getRules } from '../rules/rules.ts';
import { reviewGame } from './review.ts';

const FILLED_POINTS = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, yahtzee: 50, chance: 20 };
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

describe.each([
  ['yahtzee', {}, ['sixes', 'large-straight']],
  ['yatzy', {}, ['twos', 'full-house']],
  ['kata', {}, ['small-straight', 'yatzy']],
  ['maxi', {}, ['small-straight', 'full-straight']],
  ['maxi', { edition: 'finnish' }, ['large-straight', 'house']],
])('%s %j with %j open', (id, options, openCategories) => {
  const rules = getRules(id, options);
  const [maxError, maxEqualLoss] = rules.presolved ? [0.3, 0.6] : [0.005, 0.005];
  const filledCategories = rules.categories.filter(({ id }) => !openCategories.includes(id));
  const card = Object.fromEntries(filledCategories.map(({ id }) => [id, FILLED_POINTS[id] ?? 0]));
  const start = { card, dice: [], throwsLeft: rules.savesThrows ? 4 : 3 };
  const records = SEEDS.map((seed) => generateRandomGame(rules, seed, 1, start));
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
