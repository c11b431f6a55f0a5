import { CHANCE, isUpperCategory, UPPER_CATEGORIES, type Category, type CategoryId } from './categories.ts';
import { isCategoryOpen, getOpenCategories, type Card } from './card.ts';
import { isAllAlike, type Dice } from './dice.ts';
import { getCategory, type Rules } from './rules.ts';
import { scoreCategory } from './scoring.ts';

/** A legal category for a roll, and the points that it scores there. */
export interface Preview {
  category: CategoryId;
  points: number;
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

/** Every legal category for `dice`, with its points. */
export function getLegalScores(rules: Rules, card: Card, dice: Dice): Preview[] {
  // A joker earns fixed points only once its own upper category is filled.
  const isWild = isJoker(rules, card, dice) && !isCategoryOpen(card, UPPER_CATEGORIES[dice[0]! - 1]!.id);
  return getLegalCategories(rules, card, dice).map((category) => ({
    category: category.id,
    points: isWild && typeof category.payout === 'number' ? category.payout : scoreCategory(category, dice),
  }));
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
