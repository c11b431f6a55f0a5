import { isCategoryOpen, getUpperSum, type Card, type Sheet } from '../rules/card.ts';
import { UPPER_CATEGORIES, type Category } from '../rules/categories.ts';
import { FACES, sumValues } from '../rules/dice.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';

/** An equivalence class of upper sections that have the same remaining value. */
interface UpperState {
  /** One bit for each filled category, Ones lowest. */
  filledMask: number;
  /** Points still needed for the bonus; 0 once it is earned or out of reach. */
  pointsNeeded: number;
}

interface UpperStates {
  /** Ordered by the number of filled categories. */
  states: UpperState[];
  /** The states with `n` filled categories run from `starts[n]` up to `starts[n + 1]`. */
  starts: number[];
  getIndex: (filledMask: number, upperSum: number) => number;
  steps: UpperSteps;
}

/** Every way to fill one more upper category. In typed arrays, because the solver reads all steps for each lower section. */
interface UpperSteps {
  /** The steps from state `n` run from `starts[n]` up to `starts[n + 1]`. */
  starts: Uint32Array;
  /** Which face is scored, and how many of it: see `getUpperScoreIndex`. */
  scoreIndices: Uint8Array;
  nextStates: Uint16Array;
  /** The bonus, on the steps that earn it. */
  bonusPoints: Uint16Array;
}

export const getUpperScoreIndex = ({ diceCount }: Rules, face: number, count: number) =>
  (face - 1) * (diceCount + 1) + count;

const getFaceBit = (face: number) => 1 << (face - 1);

export const countBits = (bits: number): number => (bits === 0 ? 0 : 1 + countBits(bits & (bits - 1)));

const MASK_COUNT = 2 ** FACES.length;

export const getUpperStates = memoizeByObject((rules: Rules): UpperStates => {
  const { bonus, diceCount } = rules;
  const threshold = bonus?.threshold ?? 0;
  const counts = Array.from({ length: diceCount + 1 }, (_, count) => count);

  // The reachable sums of each set of categories, ascending.
  const sumsByMask = [[0]];
  for (let bits = 1; bits < MASK_COUNT; bits++) {
    const face = 32 - Math.clz32(bits);
    const allSums = sumsByMask[bits ^ getFaceBit(face)]!.flatMap((total) =>
      counts.map((count) => total + count * face),
    );
    sumsByMask.push([...new Set(allSums)].sort((a, b) => a - b));
  }

  // Needs that the same scores satisfy are one state: with only Sixes open, needing 1 is needing 6.
  const normalizePointsNeeded = (filledMask: number, pointsNeeded: number) =>
    sumsByMask[filledMask ^ (MASK_COUNT - 1)]!.find((total) => total >= pointsNeeded) ?? 0;

  const states = sumsByMask
    .flatMap((reachableSums, filledMask) => {
      const neededValues = new Set([
        0,
        ...reachableSums.map((total) => normalizePointsNeeded(filledMask, threshold - total)),
      ]);
      return [...neededValues].sort((a, b) => a - b).map((pointsNeeded) => ({ filledMask, pointsNeeded }));
    })
    .sort((a, b) => countBits(a.filledMask) - countBits(b.filledMask));
  const indicesByKey = new Map(
    states.map(({ filledMask, pointsNeeded }, index) => [pointsNeeded * MASK_COUNT + filledMask, index]),
  );
  // Tabulated, because each pair occurs in many steps. Normalizing raises a need by less than the highest face.
  const indicesByMask = sumsByMask.map((_, filledMask) =>
    Array.from({ length: threshold + FACES.length }, (_, pointsNeeded) =>
      indicesByKey.get(normalizePointsNeeded(filledMask, pointsNeeded) * MASK_COUNT + filledMask),
    ),
  );
  const findStateIndex = (filledMask: number, pointsNeeded: number) =>
    indicesByMask[filledMask]![Math.max(0, pointsNeeded)]!;

  const stepCount = counts.length * sumValues(states.map(({ filledMask }) => FACES.length - countBits(filledMask)));
  const steps = {
    starts: new Uint32Array(states.length + 1),
    scoreIndices: new Uint8Array(stepCount),
    nextStates: new Uint16Array(stepCount),
    bonusPoints: new Uint16Array(stepCount),
  };
  let step = 0;
  states.forEach(({ filledMask, pointsNeeded }, upper) => {
    for (const face of FACES) {
      if (filledMask & getFaceBit(face)) continue;
      for (let count = 0; count <= diceCount; count++, step++) {
        steps.scoreIndices[step] = getUpperScoreIndex(rules, face, count);
        steps.nextStates[step] = findStateIndex(filledMask | getFaceBit(face), pointsNeeded - count * face);
        if (bonus && pointsNeeded > 0 && count * face >= pointsNeeded) steps.bonusPoints[step] = bonus.points;
      }
    }
    steps.starts[upper + 1] = step;
  });

  const starts = [0, ...FACES].map((n) => states.findIndex(({ filledMask }) => countBits(filledMask) === n));
  return {
    states,
    starts: [...starts, states.length],
    getIndex: (filledMask, upperSum) => findStateIndex(filledMask, threshold - upperSum),
    steps,
  };
});

/** The expected remaining points under optimal play, from the start of a turn with one lower section. */
export interface ValueBlock {
  getValue(upper: number, savedThrows: number): number;
}

export interface ValueTable {
  getBlock(lower: number): ValueBlock;
}

/** Returns a table that covers the next `turnCount` turns from `card`. */
export type TableSource = (card: Card, turnCount: number) => Promise<ValueTable>;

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
