import { computeTotals, getOpenCategories, isCategoryOpen, type Card, type Sheet } from '../rules/card.ts';
import { isUpperCategory, type Category } from '../rules/categories.ts';
import { sumValues } from '../rules/dice.ts';
import { getCategoriesInOrder } from '../rules/legal-scores.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import type { Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { getDiceSets } from '../solver/kernel.ts';
import type { ValueTable } from '../solver/state-space.ts';
import { getRemainingValue } from '../coach/rank-moves.ts';
import { countJokerTurns, type ScoreBounds } from './score-bounds.ts';
import type { ScoreDistribution } from './win-share.ts';

// Fitted to simulated games: `npm run measure:calibration` and `npm run measure:estimates` check them.
/** The variance of the number of dice scored in an upper category. */
const UPPER_COUNT_VARIANCE = 0.8;
/** With saved throws: the weight of a lower category's variance, since luck in one turn carries over to the next. */
const SAVED_THROW_VARIANCE_WEIGHT = 2.1;
/** With saved throws: the strength of the correction in `estimateJumpProbability`. */
const SAVED_THROW_CORRECTION = 0.75;
/** The probability of a joker in one turn. */
const JOKER_RATE = 0.036;
/** While the joker's category is open: the probability, per turn, that it has scored before a later joker. */
const OPEN_JOKER_RATE = 0.018;
/** The points that a joker gains in its category, beside its extra. */
const JOKER_CATEGORY_GAIN = 15;
/** A category with at least these mean points when it scores is modelled as a jump. */
const MIN_JUMP_POINTS = 40;
/** The normal curve is cut off at this many standard deviations. */
const MAX_Z = 5;
/** A distribution ends below this probability. A dozen jokers would otherwise make it three times as long. */
const MIN_PROBABILITY = 1e-7;

/** Whole points that are scored with some probability, and are too many to be part of a normal curve. */
interface Jump {
  points: number;
  probability: number;
}

/** A normal distribution plus independent jumps: the bonus, the largest categories and the jokers. */
export interface ScoreEstimate {
  /** The expected final score, jumps included. */
  mean: number;
  /** The standard deviation without jumps. */
  deviation: number;
  jumps: Jump[];
}

/** The mean and variance of each category's points over the distinct rolls that score in it. */
const getHitMoments = memoizeByObject((rules: Rules) => {
  const { sets, firstRollIndex } = getDiceSets(rules);
  const rolls = sets.slice(firstRollIndex);
  return new Map(
    rules.categories.map((category) => {
      const scores = rolls.map((dice) => scoreCategory(category, dice)).filter((points) => points > 0);
      const mean = sumValues(scores) / scores.length;
      return [category, { mean, variance: sumValues(scores.map((points) => (points - mean) ** 2)) / scores.length }];
    }),
  );
});

const clampProbability = (value: number) => Math.min(1, Math.max(0, value));

/** `valueShare` is a jump's value over its points. It is net of the saved throws that chasing the jump costs. */
function estimateJumpProbability({ savesThrows }: Rules, valueShare: number) {
  const share = clampProbability(valueShare);
  return savesThrows ? share * (1 + SAVED_THROW_CORRECTION * (1 - share)) : share;
}

/** Fills the categories that `rules.order` puts before `category`, since a table covers only reachable states. */
function fillUntilLegal(rules: Rules, card: Card, category: Category): Card {
  const legalCategories = getCategoriesInOrder(rules, card);
  return legalCategories.includes(category)
    ? card
    : fillUntilLegal(rules, { ...card, [legalCategories[0]!.id]: 0 }, category);
}

