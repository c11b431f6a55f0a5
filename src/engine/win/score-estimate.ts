// Estimates a sheet's remaining points as a normal curve plus independent jumps. `npm run fit:estimates` fits the weights.
import type { BotLevel } from '../game/game-state.ts';
import { sumValues } from '../rules/dice.ts';
import type { Rules } from '../rules/rules.ts';
import type { Tail } from '../solver/tail-solver.ts';
import fittedWeights from './estimate-weights.json' with { type: 'json' };
import type { ScoreBounds } from './score-bounds.ts';
import { computeLogOdds, type ScoreFeatures, type BernoulliTerm } from './score-features.ts';

/** The weights of each linear model. */
export type Weights = Record<
  'category' | 'bonus' | 'hitPoints' | 'bonusPoints' | 'joker' | 'mean' | 'variance' | 'shape' | 'lastTurns',
  number[]
> & {
  /** The points by which playing the solved turns for a goal raises the sum of the tail. */
  goalGain: number;
};

/** In this many last turns, a weaker bot's tail is derived from the solved one, which has the right steps. */
export const LAST_TURN_COUNT = 2;
/** About what a joker gains in its category, beside its extra. */
export const JOKER_CATEGORY_GAIN = 15;
/** The normal curve is cut off at this many standard deviations. */
const MAX_Z = 5;
/** A tail ends below this probability. A dozen jokers would otherwise make it three times as long. */
const MIN_PROBABILITY = 1e-7;

/** Variants under one key differ only in what the features describe. */
export const getWeightsKey = ({ diceCount, savesThrows, order }: Rules, level: BotLevel) =>
  `${diceCount} dice, ${savesThrows ? 'saved throws, ' : ''}${order}, ${level}`;

export const getWeights = (rules: Rules, level: BotLevel) =>
  (fittedWeights as Record<string, Weights>)[getWeightsKey(rules, level)]!;

export const predictValue = (weights: readonly number[], inputs: readonly number[]) =>
  inputs.reduce((sum, input, index) => sum + input * weights[index]!, 0);

export const predictProbability = (weights: readonly number[], inputs: readonly number[], offset = 0) =>
  1 / (1 + Math.exp(-offset - predictValue(weights, inputs)));

/** Outcomes that exclude each other. With the remaining probability, none is scored. */
type Jump = { points: number; probability: number }[];

const getJumpMean = (jump: Jump) => sumValues(jump.map(({ points, probability }) => points * probability));

/** The probability of each number of jokers. While their category is open, any number of the turns may follow its score. */
export function computeJokerCounts({ jokerTurnCount, isJokerOpen }: ScoreFeatures, weights: Pick<Weights, 'joker'>) {
  const rate = predictProbability(weights.joker, [1, Number(isJokerOpen)]);
  const counts = Array.from({ length: jokerTurnCount + 1 }, (_, count): number => (count === 0 ? 1 : 0));
  const mixture = counts.map((probability) => probability / counts.length);
  for (let turn = 1; turn <= jokerTurnCount; turn++) {
    for (let count = turn; count >= 0; count--) {
      counts[count]! += rate * ((counts[count - 1] ?? 0) - counts[count]!);
      mixture[count]! += counts[count]! / counts.length;
    }
  }
  return isJokerOpen ? mixture : counts;
}

/** Each term's probability, and the inputs that predict the variance beyond `jumpVariance`. */
export function evaluateTerms(
  features: ScoreFeatures,
  weights: Pick<Weights, 'category' | 'bonus' | 'hitPoints' | 'bonusPoints'>,
) {
  const evaluateTerm = (
    { points, inputs, spread }: BernoulliTerm,
    probabilityWeights: number[],
    pointWeights: number[],
  ) => ({
    points: Math.max(0, Math.round(points + predictValue(pointWeights, [spread]))),
    probability: predictProbability(probabilityWeights, inputs),
  });
  const categories = features.categories.map((term) => ({
    ...term,
    ...evaluateTerm(term, weights.category, weights.hitPoints),
  }));
  const bonus = features.bonus
    ? evaluateTerm(features.bonus, weights.bonus, weights.bonusPoints)
    : { points: 0, probability: 0 };
  const getVariance = ({ points, probability }: Jump[number]) => points ** 2 * probability * (1 - probability);
  const categoryVariance = sumValues(categories.map(getVariance));
  const varianceInputs = [
    features.upperScale,
    features.openCount,
    sumValues(categories.map(({ probability, spread }) => probability * spread ** 2)),
    categoryVariance,
    features.upperScale * bonus.probability,
    features.upperScale * bonus.probability * (1 - bonus.probability),
    // The bonus competes with the lower categories for turns and throws.
    Math.sqrt(getVariance(bonus) * categoryVariance),
  ];
  return { categories, bonus, jumpVariance: categoryVariance + getVariance(bonus), varianceInputs };
}

