// Fits src/engine/win/estimate-weights.json to seeded self-play. See "Playing to win" in docs/coach.md.
// Usage: npm run fit:estimates -- [part of a weights key, such as "6 dice"]
import { readFileSync, writeFileSync } from 'node:fs';
import { BOT_LEVELS, type BotLevel } from '../../src/engine/game/game-state.ts';
import { computeTotals } from '../../src/engine/rules/card.ts';
import { sumValues } from '../../src/engine/rules/dice.ts';
import {
  computeBaseTail,
  getShapeInputs,
  computeJokerCounts,
  evaluateTerms,
  getLastTurnInputs,
  getWeightsKey,
  JOKER_CATEGORY_GAIN,
  LAST_TURN_COUNT,
  predictProbability,
  predictValue,
  type Weights,
} from '../../src/engine/win/score-estimate.ts';
import { computeRemainingBounds } from '../../src/engine/win/score-bounds.ts';
import { computeFeatures, computeLogOdds } from '../../src/engine/win/score-features.ts';
import { isSheetSolvable } from '../../src/engine/win/solved-range.ts';
import { fitLinear, fitLogistic, type Sample } from './regression.ts';
import { loadVariant, simulateGame, solveTail, type Variant } from './self-play.ts';

const WEIGHTS_PATH = 'src/engine/win/estimate-weights.json';
const GAME_COUNT = 400;
/** The games whose first solvable card is solved, and those whose last turns are. */
const SOLVED_GAME_COUNT = 6;
const LAST_TURN_GAME_COUNT = 150;

/** The distance between the scores that sample a tail. */
const SHAPE_STEP = 10;

const FIVE_DICE_KEYS = [
  'yahtzee?',
  'yatzy?',
  'kata?',
  'yacht?bonusThreshold=50&bonusPoints=80&allAlikePoints=100&',
  'yahtzee?jokerBonus=50&bonusThreshold=42&fullHousePoints=40&',
];

/** The variants of each group share their weights. measure.ts uses other house rules and other seeds. */
const GROUPS = ['free', 'upper-first', 'forced'].flatMap((order) =>
  [
    FIVE_DICE_KEYS,
    order === 'free' ? ['maxi?', 'maxi?'] : ['maxi?', 'maxi?bonusThreshold=70&bonusPoints=70&'],
    order === 'free'
      ? ['maxi?edition=finnish&', 'maxi?edition=finnish&']
      : ['maxi?edition=finnish&', 'maxi?edition=finnish&bonusThreshold=55&bonusPoints=70&'],
  ].map((keys) => keys.map((key) => `${key}order=${order}`)),
);

/** Each turn's start, with what happened after it. */
async function listTurns(variant: Variant, level: BotLevel, firstSeed: number) {
  const { rules, table } = variant;
  const games = Array.from({ length: GAME_COUNT }, (_, index) => simulateGame(variant, level, firstSeed + index));
  return games.flatMap((turns, gameIndex) => {
    const end = turns.at(-1)!;
    const endTotals = computeTotals(rules, end.sheet);
    return turns.slice(0, -1).map(({ sheet, loss }) => ({
      variant,
      gameIndex,
      sheet,
      features: computeFeatures(rules, table, sheet, sheet.savedThrows),
      finalCard: end.sheet.card,
      upperPoints: endTotals.upper - computeTotals(rules, sheet).upper,
      hasBonus: endTotals.bonus > 0,
      jokerCount: rules.joker ? (end.sheet.extraBonus - sheet.extraBonus) / rules.joker.extra : 0,
      points: endTotals.total - computeTotals(rules, sheet).total,
      loss: end.loss - loss,
    }));
  });
}

type Turn = Awaited<ReturnType<typeof listTurns>>[number];

/** The mean, over the first solvable cards, of the solved tail's sum less the expected points. */
async function measureGoalGain(turns: readonly Turn[]) {
  const starts = turns.filter(
    ({ variant, gameIndex, sheet }) => gameIndex < SOLVED_GAME_COUNT && isSheetSolvable(variant.rules, sheet),
  );
  const gains = [];
  for (const [index, { variant, sheet, features }] of starts.entries()) {
    if (index > 0 && starts[index - 1]!.features.openCount > 1) continue;
    gains.push(sumValues([...(await solveTail(variant, sheet))]) - 1 - features.value);
  }
  return sumValues(gains) / gains.length;
}

function fitShape(turns: readonly Turn[], weights: Parameters<typeof computeBaseTail>[2]) {
  const samples: Sample[] = [];
  for (const roundTurns of Map.groupBy(turns, ({ features }) => features.openCount).values()) {
    const getLuck = ({ points, loss, features }: Turn) => points + loss - features.value;
    // Luck has an expectation of 0, so its mean is sampling noise.
    const meanLuck = Math.round(sumValues(roundTurns.map(getLuck)) / roundTurns.length);
    for (const {
      variant: { rules },
      gameIndex,
      sheet,
      features,
      points,
    } of roundTurns) {
      const tail = computeBaseTail(rules, features, weights, computeRemainingBounds(rules, sheet));
      for (let n = gameIndex % SHAPE_STEP; n < tail.length; n += SHAPE_STEP) {
        const offset = computeLogOdds(tail[n]!, 1e-7);
        const inputs = getShapeInputs(offset, features);
        if (inputs.length > 0 && tail[n]! > 0.002)
          samples.push({ inputs, offset, output: Number(points - meanLuck >= n) });
      }
    }
  }
  return fitLogistic(samples);
}

