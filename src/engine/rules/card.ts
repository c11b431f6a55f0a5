import { UPPER_CATEGORIES, type Category, type CategoryId } from './categories.ts';
import { FACES, sumValues } from './dice.ts';
import type { Rules } from './rules.ts';

/** The filled categories and their points. `null` marks one that is used, with unknown points. */
export type Card = Readonly<Partial<Record<CategoryId, number | null>>>;

/** A card with the totals that its categories do not determine. */
export interface Sheet {
  card: Card;
  /** Points from jokers, which no category shows. */
  extraBonus?: number;
  /** Needed where an upper category holds `null`. */
  upperSum?: number;
}

export const isCategoryOpen = (card: Card, id: CategoryId) => card[id] === undefined;

export function getOpenCategories({ categories }: Rules, card: Card) {
  // The solver calls this for every card, and `filter` has no fast path for a frozen array.
  const openCategories: Category[] = [];
  for (let index = 0; index < categories.length; index++) {
    const category = categories[index]!;
    if (isCategoryOpen(card, category.id)) openCategories.push(category);
  }
  return openCategories;
}

export const countOpenCategories = (rules: Rules, card: Card) => getOpenCategories(rules, card).length;

export const countFilledCategories = (rules: Rules, card: Card) =>
  rules.categories.length - countOpenCategories(rules, card);

/** An indexed loop, because the coach calls this for every outcome of a turn. */
function sumPoints(card: Card, categories: readonly Category[], startIndex = 0) {
  let sum = 0;
  for (let index = startIndex; index < categories.length; index++) sum += card[categories[index]!.id] ?? 0;
  return sum;
}

export const getUpperSum = ({ card, upperSum }: Sheet) => upperSum ?? sumPoints(card, UPPER_CATEGORIES);

/** The sheet once a category is filled. */
export function addScore({ card, extraBonus = 0, upperSum }: Sheet, id: CategoryId, points: number, extra: number) {
  const changesUpperSum = upperSum !== undefined && UPPER_CATEGORIES.some((category) => category.id === id);
  return {
    card: { ...card, [id]: points } as Card,
    extraBonus: extraBonus + extra,
    upperSum: changesUpperSum ? upperSum + points : upperSum,
  };
}

export interface Totals {
  upper: number;
  lower: number;
  bonus: number;
  extra: number;
  total: number;
  /** The total as players see it during the game, which leaves out a hidden bonus. */
  running: number;
}

export function computeTotals(rules: Rules, sheet: Sheet): Totals {
  const upper = getUpperSum(sheet);
  const lower = sumPoints(sheet.card, rules.categories, UPPER_CATEGORIES.length);
  const bonus = rules.bonus && upper >= rules.bonus.threshold ? rules.bonus.points : 0;
  const extra = sheet.extraBonus ?? 0;
  const total = upper + lower + bonus + extra;
  return { upper, lower, bonus, extra, total, running: rules.bonus?.hidden ? total - bonus : total };
}

/** `pace` is the upper sum minus the filled categories' share of `threshold`, which is proportional to their faces. */
export function computeBonusProgress(sheet: Sheet, threshold: number, diceCount: number) {
  const upper = getUpperSum(sheet);
  const openFaceSum = sumValues(FACES.filter((face) => isCategoryOpen(sheet.card, UPPER_CATEGORIES[face - 1]!.id)));
  const filledShare = 1 - openFaceSum / sumValues(FACES);
  return {
    upper,
    pace: upper - Math.round(threshold * filledShare),
    isStarted: filledShare > 0,
    isEarned: upper >= threshold,
    isMissed: upper + openFaceSum * diceCount < threshold,
  };
}
