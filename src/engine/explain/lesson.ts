import { isCostSignificant } from '../coach/move-cost.ts';
import { getOpenCategories } from '../rules/card.ts';
import {
  isUpperCategory,
  UPPER_CATEGORIES,
  isAllAlikeCategory,
  type Category,
  type CategoryId,
} from '../rules/categories.ts';
import { countFace, FACES, sumValues, findDieIndices, type Dice } from '../rules/dice.ts';
import type { Position } from '../rules/position.ts';
import { getCategory, type Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import type { Outlook } from './outlook.ts';
import { computeHitProbability, findPlan } from './plan.ts';
import { PROBABILITY_EPSILON } from '../rounding.ts';

const isStraight = ({ pattern }: Category) => pattern.kind === 'run';

const isChance = ({ pattern }: Category) => pattern.kind === 'any';

/** The expected points from this turn to the end of the game, the bonus included. */
export const getOutlookValue = ({ turnPoints, bonusWorth, restOfCard }: Outlook) =>
  turnPoints + bonusWorth + restOfCard;

/** The probability that the turn ends with more than 0 points in `category`. */
export const getScoringProbability = ({ ends }: Outlook, { id }: Pick<Category, 'id'>) =>
  ends.find(({ category, points }) => category === id && points > 0)?.probability ?? 0;

/** As a fraction of the bonus's points. */
const MIN_BONUS_DIFFERENCE = 0.02;

/** Whether the value of the bonus differs enough between two moves to be mentioned. */
export const isBonusAffected = ({ bonus }: Rules, first: Outlook, second: Outlook) =>
  !!bonus?.points && Math.abs(first.bonusWorth - second.bonusWorth) >= MIN_BONUS_DIFFERENCE * bonus.points;

/** The faces that `dice` has at least twice: the most frequent first, then the highest. */
const findSetFaces = (dice: Dice): number[] =>
  FACES.filter((face) => countFace(dice, face) > 1).sort((a, b) => countFace(dice, b) - countFace(dice, a) || b - a);

type MoveFacts = ReturnType<typeof getMoveFacts>;

function getMoveFacts(rules: Rules, outlook: Outlook) {
  const { move, ends } = outlook;
  const held = move.kind === 'hold' ? move.dice : undefined;
  const scored = move.kind === 'score' ? getCategory(rules, move.category) : undefined;
  const setFaces = findSetFaces(held ?? []);
  const straightProbability = sumValues(
    rules.categories.filter(isStraight).map((category) => getScoringProbability(outlook, category)),
  );
  return {
    ...outlook,
    held,
    scored,
    /** The points written in `scored`. */
    points: scored && ends[0]!.points,
    isUpperScore: scored !== undefined && isUpperCategory(scored),
    setFaces,
    largestSetSize: setFaces[0] ? countFace(held!, setFaces[0]) : 0,
    isStraightDraw: held !== undefined && held.length >= 2 && setFaces.length === 0 && straightProbability > 0,
  };
}

export type Basis = 'points' | 'win';

export type LessonCode =
  | 'TIE'
  | 'PLAY_TO_WIN'
  | 'KEEP_STRAIGHT'
  | 'TAKE_STRAIGHT'
  | 'SKIP_STRAIGHT'
  | 'SAVE_CHANCE'
  | 'COLLECT_UPPER'
  | 'SCORE_UPPER'
  | 'PROTECT_UPPER'
  | 'CHEAPEST_ZERO'
  | 'TAKE_ZERO'
  | 'AVOID_ZERO'
  | 'FREE_THROW'
  | 'THROW_AGAIN'
  | 'SPEND_THROWS'
  | 'SAVE_THROWS'
  | 'SKIP_ALL_ALIKE'
  | 'TRY_ALL_ALIKE'
  | 'TAKE_ALL_ALIKE'
  | 'SET_OVER_STRAIGHT'
  | 'KEEP_SET'
  | 'BETTER_SET'
  | 'KEEP_BOTH_SETS'
  | 'KEEP_ONE_SET'
  | 'HIGHER_SET'
  | 'TAKE_SET'
  | 'SAVE_CATEGORY'
  | 'TAKE_POINTS'
  | 'RELEASE_DICE'
  | 'AIM_AT_CATEGORY'
  | 'HIGHER_DICE'
  | 'MORE_NOW'
  | 'MORE_LATER';

/** Why the best move beats another, as a code that components format. */
export interface Lesson {
  code: LessonCode;
  /** The category that the lesson is about. */
  category?: CategoryId;
  /** For KEEP_STRAIGHT, the faces of which any one completes `category`. For RELEASE_DICE, those that are not held. */
  faces?: Dice;
}

interface Comparison {
  rules: Rules;
  position: Position;
  best: MoveFacts;
  other: MoveFacts;
  /** In expected points. */
  cost: number;
}

/** A smaller difference between two probabilities explains nothing. */
const MIN_PROBABILITY_GAIN = 0.05;

const createLesson = (code: LessonCode, category?: Category): Lesson => ({ code, category: category?.id });

const isSubset = (dice: Dice, superset: Dice) =>
  FACES.every((face) => countFace(dice, face) <= countFace(superset, face));

/** The category in which `first` gains the most expected points over `second`, of those that it scores more often. */
function findTargetCategory(
  categories: readonly Category[],
  first: Outlook,
  second: Outlook,
  minGain = MIN_PROBABILITY_GAIN,
) {
  const gains = first.ends.flatMap(({ category: id, points, probability }) => {
    const category = categories.find((candidate) => candidate.id === id);
    const gain = probability - getScoringProbability(second, { id });
    return category && !isChance(category) && points > 0 && gain >= minGain
      ? { category, pointGain: gain * points }
      : [];
  });
  return gains.sort((a, b) => b.pointGain - a.pointGain)[0]?.category;
}

/** Whether the other move's hold usually misses `category` even if it pursues nothing else, and the best aims elsewhere. */
const isChaseUnlikely = ({ rules, position, best, other }: Comparison, category: Category) =>
  computeHitProbability(rules, position.card, category, other.held!, position.throwsLeft) < 0.5 &&
  findPlan(rules, position, best)?.category !== category.id;

/** Whether the other move's hold is less likely to make `category`, or to add a die to it if it is an upper one. */
function isOtherHoldLessLikely({ rules, position, best, other }: Comparison, category: Category) {
  const minPoints = isUpperCategory(category) ? scoreCategory(category, best.held!) : 0;
  const computeProbability = ({ held }: MoveFacts) =>
    computeHitProbability(rules, position.card, category, held!, position.throwsLeft, minPoints);
  return computeProbability(other) < computeProbability(best) - PROBABILITY_EPSILON;
}

function findChanceLesson({ rules, position, best, other }: Comparison) {
  if (
    other.scored &&
    isChance(other.scored) &&
    best.restOfCard > other.restOfCard &&
    getScoringProbability(best, other.scored) < 0.5 &&
    findPlan(rules, position, best)?.category !== other.scored.id
  )
    return createLesson('SAVE_CHANCE', other.scored);
}

function findStraightLesson({ rules, position, best, other }: Comparison): Lesson | undefined {
  // Scoring a straight does not break one up: it is stopping early, or the wrong category.
  if (other.scored && isStraight(other.scored)) return;
  // A joker earns a straight's points without being one.
  if (best.scored && isStraight(best.scored) && scoreCategory(best.scored, position.dice))
    return createLesson('TAKE_STRAIGHT', best.scored);
  // A hold of the same dice and more does not break up the straight.
  if (!best.isStraightDraw || (other.isStraightDraw && isSubset(best.held!, other.held!))) return;
  const category = findTargetCategory(rules.categories.filter(isStraight), best, other);
  if (!category) return;
  const faces = scoreCategory(category, best.held!)
    ? []
    : FACES.filter((face) => scoreCategory(category, [...best.held!, face]));
  return { code: 'KEEP_STRAIGHT', category: category.id, faces };
}

function findThrowLesson({ rules, best, other }: Comparison) {
  if (best.held && other.scored) {
    if (rules.savesThrows && other.savedThrowWorth > 0) return createLesson('SPEND_THROWS');
    const isFree =
      other.points! > 0 &&
      best.turnPoints >= other.turnPoints &&
      scoreCategory(other.scored, best.held) >= other.points!;
    return isFree ? createLesson('FREE_THROW', other.scored) : createLesson('THROW_AGAIN');
  }
  if (best.scored && other.held && best.savedThrows > other.savedThrows && best.savedThrowWorth > 0)
    return createLesson('SAVE_THROWS');
}

/** Applies if the best move would lose at least half of its margin without the bonus. */
function findBonusLesson({ rules, best, other, cost }: Comparison) {
  if (!isBonusAffected(rules, best, other) || best.bonusWorth - other.bonusWorth < cost / 2) return;
  if (best.isUpperScore && best.points! > 0 && (!other.isUpperScore || isOnBonusPace(rules, best)))
    return createLesson('SCORE_UPPER', best.scored);
  if (other.isUpperScore && !isOnBonusPace(rules, other)) return createLesson('PROTECT_UPPER', other.scored);
  const heldCategories = UPPER_CATEGORIES.filter((_, index) => best.held?.includes(index + 1));
  const category = findTargetCategory(heldCategories, best, other);
  return category && !best.isStraightDraw ? createLesson('COLLECT_UPPER', category) : undefined;
}

/** Whether the same number of dice in every upper category would earn the bonus. */
function isOnBonusPace({ bonus }: Rules, { scored, points }: MoveFacts) {
  const diceCount = points! / (UPPER_CATEGORIES.findIndex(({ id }) => id === scored!.id) + 1);
  return FACES.reduce((sum, face) => sum + face * diceCount, 0) >= bonus!.threshold;
}

function findZeroLesson({ best, other }: Comparison) {
  if (!best.scored || !other.scored) return;
  if (best.points === 0) return createLesson(other.points === 0 ? 'CHEAPEST_ZERO' : 'TAKE_ZERO', best.scored);
  if (other.points === 0) return createLesson('AVOID_ZERO', other.scored);
}

function findAllAlikeLesson(comparison: Comparison) {
  const { rules, position, best, other } = comparison;
  const categories = getOpenCategories(rules, position.card).filter((category) =>
    isAllAlikeCategory(category, rules.diceCount),
  );
  if (best.points && categories.includes(best.scored!)) return createLesson('TAKE_ALL_ALIKE', best.scored);
  const isChasing = ({ largestSetSize, held }: MoveFacts) => largestSetSize >= 3 && largestSetSize === held!.length;
  const bestTarget = isChasing(best) && findTargetCategory(rules.categories, best, other);
  if (bestTarget && categories.includes(bestTarget)) return createLesson('TRY_ALL_ALIKE', bestTarget);
  const otherTarget = isChasing(other) && findTargetCategory(categories, other, best, MIN_PROBABILITY_GAIN / 2);
  if (otherTarget && isChaseUnlikely(comparison, otherTarget)) return createLesson('SKIP_ALL_ALIKE', otherTarget);
}

function findSetLesson({ rules, best, other }: Comparison) {
  if (best.scored?.pattern.kind === 'groups' && best.points && other.held) return createLesson('TAKE_SET', best.scored);
  const [face] = best.setFaces;
  if (!face || !other.held) return;
  const category = findTargetCategory(rules.categories, best, other);
  if (other.isStraightDraw && findTargetCategory(rules.categories.filter(isStraight), other, best))
    return createLesson('SET_OVER_STRAIGHT', category);
  const isSetKept = countFace(other.held, face) >= best.largestSetSize;
  if (best.setFaces.length === 2 && other.setFaces.length < 2) return createLesson('KEEP_BOTH_SETS', category);
  if (best.setFaces.length === 1 && other.setFaces.length > 1 && isSetKept)
    return createLesson('KEEP_ONE_SET', category);
  if (isSetKept) return;
  const isHigher =
    best.setFaces.length === 1 &&
    other.setFaces.length === 1 &&
    other.largestSetSize === best.largestSetSize &&
    face > other.setFaces[0]!;
  return createLesson(
    isHigher ? 'HIGHER_SET' : other.setFaces.every((otherFace) => otherFace === face) ? 'KEEP_SET' : 'BETTER_SET',
    category,
  );
}

function findGeneralLesson(comparison: Comparison): Lesson {
  const { rules, best, other, cost } = comparison;
  if (best.scored && other.scored && best.turnPoints - other.turnPoints < cost / 2)
    return createLesson('SAVE_CATEGORY', other.scored);
  if (best.scored && other.scored) return createLesson('TAKE_POINTS', best.scored);
  if (best.held && other.held) {
    const straight =
      other.isStraightDraw &&
      !best.isStraightDraw &&
      findTargetCategory(rules.categories.filter(isStraight), other, best);
    if (straight && isChaseUnlikely(comparison, straight)) return createLesson('SKIP_STRAIGHT', straight);
    const category = findTargetCategory(rules.categories, best, other);
    if (isSubset(best.held, other.held)) {
      const heldIndices = findDieIndices(other.held, best.held);
      const faces = other.held.filter((_, dieIndex) => !heldIndices.includes(dieIndex));
      const isLessLikely = category && isOtherHoldLessLikely(comparison, category);
      return { ...createLesson('RELEASE_DICE', isLessLikely ? category : undefined), faces };
    }
    if (category && !isStraight(category)) return createLesson('AIM_AT_CATEGORY', category);
    if (
      best.held.length === other.held.length &&
      sumValues(best.held) > sumValues(other.held) &&
      best.turnPoints > other.turnPoints
    )
      return createLesson('HIGHER_DICE');
  }
  return createLesson(best.turnPoints > other.turnPoints ? 'MORE_NOW' : 'MORE_LATER');
}

/** In order of precedence. */
const LESSON_FINDERS = [
  findChanceLesson,
  findStraightLesson,
  findThrowLesson,
  findBonusLesson,
  findZeroLesson,
  findAllAlikeLesson,
  findSetLesson,
];

/**
 * Explains why `best` beats `other`. With `basis` 'win', `other` must have a lower win probability; if it also loses
 * points, the lesson is the one by points.
 */
export function findLesson(rules: Rules, position: Position, best: Outlook, other: Outlook, basis: Basis): Lesson {
  const cost = getOutlookValue(best) - getOutlookValue(other);
  if (!isCostSignificant(rules, cost)) return createLesson(basis === 'win' ? 'PLAY_TO_WIN' : 'TIE');
  const comparison = { rules, position, best: getMoveFacts(rules, best), other: getMoveFacts(rules, other), cost };
  for (const findThemedLesson of LESSON_FINDERS) {
    const lesson = findThemedLesson(comparison);
    if (lesson) return lesson;
  }
  return findGeneralLesson(comparison);
}