/** The tail of the normal curve plus the jumps. `bounds` are those of the remaining points. */
export function computeBaseTail(
  { joker }: Rules,
  features: ScoreFeatures,
  weights: Omit<Weights, 'shape' | 'lastTurns' | 'goalGain'>,
  bounds: ScoreBounds,
): Tail {
  const { categories, bonus, varianceInputs } = evaluateTerms(features, weights);
  const addJokers = ({ points, probability }: Jump[number]): Jump =>
    computeJokerCounts(features, weights)
      .map((share, count) => ({
        points: points + count * (joker!.extra + JOKER_CATEGORY_GAIN),
        probability: probability * share,
      }))
      .filter((outcome) => outcome.probability >= MIN_PROBABILITY);
  const jumps = [...categories.map((term) => (term.id === joker?.category ? addJokers(term) : [term])), [bonus]];
  if (joker && !features.isJokerOpen) jumps.push(addJokers({ points: 0, probability: 1 }));

  const deviation = Math.sqrt(Math.max(1, predictValue(weights.variance, varianceInputs)));
  const radius = Math.ceil(MAX_Z * deviation);
  const normalTail = Array.from({ length: 2 * radius }, (_, n) => computeNormalTail((n - 0.5 - radius) / deviation));
  const shape = jumps.reduce(addJump, Float64Array.from(normalTail));
  const getShapeValue = (n: number) => (n < 0 ? 1 : n < shape.length ? shape[n]! : 0);

  const mean = features.value + predictValue(weights.mean, features.meanInputs);
  const shift = radius + sumValues(jumps.map(getJumpMean)) - mean;
  const offset = Math.floor(shift);
  const fraction = shift - offset;
  const tail = new Float32Array(Math.min(bounds.max + 1, Math.max(bounds.min + 1, shape.length - offset)));
  for (let n = 0; n < tail.length; n++)
    tail[n] =
      n <= bounds.min ? 1 : (1 - fraction) * getShapeValue(offset + n) + fraction * getShapeValue(offset + n + 1);
  return tail;
}

/** These predict what is missing from a high score's `logOdds`. Real tails end more steeply, unless jokers remain. */
export function getShapeInputs(logOdds: number, { openCount, jokerTurnCount, bonus }: ScoreFeatures) {
  if (jokerTurnCount > 0 || logOdds > -1) return [];
  const excess = logOdds + 1;
  return [excess, (excess * openCount) / 10, bonus ? excess : 0, Math.min(0, excess + 1)];
}

export function estimateTail(rules: Rules, features: ScoreFeatures, weights: Weights, bounds: ScoreBounds): Tail {
  const tail = computeBaseTail(rules, features, weights, bounds);
  // Playing for a goal multiplies the odds of every score alike.
  const goalOdds =
    weights.goalGain /
    Math.max(
      1,
      tail.reduce((sum, share) => sum + share * (1 - share), 0),
    );
  for (let n = bounds.min + 1; n < tail.length; n++) {
    const baseOdds = computeLogOdds(tail[n]!, MIN_PROBABILITY);
    const probability = predictProbability(weights.shape, getShapeInputs(baseOdds, features), baseOdds + goalOdds);
    tail[n] = Math.min(tail[n - 1]!, probability);
  }
  return tail;
}

/** The tail of the sum of `jump` and an independent score with `tail`. */
function addJump(tail: Float64Array, jump: Jump) {
  const sum = new Float64Array(tail.length + Math.max(0, ...jump.map(({ points }) => points)));
  const missProbability = 1 - sumValues(jump.map(({ probability }) => probability));
  for (const { points, probability } of [{ points: 0, probability: missProbability }, ...jump]) {
    for (let n = 0; n < points; n++) sum[n]! += probability;
    for (let n = 0; n < tail.length; n++) sum[n + points]! += probability * tail[n]!;
  }
  return sum.subarray(0, sum.findLastIndex((probability) => probability >= MIN_PROBABILITY) + 1);
}

/** A logistic approximation of the standard normal survival function, within 0.0002. */
const computeNormalTail = (z: number) => 1 / (1 + Math.exp(z * (1.5976 + 0.070566 * z * z)));

export function getLastTurnInputs(solvedProbability: number, openCount: number) {
  const logOdds = computeLogOdds(solvedProbability, MIN_PROBABILITY);
  return [1, logOdds, openCount - 1, (openCount - 1) * logOdds];
}

/** Lowers a solved `tail` to that of a weaker bot with `openCount` turns left. */
export const weakenTail = (tail: Tail, openCount: number, weights: Weights, bounds: ScoreBounds): Tail =>
  tail.map((probability, n) =>
    n <= bounds.min
      ? 1
      : Math.min(probability, predictProbability(weights.lastTurns, getLastTurnInputs(probability, openCount))),
  );
