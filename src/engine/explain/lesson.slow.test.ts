import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { simulateMistakes } from '../../testing/mistakes.ts';
import { getRules } from '../index.ts';
import { countFace, FACES, sumValues } from '../rules/dice.ts';
import { findLegalScore } from '../rules/legal-scores.ts';
import { RULE_SET_IDS } from '../rules/rule-sets.ts';
import { getCategory } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { computeBonusProbabilities } from './bonus-probability.ts';
import { selectFigures } from './lesson-figures.ts';
import { findLesson } from './lesson.ts';
import { isMistake } from '../coach/move-cost.ts';
import { classifyMistake } from './themes.ts';

async function sumCostsByTheme(coach, gameCount, chooseMove) {
  const costs = new Map();
  for (let seed = 0; seed < gameCount; seed++) {
    for (const { position, bestMove, playedMove, cost } of await simulateMistakes(coach, seed, chooseMove)) {
      const theme = await classifyMistake(coach, position, bestMove, playedMove, 'points');
      costs.set(theme, (costs.get(theme) ?? 0) + cost);
    }
  }
  return costs;
}

/** Evaluates what the wording of `lesson` claims, from the dice and the outlooks and without the classifier's helpers. */
function isClaimTrue(rules, position, { code, category: id, faces }, best, other) {
  const category = getCategory(rules, id);
  const getPoints = ({ move }) => findLegalScore(rules, position.card, position.dice, move.category)?.points;
  const getProbability = ({ ends }) =>
    sumValues(ends.filter((end) => end.category === id && end.points > 0).map((end) => end.probability));
  const getLaterPoints = ({ bonusWorth, restOfCard }) => bonusWorth + restOfCard;
  const [bestHeld, otherHeld] = [best.move.dice, other.move.dice];
  const [bestSets, otherSets] = [bestHeld, otherHeld].map((dice) =>
    FACES.filter((face) => countFace(dice ?? [], face) > 1),
  );
  const isLikelier = getProbability(best) > getProbability(other);
  const isTargetValid = id === undefined || isLikelier;
  const isTaken = best.move.category === id && getPoints(best) > 0;
  const isUnlikely = getProbability(other) < 0.5 && getProbability(other) > getProbability(best);
  const helpsBonus = best.bonusWorth > other.bonusWorth;
  const isBetterLater = getLaterPoints(best) > getLaterPoints(other);
  const isAllAlike = category?.pattern.sizes?.[0] === rules.diceCount;
  const isStraight = category?.pattern.kind === 'run';
  return {
    KEEP_STRAIGHT: () =>
      isStraight &&
      isLikelier &&
      !(getProbability(other) > 0 && otherSets.length === 0 && bestHeld.every((face) => otherHeld?.includes(face))) &&
      faces.every((face) => scoreCategory(category, [...bestHeld, face]) > 0),
    TAKE_STRAIGHT: () => isStraight && isTaken,
    SKIP_STRAIGHT: () => isStraight && isUnlikely,
    SAVE_CHANCE: () => other.move.category === 'chance' && best.restOfCard > other.restOfCard,
    COLLECT_UPPER: () => helpsBonus && isLikelier && bestHeld.includes(category.pattern.face),
    SCORE_UPPER: () => helpsBonus && isTaken && category.pattern.kind === 'face',
    PROTECT_UPPER: () =>
      helpsBonus &&
      other.move.category === id &&
      (21 * getPoints(other)) / category.pattern.face < rules.bonus.threshold,
    CHEAPEST_ZERO: () => best.move.category === id && getPoints(best) === 0 && getPoints(other) === 0 && isBetterLater,
    TAKE_ZERO: () => best.move.category === id && getPoints(best) === 0 && getPoints(other) > 0 && isBetterLater,
    AVOID_ZERO: () => other.move.category === id && getPoints(other) === 0 && getPoints(best) > 0,
    FREE_THROW: () =>
      FACES.every(
        (face) =>
          scoreCategory(category, [...bestHeld, ...Array(rules.diceCount - bestHeld.length).fill(face)]) >=
          getPoints(other),
      ),
    THROW_AGAIN: () => !!bestHeld && !otherHeld,
    SPEND_THROWS: () => !!bestHeld && best.savedThrows < other.savedThrows,
    SAVE_THROWS: () => !bestHeld && best.savedThrows > other.savedThrows,
    SKIP_ALL_ALIKE: () => isAllAlike && isUnlikely,
    TRY_ALL_ALIKE: () => isAllAlike && isLikelier && new Set(bestHeld).size === 1,
    TAKE_ALL_ALIKE: () => isAllAlike && isTaken,
    SET_OVER_STRAIGHT: () => isTargetValid && bestSets.length > 0 && otherSets.length === 0,
    KEEP_SET: () => isTargetValid && bestSets.some((face) => countFace(otherHeld, face) < countFace(bestHeld, face)),
    BETTER_SET: () => isTargetValid && bestSets.length > 0 && otherSets.length > 0,
    KEEP_BOTH_SETS: () => isTargetValid && bestSets.length === 2 && otherSets.length < 2,
    KEEP_ONE_SET: () => isTargetValid && bestSets.length === 1 && otherSets.length > 1,
    HIGHER_SET: () =>
      isTargetValid &&
      bestSets[0] > otherSets[0] &&
      countFace(bestHeld, bestSets[0]) === countFace(otherHeld, otherSets[0]),
    TAKE_SET: () => isTaken && !!otherHeld,
    SAVE_CATEGORY: () => other.move.category === id && isBetterLater,
    TAKE_POINTS: () => isTaken && getPoints(best) > getPoints(other),
    RELEASE_DICE: () => isTargetValid && bestHeld.length < otherHeld.length,
    AIM_AT_CATEGORY: () => isLikelier,
    HIGHER_DICE: () => sumValues(bestHeld) > sumValues(otherHeld) && best.turnPoints > other.turnPoints,
    MORE_NOW: () => best.turnPoints > other.turnPoints,
    MORE_LATER: () => isBetterLater,
  }[code]();
}