/** Estimates the final score from the start of a turn under expected-score play. */
export function estimateScore(rules: Rules, table: ValueTable, sheet: Sheet, savedThrows: number): ScoreEstimate {
  const { card } = sheet;
  const remainingValue = getRemainingValue(rules, table, sheet, savedThrows);
  const getValueWithoutBonus = (card: Card) => getRemainingValue(rules, table, { card }, savedThrows, Infinity);
  const valueWithoutBonus = getValueWithoutBonus(card);
  const jumps: Jump[] = [];
  let upperVariance = 0;
  let lowerVariance = 0;
  for (const category of getOpenCategories(rules, card)) {
    if (isUpperCategory(category)) {
      upperVariance += UPPER_COUNT_VARIANCE * (rules.categories.indexOf(category) + 1) ** 2;
      continue;
    }
    // The category's marginal value approximates its mean points, and so gives the probability of scoring in it.
    const earliestCard = fillUntilLegal(rules, card, category);
    const marginalValue =
      getValueWithoutBonus(earliestCard) - getValueWithoutBonus({ ...earliestCard, [category.id]: 0 });
    const { mean, variance } = getHitMoments(rules).get(category)!;
    const isJump = mean >= MIN_JUMP_POINTS;
    const hitProbability = isJump
      ? estimateJumpProbability(rules, marginalValue / mean)
      : clampProbability(marginalValue / mean);
    if (isJump) jumps.push({ points: Math.round(mean), probability: hitProbability });
    lowerVariance += hitProbability * ((isJump ? 0 : (1 - hitProbability) * mean ** 2) + variance);
  }

  const { bonus, joker } = rules;
  if (bonus && bonus.points > 0) {
    const probability = estimateJumpProbability(rules, (remainingValue - valueWithoutBonus) / bonus.points);
    jumps.push({ points: bonus.points, probability });
  }
  if (joker) {
    const turnCount = countJokerTurns(rules, card);
    const probability = JOKER_RATE * (isCategoryOpen(card, joker.category) ? OPEN_JOKER_RATE * turnCount : 1);
    jumps.push(...Array<Jump>(turnCount).fill({ points: joker.extra + JOKER_CATEGORY_GAIN, probability }));
  }
  return {
    mean: computeTotals(rules, sheet).total + remainingValue,
    deviation: Math.sqrt(upperVariance + lowerVariance * (rules.savesThrows ? SAVED_THROW_VARIANCE_WEIGHT : 1)),
    jumps,
  };
}

/** Returns the function from an expected score to the distribution of `estimate` at that mean, clamped to bounds. */
export function createDistributionFunction({ deviation, jumps }: ScoreEstimate) {
  const scale = Math.max(1, deviation);
  const radius = Math.ceil(MAX_Z * scale);
  const shape = new Float64Array(2 * radius + sumValues(jumps.map(({ points }) => points)) + 1);
  for (let n = 0; n < 2 * radius; n++) shape[n] = computeNormalTail((n - 0.5 - radius) / scale);
  for (const { points, probability } of jumps) {
    for (let n = shape.length - 1; n >= 0; n--)
      shape[n]! += probability * ((n < points ? 1 : shape[n - points]!) - shape[n]!);
  }
  const shapeMean = radius + sumValues(jumps.map(({ points, probability }) => points * probability));
  const shapeLength = shape.findLastIndex((probability) => probability >= MIN_PROBABILITY) + 1;
  const getShapeValue = (n: number) => (n < 0 ? 1 : n < shapeLength ? shape[n]! : 0);

  return (mean: number, { min, max }: ScoreBounds): ScoreDistribution => {
    const offset = Math.floor(min - mean + shapeMean);
    const fraction = min - mean + shapeMean - offset;
    const tail = new Float32Array(Math.min(max - min + 1, Math.max(1, shapeLength - offset)));
    tail[0] = 1;
    for (let n = 1; n < tail.length; n++)
      tail[n] = (1 - fraction) * getShapeValue(offset + n) + fraction * getShapeValue(offset + n + 1);
    return { base: min, tail };
  };
}

/** A logistic approximation of the standard normal survival function, within 0.0002. */
function computeNormalTail(z: number) {
  return 1 / (1 + Math.exp(z * (1.5976 + 0.070566 * z * z)));
}
