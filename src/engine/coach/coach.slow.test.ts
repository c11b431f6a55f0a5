import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { REFERENCE_POSITIONS } from '../../testing/reference-positions.ts';
import { simulateBotScore } from '../bots/self-play.ts';
import { sumValues } from '../rules/dice.ts';
import { getMoveKey } from '../rules/position.ts';
import { getWeights } from '../win/score-estimate.ts';
import { getRules } from '../rules/rules.ts';

const INITIAL_POSITION = { card: {}, dice: [], throwsLeft: 3 };
const rankPosition = async (rules, position) => (await getCoach(rules)).rank(position);

test.each([
  ['yahtzee', { joker: 'forced' }, 254.5877],
  ['yahtzee', { joker: 'free' }, 254.5896],
  ['yahtzee', { joker: 'none' }, 245.8708],
  ['yatzy', {}, 248.44],
  ['yatzy', { fourAsTwoPairs: true }, 248.6441],
  ['yatzy', { fiveAsFullHouse: true }, 248.4681],
  ['yatzy', { fourAsTwoPairs: true, fiveAsFullHouse: true }, 248.6749],
  ['simple', {}, 211.1487],
  ['kata', {}, 229.6385],
  ['kata', { upperBonus: true }, 243.9897],
  ['kata', { threeYatzys: true }, 245.3979],
  ['kata', { upperBonus: true, threeYatzys: true }, 266.5588],
])('perfect play of %s %j expects %d', async (id, options, total) => {
  const [best] = await rankPosition(getRules(id, options), INITIAL_POSITION);
  expect(Math.abs(best.expected - total)).toBeLessThan(0.002);
});

test('every five-dice value agrees with the reference solver', async () => {
  const cases = REFERENCE_POSITIONS.filter(({ rules }) => !rules.presolved);
  expect(cases.length).toBeGreaterThan(200);
  for (const { rules, position, expected } of cases) {
    for (const ranked of await rankPosition(rules, position)) {
      expect(Math.abs(ranked.expected - expected[getMoveKey(ranked.move)])).toBeLessThan(0.005);
    }
  }
});

test.each([
  ['yahtzee', 60],
  ['yatzy', 39],
  ['maxi', 55],
])('self-play of %s matches the expected score and the estimated distribution', async (id, deviation) => {
  const coach = await getCoach(getRules(id));
  const gameCount = id === 'maxi' ? 100 : 1500;
  const scores = [];
  for (let seed = 0; seed < gameCount; seed++) scores.push(await simulateBotScore(coach, 'perfect', seed));
  const [{ expected }] = await coach.rank(INITIAL_POSITION);
  expect(Math.abs(sumValues(scores) / gameCount - expected)).toBeLessThan((3 * deviation) / Math.sqrt(gameCount));
  // Three standard errors of a frequency near 0.5.
  const maxError = 1.5 / Math.sqrt(gameCount);
  // The estimate is for a player who plays the last turns for the target.
  const { goalGain } = getWeights(coach.rules, 'perfect');
  for (const zScore of [-1, 0, 1]) {
    const targetScore = Math.round(expected + zScore * deviation);
    const { probabilities } = await coach.computeWinProbabilities([{ card: {} }], targetScore);
    const frequency = scores.filter((score) => score + goalGain >= targetScore).length / gameCount;
    expect(Math.abs(probabilities[0] - frequency), `targetScore ${targetScore}`).toBeLessThan(maxError);
  }
});
