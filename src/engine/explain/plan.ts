// The categories that a hold aims at, and the probability of each.
import { countOpenCategories, type Card } from '../rules/card.ts';
import type { Category, CategoryId } from '../rules/categories.ts';
import { FACES, sumValues, type Dice } from '../rules/dice.ts';
import { findLegalScore, isJoker } from '../rules/legal-scores.ts';
import type { Position } from '../rules/position.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import { getCategory, type Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { getDiceSets } from '../solver/kernel.ts';
import type { Outlook, TurnEnd } from './outlook.ts';

export interface Aim {
  category: CategoryId;
  /** Set for an upper category, whose aim is one more die of this face. */
  face?: number;
  /** Within `throwCount` throws, for a player who pursues this aim alone. */
  probability: number;
}

export interface Plan {
  /** Where the throw can add the most points. It is the first of `aims`, unless the held dice already score there. */
  category: CategoryId;
  aims: Aim[];
  throwCount: number;
}

const MAX_AIM_COUNT = 2;
/** The turn ends in an aim at least this often, so the coach does pursue it. */
const MIN_END_PROBABILITY = 0.02;
/** The lowest face above the mean of a throw. */
const MIN_HIGH_FACE = 4;

/** The highest probability of more than `minPoints` in `category`, after holding `held` and within `throwCount` throws. */
export function computeHitProbability(
  rules: Rules,
  card: Card,
  category: Category,
  held: Dice,
  throwCount: number,
  minPoints = 0,
) {
  const getPoints = (roll: Dice) =>
    isJoker(rules, card, roll)
      ? (findLegalScore(rules, card, roll, category.id)?.points ?? 0)
      : scoreCategory(category, roll);
  const { sets, firstRollIndex, subsets, supersets, getIndex } = getDiceSets(rules);
  const values = sets.map((set, index) => Number(index >= firstRollIndex && getPoints(set) > minPoints));
  for (let throwIndex = 0; throwIndex < throwCount; throwIndex++) {
    // Each set takes the value of its best subset, and then each hold the mean of its supersets.
    for (let set = 1; throwIndex > 0 && set < sets.length; set++)
      values[set] = Math.max(values[set]!, ...subsets[set]!.map((subset) => values[subset]!));
    for (let hold = firstRollIndex - 1; hold >= 0; hold--)
      values[hold] = sumValues(supersets[hold]!.map((set) => values[set]!)) / FACES.length;
  }
  return values[getIndex(held)]!;
}

/** `preferredCategory` comes first if it is an aim. Undefined unless `outlook` is of a hold that can gain points. */
export function findPlan(
  rules: Rules,
  position: Position,
  { move, ends }: Outlook,
  preferredCategory?: CategoryId,
): Plan | undefined {
  if (move.kind !== 'hold') return undefined;
  const held = move.dice;
  // Saved throws would make nearly every aim look certain, so they count only when no later turn can use them.
  const throwCount =
    countOpenCategories(rules, position.card) === 1
      ? position.throwsLeft
      : Math.min(position.throwsLeft, THROWS_PER_TURN - Number(position.dice.length > 0));
  const getWeight = ({ category, probability, points }: TurnEnd) =>
    (category === preferredCategory ? 1000 : 0) + probability * points;
  const scoringEnds = ends.filter(({ points }) => points > 0).sort((a, b) => getWeight(b) - getWeight(a));
  const candidates = scoringEnds
    .filter(({ probability }, index) => index === 0 || probability >= MIN_END_PROBABILITY)
    .map(({ category: id }) => {
      const category = getCategory(rules, id)!;
      const { pattern } = category;
      const heldPoints = scoreCategory(category, held);
      return {
        category: id,
        face: pattern.kind === 'face' ? pattern.face : undefined,
        probability: computeHitProbability(rules, position.card, category, held, throwCount, heldPoints),
        isAim: pattern.kind === 'face' || (pattern.kind !== 'any' && heldPoints === 0),
      };
    })
    .filter(({ probability }) => probability > 0);
  const aims = candidates.filter(({ isAim }) => isAim).slice(0, MAX_AIM_COUNT);
  // Chance is the fallback of any hold, but the goal only if no held face is below MIN_HIGH_FACE.
  const isChanceFallback = candidates[0]?.category === 'chance' && held.some((face) => face < MIN_HIGH_FACE);
  const goal = (isChanceFallback && aims[0]) || candidates[0];
  return goal && { category: goal.category, aims, throwCount };
}