describe.each(RULE_SET_IDS)('%s', (id) => {
  const rules = getRules(id);

  test('at least 85% of the points that the medium bot loses have a theme', async () => {
    const costs = await sumCostsByTheme(await getCoach(rules), rules.presolved ? 8 : 30);
    expect(1 - (costs.get(undefined) ?? 0) / sumValues([...costs.values()])).toBeGreaterThanOrEqual(0.85);
  });

  test('the claim of a lesson is true of its position, and its figures add up', async () => {
    const coach = await getCoach(rules);
    const checkGame = async (seed, moveOffset) => {
      for (const [index, { position, ranking }] of (await simulateMistakes(coach, seed)).entries()) {
        const best = await coach.explain(position, ranking[0].move);
        for (const { move, expected } of [ranking[1], ranking[(moveOffset + index) % ranking.length]]) {
          const other = await coach.explain(position, move);
          const lesson = findLesson(rules, position, best, other, 'points');
          const cost = ranking[0].expected - expected;
          const message = JSON.stringify({ position, lesson, best: best.move, move });
          expect(lesson.code === 'TIE', message).toBe(!isMistake(rules, cost));
          if (lesson.code === 'TIE') continue;
          expect(isClaimTrue(rules, position, lesson, best, other), message).toBe(true);
          const [turn, later] = selectFigures(rules, lesson, best, other, 1).map(({ values }) => values);
          const shownMargin = turn[0] + later[0] - turn[1] - later[1];
          // Each of the two sums is rounded by up to 0.05.
          expect(Math.abs(shownMargin - cost), message).toBeLessThan(0.101);
          expect(Math.min(...turn, ...later), message).toBeGreaterThanOrEqual(0);
          expect(selectFigures(rules, lesson, best, other, 2).length, message).toBeOneOf([3, 4, 5]);
        }
      }
    };
    await fc.assert(fc.asyncProperty(fc.nat(), fc.nat(100), checkGame), {
      numRuns: rules.presolved ? 3 : 15,
      endOnFailure: true,
    });
  });
});

const isDraw = ({ dice }) => dice?.length >= 3 && new Set(dice).size === dice.length;

test.each([
  ['straights', (_, ranking) => ranking.find(({ move }) => !isDraw(move)).move],
  [
    'early-chance',
    ({ throwsLeft }, ranking) =>
      (ranking.find(({ move }) => throwsLeft === 0 && move.category === 'chance') ?? ranking[0]).move,
  ],
])('a player with the habit %s loses most under that theme', async (theme, chooseMove) => {
  const costs = await sumCostsByTheme(await getCoach(getRules('yahtzee')), 20, chooseMove);
  expect(costs.get(theme) / sumValues([...costs.values()])).toBeGreaterThan(0.5);
});

test('a player who ignores the bonus loses most under upper-bonus', async () => {
  // Plain Kata Yatzy has the same card without the bonus.
  const coachWithoutBonus = await getCoach(getRules('kata'));
  const chooseMove = async (position) => (await coachWithoutBonus.rank(position))[0].move;
  const costs = await sumCostsByTheme(await getCoach(getRules('kata', { upperBonus: true })), 20, chooseMove);
  expect(costs.get('upper-bonus') / sumValues([...costs.values()])).toBeGreaterThan(0.5);
});

test('the probability of the bonus matches the published value, and is 0 or 1 only if certain', async () => {
  const rules = getRules('yahtzee', { joker: 'free' });
  const [initial] = await computeBonusProbabilities(rules, { card: {}, dice: [], throwsLeft: 3 }, [
    { kind: 'hold', dice: [] },
  ]);
  expect(initial).toBeCloseTo(0.6812, 3);
  const position = {
    card: { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15 },
    dice: [6, 6, 6, 1, 2],
    throwsLeft: 0,
  };
  const moves = ['sixes', 'chance'].map((category) => ({ kind: 'score', category }));
  const [earned, open] = await computeBonusProbabilities(rules, position, moves);
  expect(earned).toBe(1);
  expect(open).toBeLessThan(1);
  expect(await computeBonusProbabilities(rules, { ...position, dice: [6, 6, 1, 1, 2] }, [moves[0]])).toEqual([0]);
});

test('a win probability is 0 only if the goal is unreachable', async () => {
  const rules = getRules('kata');
  const card = Object.fromEntries(rules.categories.slice(6).map(({ id }) => [id, id === 'chance' ? 5 : 0]));
  const position = { card, dice: [1, 1, 1, 1, 1], throwsLeft: 0 };
  const { moves } = await (await getCoach(rules)).rankByWinProbability(position, { targetScore: 110 });
  expect(moves.filter(({ winProbability }) => winProbability > 0).map(({ move }) => move.category)).toEqual(['ones']);
});
