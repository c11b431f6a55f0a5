import {
  computeTotals,
  countOpenCategories,
  getOpenCategories,
  isCategoryOpen,
  type Card,
  type Sheet,
} from '../rules/card.ts';
import { isUpperCategory } from '../rules/categories.ts';
import { sumValues } from '../rules/dice.ts';
import { getLegalCategories } from '../rules/legal-scores.ts';
import type { Rules } from '../rules/rules.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import { getRollPoints } from '../solver/endgame-turn.ts';
import { getDiceSets } from '../solver/kernel.ts';

/** The lowest and highest final score that any dice and any legal play can reach. */
export interface ScoreBounds {
  min: number;
  max: number;
}

/** The lowest and highest points of each category. */
const getPointBounds = memoizeByObject((rules: Rules) => {
  return new Map(
    rules.categories.map((category, index) => {
      const points = getRollPoints(rules)[index]!;
      return [category, { min: rules.savesThrows ? 0 : Math.min(...points), max: Math.max(...points) }];
    }),
  );
});

/** The most turns that can still earn a joker's extra: those after the earliest legal score in its category. */
export function countJokerTurns(rules: Rules, card: Card): number {
  const { joker } = rules;
  if (!joker) return 0;
  if (!isCategoryOpen(card, joker.category)) return card[joker.category] ? countOpenCategories(rules, card) : 0;
  const legalCategories = getLegalCategories(rules, card, getDiceSets(rules).sets.at(-1)!);
  const { id } = legalCategories.find((category) => category.id === joker.category) ?? legalCategories[0]!;
  return countJokerTurns(rules, { ...card, [id]: 1 });
}

export function computeScoreBounds(rules: Rules, sheet: Sheet): ScoreBounds {
  const { total, upper, bonus } = computeTotals(rules, sheet);
  const openCategories = getOpenCategories(rules, sheet.card);
  const sumBounds = (bound: keyof ScoreBounds, categories = openCategories) =>
    sumValues(categories.map((category) => getPointBounds(rules).get(category)![bound]));
  const maxUpperSum = upper + sumBounds('max', openCategories.filter(isUpperCategory));
  const maxBonus = rules.bonus && maxUpperSum >= rules.bonus.threshold ? rules.bonus.points : 0;
  const maxExtra = countJokerTurns(rules, sheet.card) * (rules.joker?.extra ?? 0);
  return { min: total + sumBounds('min'), max: total - bonus + sumBounds('max') + maxBonus + maxExtra };
}

/** The bounds of the points that are still to be scored. */
export function computeRemainingBounds(rules: Rules, sheet: Sheet): ScoreBounds {
  const { total } = computeTotals(rules, sheet);
  const { min, max } = computeScoreBounds(rules, sheet);
  return { min: min - total, max: max - total };
}

/** Whether the share of the win of `player` is the same for all final scores within `bounds`. */
export function isShareCertain(bounds: readonly ScoreBounds[], player: number) {
  const { min, max } = bounds[player]!;
  const others = bounds.toSpliced(player, 1);
  const isTied = (other: ScoreBounds) => min === max && other.min === min && other.max === max;
  return others.some((other) => other.min > max) || others.every((other) => other.max < min || isTied(other));
}
