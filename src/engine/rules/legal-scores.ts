import { isCategoryOpen, getOpenCategories, type Card } from './card.ts';
import { CHANCE, isUpperCategory, UPPER_CATEGORIES, type Category, type CategoryId } from './categories.ts';
import { isAllAlike, enumerateRolls, FACES, type Dice } from './dice.ts';
import { memoizeByObject } from './memoize.ts';
import { getCategory, type Rules } from './rules.ts';
import { scoreCategory } from './scoring.ts';

/** A legal category for a roll, and the points that it scores there. */
export interface Preview {
  category: CategoryId;
  points: number;
}

export interface PossibleScore {
  points: number;
  /** A joker's extra points. */
  extra: number;
}

const isJokerEnabled = (rules: Rules, card: Card) =>
  rules.joker !== undefined && !isCategoryOpen(card, rules.joker.category);

export const isJoker = (rules: Rules, card: Card, dice: Dice) =>
  dice.length > 0 && isJokerEnabled(rules, card) && isAllAlike(dice);

/** The points that a roll earns beside what it writes on the card. */
export const getJokerExtra = (rules: Rules, card: Card, dice: Dice) =>
  rules.joker && isJoker(rules, card, dice) && card[rules.joker.category] ? rules.joker.extra : 0;

/** The open categories that `rules.order` allows, whatever the roll. */
export function getCategoriesInOrder(rules: Rules, card: Card): Category[] {
  const categories = getOpenCategories(rules, card);
  if (rules.order === 'free') return categories;
  if (rules.order === 'forced') return categories.slice(0, 1);
  return categories.some(isUpperCategory) ? categories.filter(isUpperCategory) : categories;
}

/**
 * The only definition of legality, for the game and the solver: every legal category for `dice`, in card order.
 * With no dice, those of an unthrown turn.
 */
export function getLegalCategories(rules: Rules, card: Card, dice: Dice): Category[] {
  if (dice.length === 0 && !rules.savesThrows) return [];
  const categories = getCategoriesInOrder(rules, card);
  if (!rules.joker?.forced || !isJoker(rules, card, dice)) return categories;
  const matchingCategory = UPPER_CATEGORIES[dice[0]! - 1]!;
  if (categories.includes(matchingCategory)) return [matchingCategory];
  const lowerCategories = categories.filter((category) => !isUpperCategory(category));
  return lowerCategories.length > 0 ? lowerCategories : categories;
}

function computePoints(rules: Rules, card: Card, dice: Dice, category: Category) {
  const { payout } = category;
  if (typeof payout !== 'number' || !isJoker(rules, card, dice)) return scoreCategory(category, dice);
  // A joker earns fixed points only once its own upper category is filled.
  return isCategoryOpen(card, UPPER_CATEGORIES[dice[0]! - 1]!.id) ? scoreCategory(category, dice) : payout;
}

/** Every legal category for `dice`, with its points. */
export const getLegalScores = (rules: Rules, card: Card, dice: Dice): Preview[] =>
  getLegalCategories(rules, card, dice).map((category) => ({
    category: category.id,
    points: computePoints(rules, card, dice, category),
  }));

/** The score of `dice` in the category `id`, or undefined if that category is illegal. */
export function findLegalScore(rules: Rules, card: Card, dice: Dice, id: CategoryId): PossibleScore | undefined {
  const category = getLegalCategories(rules, card, dice).find((legalCategory) => legalCategory.id === id);
  return category && { points: computePoints(rules, card, dice, category), extra: getJokerExtra(rules, card, dice) };
}

/** "Most points now". In a tie Chance loses to anything, and otherwise the category lower on the card wins. */
export function findHighestScore(rules: Rules, previews: readonly Preview[]): Preview | undefined {
  const getBaseCategory = ({ category }: Preview) => getCategory(rules, category)?.repeats ?? category;
  let best: Preview | undefined;
  for (const preview of previews) {
    const winsTie = best && preview.category !== CHANCE.id && getBaseCategory(preview) !== getBaseCategory(best);
    if (!best || preview.points > best.points || (preview.points === best.points && winsTie)) best = preview;
  }
  return best;
}

/** For each category, one roll per possible score, plus every all-alike roll, since those may be jokers. */
const getSampleRolls = memoizeByObject((rules: Rules) => {
  const mixedRolls = enumerateRolls(rules.diceCount).filter((roll) => !isAllAlike(roll));
  const allAlikeRolls = FACES.map((face): Dice => Array<number>(rules.diceCount).fill(face));
  const emptyRoll: Dice = [];
  return new Map(
    rules.categories.map((category) => {
      const rollsByPoints = new Map(mixedRolls.map((roll) => [scoreCategory(category, roll), roll]));
      return [category.id, [...rollsByPoints.values(), ...allAlikeRolls, emptyRoll]];
    }),
  );
});

/** Every score that an open category can take on this card, lowest first. None while the order excludes it. */
export function getPossibleScores(rules: Rules, card: Card, id: CategoryId): PossibleScore[] {
  const scores = new Map<string, PossibleScore>();
  for (const roll of getSampleRolls(rules).get(id) ?? []) {
    const score = findLegalScore(rules, card, roll, id);
    if (score) scores.set(`${score.points}+${score.extra}`, score);
  }
  return [...scores.values()].sort((a, b) => a.extra - b.extra || a.points - b.points);
}

/** The points that each category can hold. A joker writes nothing that a plain roll cannot. */
export const getPossiblePoints = memoizeByObject((rules: Rules) => {
  const freeRules: Rules = rules.order === 'free' ? rules : { ...rules, order: 'free' };
  return new Map(
    rules.categories.map(({ id }) => [id, getPossibleScores(freeRules, {}, id).map((score) => score.points)]),
  );
});

export const isSameScore = (a: PossibleScore | undefined, b: PossibleScore) =>
  a?.points === b.points && a.extra === b.extra;
