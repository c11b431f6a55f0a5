import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { generateRandomGame } from '../../testing/games.ts';
import { readReferencePositions } from '../../testing/reference-positions.ts';
import { createCoach } from '../coach/coach.ts';
import { rankMoves } from '../coach/rank-moves.ts';
import { reviewGame } from '../review/review.ts';
import { simulateBotScore } from '../bots/self-play.ts';
import { previews } from '../rules/parse-input.ts';
import { getMoveKey } from '../rules/position.ts';
import { getRules } from '../rules/rules.ts';
import { solveGame } from './solve.ts';

const INITIAL_POSITION = { card: {}, dice: [], throwsLeft: 3 };

test.each([
  ['yacht', {}, 191.7744],
  ['yatzy', { bonusThreshold: 42, order: 'forced' }, 150.2168],
  ['yatzy', { bonusThreshold: 42, order: 'upper-first' }, 235.556],
  ['yatzy', { allAlikeAddsDice: true }, 256.4142],
  ['yahtzee', { order: 'upper-first' }, 213.6881],
  ['yahtzee', { jokerBonus: 50 }, 250.0001],
  ['yahtzee', { joker: 'free', jokerBonus: 0 }, 246.0873],
  ['maxi', { order: 'forced', bonusThreshold: 63 }, 357.0269],
  ['maxi', { order: 'upper-first' }, 412.4936],
])('perfect play of %s %j expects %d', async (id, options, total) => {
  const [best] = await (await getCoach(getRules(id, options))).rank(INITIAL_POSITION);
  expect(Math.abs(best.expected - total)).toBeLessThan(0.002);
});

test('points and values agree with the reference solver', async () => {
  const cases = readReferencePositions('fixtures/house-rules.jsonl');
  expect(cases).toHaveLength(135);
  for (const { rules, position, points, expected } of cases) {
    expect(Object.fromEntries(previews(rules, position).map((score) => [score.category, score.points]))).toEqual(
      points,
    );
    const ranking = await (await getCoach(rules)).rank(position);
    expect(ranking.map(({ move }) => getMoveKey(move)).sort()).toEqual(Object.keys(expected).sort());
    for (const ranked of ranking)
      expect(Math.abs(ranked.expected - expected[getMoveKey(ranked.move)])).toBeLessThan(0.005);
  }
});

test.each(['forced', 'upper-first'])('the solver of all states obeys %s order', async (order) => {
  const rules = getRules('yahtzee', { order });
  const [best] = await (await getCoach(rules)).rank(INITIAL_POSITION);
  expect(rankMoves(rules, solveGame(rules), INITIAL_POSITION)[0].expected).toBeCloseTo(best.expected, 3);
});

test('ordered Maxi needs no tables and reports increasing progress', async () => {
  const fractions = [];
  await createCoach(getRules('maxi', { edition: 'finnish', order: 'upper-first' }), {
    onProgress: (fraction) => fractions.push(fraction),
  });
  expect(fractions.length).toBeGreaterThan(10);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test.each([
  { order: 'forced', bonusThreshold: 63 },
  { order: 'upper-first' },
  { bonusThreshold: 1, bonusPoints: 0 },
  { bonusThreshold: 126, edition: 'finnish' },
  { bonusThreshold: 63, allAlikeAddsDice: true },
])('bots, outlooks and win estimates work in Maxi with %j', async (options) => {
  const coach = await getCoach(getRules('maxi', options));
  const position = { card: {}, dice: [1, 1, 2, 3, 4, 6], throwsLeft: 2 };
  const [best] = await coach.rank(position);
  const { turnPoints, bonusWorth, restOfCard } = await coach.explain(position, best.move);
  expect(turnPoints + bonusWorth + restOfCard).toBeCloseTo(best.expected, 1);
  const { moves } = await coach.rankByWinProbability(position, { targetScore: Math.round(best.expected) });
  // Scores are skewed to the left, and playing for the target gains more: solved, it is 0.65 in forced order.
  expect(Math.abs(moves[0].winProbability - 0.65)).toBeLessThan(0.15);
  expect(await simulateBotScore(coach, 'medium', 1)).toBeGreaterThan(100);
});

test('approximate Maxi scores this turn by its own points and later turns by its edition', async () => {
  const position = { card: {}, dice: [1, 2, 3, 4, 5, 6], throwsLeft: 0 };
  const getExpected = async (options) =>
    (await (await getCoach(getRules('maxi', options))).rank(position)).find(
      ({ move }) => move.category === 'full-straight',
    ).expected;
  expect((await getExpected({ fullStraightPoints: 30 })) - (await getExpected({}))).toBeCloseTo(9, 3);
});

test.each([
  ['yahtzee', { order: 'upper-first', jokerBonus: 0 }],
  ['yatzy', { order: 'forced', bonusPoints: 0 }],
  ['maxi', { order: 'forced', bonusThreshold: 63 }],
  ['maxi', { order: 'upper-first' }],
  ['maxi', { allAlikePoints: 200 }],
])('the review of a random game of %s %j with a target adds up', async (id, options) => {
  const rules = getRules(id, options);
  const record = { ...generateRandomGame(rules, 1), target: 80 };
  const [{ par, luck, cost, sacrifice, score }] = await reviewGame(await getCoach(rules), record);
  expect(par + luck - cost - sacrifice).toBeCloseTo(score, 2);
  expect(cost + sacrifice > 0).toBe(!rules.isApproximate);
});
