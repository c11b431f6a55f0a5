import { isAllAlikeCategory } from '../rules/categories.ts';
import type { Rules } from '../rules/rules.ts';

/** Sums over finished cards of one variant. */
export interface CardTotals {
  gameCount: number;
  bonusCount: number;
  /** The number of cards with points in an all-alike category. */
  allAlikeCount: number;
  /** In card order. */
  categorySums: number[];
}

export const createCardTotals = (rules: Rules): CardTotals => ({
  gameCount: 0,
  bonusCount: 0,
  allAlikeCount: 0,
  categorySums: rules.categories.map(() => 0),
});

/** Returns `totals` with `cards` added. Each card's `points` are in card order. */
export function addCards(
  rules: Rules,
  totals: CardTotals,
  cards: readonly { points: readonly number[]; hasBonus?: boolean }[],
): CardTotals {
  const allAlikeIndices = rules.categories.flatMap((category, index) =>
    isAllAlikeCategory(category, rules.diceCount) ? index : [],
  );
  return {
    gameCount: totals.gameCount + cards.length,
    bonusCount: totals.bonusCount + cards.filter(({ hasBonus }) => hasBonus).length,
    allAlikeCount:
      totals.allAlikeCount + cards.filter(({ points }) => allAlikeIndices.some((index) => points[index]! > 0)).length,
    categorySums: totals.categorySums.map((sum, index) =>
      cards.reduce((total, { points }) => total + points[index]!, sum),
    ),
  };
}