async function fitLastTurns(turns: readonly Turn[]) {
  const samples: Sample[] = [];
  for (const { variant, gameIndex, sheet, features, points } of turns) {
    if (gameIndex >= LAST_TURN_GAME_COUNT || features.openCount > LAST_TURN_COUNT) continue;
    for (const [n, probability] of (await solveTail(variant, sheet)).entries()) {
      if (probability < 1 && probability > 1e-4)
        samples.push({ inputs: getLastTurnInputs(probability, features.openCount), output: Number(points >= n) });
    }
  }
  return fitLogistic(samples);
}

async function fitWeights(allTurns: readonly Turn[], level: BotLevel): Promise<Weights> {
  const turns = allTurns.filter(({ features }) => features.openCount > LAST_TURN_COUNT);
  const category = fitLogistic(
    turns.flatMap(({ features, finalCard }) =>
      features.categories.map(({ id, inputs }) => ({ inputs, output: Number(finalCard[id]! > 0) })),
    ),
  );
  const bonus = fitLogistic(
    turns.flatMap(({ features, hasBonus }) =>
      features.bonus ? { inputs: features.bonus.inputs, output: Number(hasBonus) } : [],
    ),
  );
  const hitPoints = fitLinear(
    turns.flatMap(({ features, finalCard }) =>
      features.categories.flatMap(({ id, points, spread }) =>
        finalCard[id] ? { inputs: [spread], output: finalCard[id] - points } : [],
      ),
    ),
  );
  const joker = fitLogistic(
    turns.flatMap(({ variant, features: { isJokerOpen, jokerTurnCount }, finalCard, jokerCount }) => {
      if (jokerTurnCount === 0 || !finalCard[variant.rules.joker!.category]) return [];
      const turnCount = isJokerOpen ? jokerTurnCount / 2 : jokerTurnCount;
      return { inputs: [1, Number(isJokerOpen)], output: jokerCount / turnCount, weight: turnCount };
    }),
  );
  // The expected loss of each move has far less noise than the final score.
  const mean = fitLinear(turns.map(({ features, loss }) => ({ inputs: features.meanInputs, output: -loss })));
  // The part of the upper section's luck that the bonus's luck explains.
  const bonusPoints = fitLinear(
    turns.flatMap(({ features, hasBonus, upperPoints }) => {
      if (!features.bonus) return [];
      const luck = Number(hasBonus) - predictProbability(bonus, features.bonus.inputs);
      return {
        inputs: [luck * features.bonus.spread, features.upperScale, features.bonus.spread, 1],
        output: upperPoints,
      };
    }),
  ).slice(0, 1);
  const termWeights = { category, bonus, hitPoints, bonusPoints };
  const variance = fitLinear(
    turns.map(({ variant: { rules }, features, points, jokerCount }) => {
      const { categories, jumpVariance, varianceInputs } = evaluateTerms(features, termWeights);
      const enabledShare = categories.find(({ id }) => id === rules.joker?.category)?.probability ?? 1;
      const jokerMean =
        rules.joker && joker.length > 0
          ? enabledShare * sumValues(computeJokerCounts(features, { joker }).map((share, count) => share * count))
          : 0;
      const jokerLuck = (jokerCount - jokerMean) * ((rules.joker?.extra ?? 0) + JOKER_CATEGORY_GAIN);
      const deviation = points - jokerLuck - features.value - predictValue(mean, features.meanInputs);
      return {
        inputs: varianceInputs,
        output: deviation ** 2 - jumpVariance,
        weight: (1000 / (jumpVariance + features.upperScale + 50)) ** 2,
      };
    }),
  );
  const baseWeights = { ...termWeights, joker, mean, variance };
  const isPerfect = level === 'perfect';
  const lastTurns = isPerfect ? [] : await fitLastTurns(allTurns);
  return {
    ...baseWeights,
    shape: fitShape(turns, baseWeights),
    lastTurns,
    goalGain: isPerfect ? await measureGoalGain(allTurns) : 0,
  };
}

const roundWeight = (_key: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toPrecision(4)) : value;

for (const keys of GROUPS) {
  const variants = [await loadVariant(keys[0]!)];
  if (!getWeightsKey(variants[0]!.rules, 'perfect').includes(process.argv[2] ?? '')) continue;
  for (const key of keys.slice(1)) variants.push(await loadVariant(key));
  // In forced order, only a weaker bot is estimated.
  for (const level of BOT_LEVELS.filter((other) => other !== 'perfect' || variants[0]!.rules.order !== 'forced')) {
    const turns = [];
    for (const [index, variant] of variants.entries())
      turns.push(...(await listTurns(variant, level, index * GAME_COUNT)));
    const weightsKey = getWeightsKey(variants[0]!.rules, level);
    const weights = await fitWeights(turns, level);
    const storedWeights = JSON.parse(readFileSync(WEIGHTS_PATH, 'utf8')) as object;
    writeFileSync(WEIGHTS_PATH, JSON.stringify({ ...storedWeights, [weightsKey]: weights }, roundWeight, 1));
    console.log(`Fitted ${weightsKey} to ${turns.length} turns.`);
  }
}
