import { memoizeByObject } from '../rules/memoize.ts';
import { isCategoryOpen, getUpperSum, type Card, type Sheet } from '../rules/card.ts';
import { UPPER_CATEGORIES, type Category } from '../rules/categories.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';
import { countBits, getUpperStates, type UpperStates } from './upper-states.ts';

/** The expected remaining points under optimal play, from the start of a turn with one lower section. */
export interface ValueBlock {
  getValue(upper: number, savedThrows: number): number;
}

export interface ValueTable {
  getBlock(lower: number): ValueBlock;
}

const computeFilledMask = (categories: readonly Category[], card: Card) =>
  categories.reduce(
    (mask, { id }, categoryIndex) => (isCategoryOpen(card, id) ? mask : mask | (1 << categoryIndex)),
    0,
  );

/**
 * The states between turns: a lower section, an upper one and the saved throws.
 * A lower section is one bit for each filled category, and one more if jokers earn their extra.
 */
export class StateSpace {
  readonly rules: Rules;
  readonly upper: UpperStates;
  readonly lowerCategories: readonly Category[];
  /** The lower sections, by their number of filled categories. */
  readonly layers: number[][];
  /** Each lower section's layer, and its index within it. */
  readonly layerIndices: number[] = [];
  readonly blockIndices: number[] = [];
  /** The index in `lowerCategories` of the category that enables jokers, or -1. */
  readonly jokerCategoryIndex: number;
  private readonly extraBit: number;

  constructor(rules: Rules) {
    this.rules = rules;
    this.upper = getUpperStates(rules);
    this.lowerCategories = rules.categories.slice(UPPER_CATEGORIES.length);
    this.jokerCategoryIndex = this.lowerCategories.findIndex(({ id }) => id === rules.joker?.category);
    this.extraBit = 1 << this.lowerCategories.length;
    this.layers = Array.from({ length: this.lowerCategories.length + 1 }, () => []);
    for (let filledMask = 0; filledMask < this.extraBit; filledMask++) {
      const layer = countBits(filledMask);
      const isJokerCategoryFilled = this.jokerCategoryIndex >= 0 && filledMask & (1 << this.jokerCategoryIndex);
      for (const lower of isJokerCategoryFilled ? [filledMask, filledMask | this.extraBit] : [filledMask]) {
        this.layerIndices[lower] = layer;
        this.blockIndices[lower] = this.layers[layer]!.push(lower) - 1;
      }
    }
  }

  /** The number of possible saved-throw counts with `filledCount` categories filled. */
  countSavedThrowStates(filledCount: number) {
    return this.rules.savesThrows ? THROWS_PER_TURN * filledCount + 1 : 1;
  }

  getFilledMask(lower: number) {
    return lower & (this.extraBit - 1);
  }

  getNextLowerState(lower: number, categoryIndex: number, points: number) {
    return lower | (1 << categoryIndex) | (categoryIndex === this.jokerCategoryIndex && points > 0 ? this.extraBit : 0);
  }

  getLowerState(card: Card) {
    const earnsExtra = this.rules.joker && card[this.rules.joker.category];
    return computeFilledMask(this.lowerCategories, card) | (earnsExtra ? this.extraBit : 0);
  }

  /** Pass `Infinity` as the upper sum for the same categories with no bonus left to play for. */
  getUpperState(sheet: Sheet, upperSum = getUpperSum(sheet)) {
    return this.upper.getIndex(computeFilledMask(UPPER_CATEGORIES, sheet.card), upperSum);
  }

  /** A card with the lower section `lower` and an empty upper section. Its points say only whether jokers earn their extra. */
  createCard(lower: number) {
    const filledMask = this.getFilledMask(lower) << UPPER_CATEGORIES.length;
    const points = lower & this.extraBit ? 1 : 0;
    // Open categories get a key too, which keeps property access monomorphic.
    const card: Record<string, number | undefined> = {};
    this.rules.categories.forEach(
      ({ id }, categoryIndex) => (card[id] = filledMask & (1 << categoryIndex) ? points : undefined),
    );
    return card;
  }
}

export const getStateSpace = memoizeByObject((rules: Rules) => new StateSpace(rules));
