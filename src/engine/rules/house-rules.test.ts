import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { createExpectimax } from '../../testing/expectimax.ts';
import { isMistake, judgeMove } from '../coach/move-cost.ts';
import { getBotAverages } from '../bots/bot-averages.ts';
import { chooseBotMove } from '../bots/bots.ts';
import { createAction } from '../game/actions.ts';
import { computeFinalScores, createGameState, getPosition, isGameOver } from '../game/game-state.ts';
import { applyAction } from '../game/transition.ts';
import { getUpperStates } from '../solver/state-space.ts';
import { sumValues } from './dice.ts';
import { listHouseOptions, getRules, listVariants } from './rules.ts';
import { previews } from './parse-input.ts';
import { getPossiblePoints } from './legal-scores.ts';
import { YahtzeeRoll } from './yahtzee-roll.ts';

const withDetail = (detail) => expect.objectContaining({ detail: expect.objectContaining(detail) });

test.each(listVariants())('default house options leave $key unchanged', (rules) => {
  const defaultOptions = Object.fromEntries(
    listHouseOptions(rules).map(({ name, defaultValue }) => [name, defaultValue]),
  );
  expect(getRules(rules.id, { ...rules.options, ...defaultOptions })).toBe(rules);
});

test.each([
  ['yatzy', { bonusThreshold: 106 }, { code: 'OPTION_OUT_OF_RANGE', value: 106, min: 1, max: 105 }],
  ['maxi', { bonusThreshold: 0 }, { code: 'OPTION_OUT_OF_RANGE', min: 1, max: 126 }],
  ['yatzy', { allAlikePoints: 1.5 }, { code: 'OPTION_OUT_OF_RANGE' }],
  ['yatzy', { order: 'random' }, { code: 'INVALID_OPTION_VALUE' }],
  ['yatzy', { fullHousePoints: 25 }, { code: 'UNKNOWN_OPTION' }],
  ['simple', { bonusPoints: 10 }, { code: 'UNKNOWN_OPTION' }],
  ['yahtzee', { joker: 'none', jokerBonus: 50 }, { code: 'UNKNOWN_OPTION' }],
])('rejects %s %j', (id, options, detail) => {
  expect(() => getRules(id, options)).toThrow(withDetail(detail));
});

test('all alike adds its dice, and `choice` names Chance', () => {
  const roll = new YahtzeeRoll([6, 6, 6, 6, 6], getRules('yacht', { allAlikeAddsDice: true }));
  expect(['yacht', 'choice', 'full-house'].map((name) => roll.score(name))).toEqual([80, 30, 30]);
});

test.each(['forced', 'upper-first'])('%s order restricts entries and cards, but not possible points', (order) => {
  const rules = getRules('yatzy', { order });
  const { error } = applyAction(createGameState(rules, 1), { kind: 'enter', category: 'chance', points: 20 });
  expect(error.code).toBe('CATEGORY_OUT_OF_ORDER');
  expect(error.legalCategories).toHaveLength(order === 'forced' ? 1 : 6);
  expect(() => previews(rules, { card: { chance: 20 }, dice: [] })).toThrow(
    withDetail({ code: 'CARD_OUT_OF_ORDER', category: 'chance', openCategory: 'ones' }),
  );
  expect(getPossiblePoints(rules)).toEqual(getPossiblePoints(getRules('yatzy')));
});

test('an approximate coach faults no move, and an unmeasured variant has no averages', () => {
  const rules = getRules('maxi', { bonusPoints: 50 });
  const moves = [1, 0].map((winProbability) => ({
    move: { kind: 'hold', dice: [winProbability + 1] },
    expected: 50 * winProbability,
    winProbability,
  }));
  expect(isMistake(rules, 50)).toBe(false);
  expect(judgeMove(rules, { method: 'solved', moves }, moves[1].move).isMistake).toBe(false);
  expect(getRules('maxi', { bonusPoints: 50, order: 'forced' }).isApproximate).toBe(false);
  expect(getBotAverages(rules)).toBeUndefined();
});

test.each([1, 2, 104, 105])('with a threshold of %i, every upper step fills one more category', (bonusThreshold) => {
  const { states, steps } = getUpperStates(getRules('yatzy', { bonusThreshold }));
  // A missing successor would be stored as index 0, which has no filled category.
  expect(steps.nextStates.every((upper) => states[upper].filledMask > 0)).toBe(true);
});

function createValueArbitrary(option) {
  if (option.kind === 'integer') return fc.integer({ min: option.min, max: option.max });
  return option.kind === 'choice' ? fc.constantFrom(...option.values) : fc.boolean();
}

const anyHouseRules = fc
  .constantFrom(...listVariants().filter(({ diceCount }) => diceCount === 5))
  .chain((rules) =>
    fc
      .record(Object.fromEntries(listHouseOptions(rules).map((option) => [option.name, createValueArbitrary(option)])))
      .map((options) => ({ id: rules.id, options: { ...rules.options, ...options } })),
  );

test(
  'under random house rules, totals are consistent and endgames match brute force',
  { timeout: 60_000 },
  async () => {
    const property = fc.asyncProperty(anyHouseRules, fc.nat(), async ({ id, options }, seed) => {
      const rules = getRules(id, options);
      const coach = await getCoach(rules);
      const { evaluateMove } = createExpectimax();
      let state = createGameState(rules, 1);
      let eventTotal = 0;
      while (!isGameOver(state)) {
        const position = getPosition(state);
        const ranking = await coach.rank(position);
        const roundsLeft = rules.categories.length - state.round;
        const isSmallEndgame = roundsLeft === 0 || (roundsLeft === 1 && position.throwsLeft === 0);
        for (const { move, expected } of isSmallEndgame ? ranking : [])
          expect(Math.abs(expected - evaluateMove(state, move))).toBeLessThan(0.005);
        const move = chooseBotMove(rules, 'medium', position, ranking, JSON.stringify(position));
        const result = applyAction(state, createAction(state, seed, move));
        const scoringEvents = result.events.filter(({ kind }) => kind === 'category-scored' || kind === 'bonus-earned');
        eventTotal += sumValues(scoringEvents.map(({ points, extra = 0 }) => points + extra));
        state = result.state;
      }
      expect(computeFinalScores(state)).toEqual([eventTotal]);
    });
    await fc.assert(property, { numRuns: 8, seed: 14 });
  },
);
