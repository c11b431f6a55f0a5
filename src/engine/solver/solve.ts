import { UPPER_CATEGORIES } from '../rules/categories.ts';
import { sumValues } from '../rules/dice.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';
import { createTurnPlan, EndgameTurnEvaluator } from './endgame-turn.ts';
import { LANE_COUNT } from './kernel.ts';
import { getStateSpace, type StateSpace, type TableSource, type ValueBlock, type ValueTable } from './state-space.ts';
import { getTurnEvaluator } from './turn-evaluator.ts';

const UPPER_COUNT = UPPER_CATEGORIES.length;

class ExactBlock implements ValueBlock {
  private readonly values: Float32Array;
  private readonly offsets: Int32Array;

  constructor(values: Float32Array, offsets: Int32Array) {
    this.values = values;
    this.offsets = offsets;
  }

  getValue(upper: number, savedThrows: number) {
    return this.values[this.offsets[upper]! + savedThrows]!;
  }

  setValue(upper: number, savedThrows: number, value: number) {
    this.values[this.offsets[upper]! + savedThrows] = value;
  }
}

/** Where each upper state starts within a block of `layer`. The last entry is the block's length. */
function computeBlockOffsets(states: StateSpace, layer: number, minUpperFilledCount: number) {
  const { starts } = states.upper;
  const offsets = new Int32Array(starts.at(-1)! + 1);
  for (
    let upper = starts[minUpperFilledCount]!, filledCount = minUpperFilledCount;
    upper < offsets.length - 1;
    upper++
  ) {
    if (upper === starts[filledCount + 1]) filledCount++;
    offsets[upper + 1] = offsets[upper]! + states.countSavedThrowStates(layer + filledCount);
  }
  return offsets;
}

/** Every state's value as a float: one array a layer, ordered by lower section, upper state and saved throws. */
export class ExactTable implements ValueTable {
  readonly states: StateSpace;
  /** By layer: see `computeBlockOffsets`. */
  readonly offsets: Int32Array[];
  private readonly layerValues: Float32Array[] = [];
  private readonly blocks: (ExactBlock | undefined)[];

  /** With `isOrdered`, a lower section other than 0 stores the full upper section alone, and reads any other as that. */
  constructor(states: StateSpace, isOrdered = false) {
    this.states = states;
    this.offsets = states.layers.map((_, layer) =>
      computeBlockOffsets(states, layer, isOrdered && layer > 0 ? UPPER_COUNT : 0),
    );
    this.blocks = Array.from(states.layerIndices, () => undefined);
  }

  getBlockLength(layer: number) {
    return this.offsets[layer]!.at(-1)!;
  }

  getLayerLength(layer: number) {
    return this.states.layers[layer]!.length * this.getBlockLength(layer);
  }

  countValues() {
    return sumValues(this.offsets.map((_, layer) => this.getLayerLength(layer)));
  }

  /** The caller owns the memory, so that threads can share it. */
  attachLayer(layer: number, values: Float32Array) {
    this.layerValues[layer] = values;
    for (const lower of this.states.layers[layer]!) this.blocks[lower] = undefined;
  }

  /** Attaches consecutive ranges of `values` as the layers, and returns `values`. */
  attachAllLayers(values: Float32Array = new Float32Array(this.countValues())) {
    let offset = 0;
    for (const layer of this.offsets.keys())
      this.attachLayer(layer, values.subarray(offset, (offset += this.getLayerLength(layer))));
    return values;
  }

  getBlock(lower: number) {
    return (this.blocks[lower] ??= this.createBlock(lower));
  }

  private createBlock(lower: number) {
    const layer = this.states.layerIndices[lower]!;
    const start = this.states.blockIndices[lower]! * this.getBlockLength(layer);
    return new ExactBlock(this.layerValues[layer]!.subarray(start), this.offsets[layer]!);
  }
}

/** Solves the states of one lower section with at least `minUpperFilledCount` upper categories filled. The next layer must be solved already. */
export function solveBlock(table: ExactTable, lower: number, minUpperFilledCount = 0) {
  const { states } = table;
  const { starts } = states.upper;
  const evaluator = getTurnEvaluator(states.rules);
  const block = table.getBlock(lower);
  for (let upperFilledCount = UPPER_COUNT; upperFilledCount >= minUpperFilledCount; upperFilledCount--) {
    const filledCount = states.layerIndices[lower]! + upperFilledCount;
    // A full card has a remaining value of 0, which is the table's initial value.
    if (filledCount === states.rules.categories.length) continue;
    const maxThrowCount = THROWS_PER_TURN + states.countSavedThrowStates(filledCount) - 1;
    const end = starts[upperFilledCount + 1]!;
    for (let firstUpper = starts[upperFilledCount]!; firstUpper < end; firstUpper += LANE_COUNT) {
      const laneCount = Math.min(LANE_COUNT, end - firstUpper);
      const storeValues = (throwsLeft: number) => {
        if (throwsLeft < THROWS_PER_TURN) return;
        for (let lane = 0; lane < laneCount; lane++)
          block.setValue(firstUpper + lane, throwsLeft - THROWS_PER_TURN, evaluator.getStartValue(lane));
      };
      evaluator.evaluate(table, lower, firstUpper, laneCount, maxThrowCount, storeValues, true);
    }
  }
}

/**
 * Returns a function that solves lower sections of one layer, one per lane, with the upper section full.
 * It requires upper-first order and no joker, so that a roll's points are the same in every lane.
 */
function createLayerSolver(table: ExactTable) {
  const { states } = table;
  const { rules } = states;
  const fullUpper = states.upper.states.length - 1;
  const plan = createTurnPlan(rules, Object.fromEntries(UPPER_CATEGORIES.map(({ id }) => [id, 0])));
  const evaluator = new EndgameTurnEvaluator(rules);
  const { cells, outcomeOffset } = evaluator;
  const successorValues = new Float32Array(states.lowerCategories.length * LANE_COUNT);

  const solveBatch = (batch: number[], maxThrowCount: number) => {
    // Indexed like `successorValues`. A filled category has no successor.
    const successors = states.lowerCategories.flatMap((_, index) =>
      Array.from({ length: LANE_COUNT }, (_, lane) => {
        const lower = batch[lane];
        return lower === undefined || lower & (1 << index) ? undefined : table.getBlock(lower | (1 << index));
      }),
    );
    const blocks = batch.map((lower) => table.getBlock(lower));
    const loadOutcomes = (savedThrows: number) => {
      for (let index = 0; index < successors.length; index++)
        successorValues[index] = successors[index]?.getValue(fullUpper, savedThrows) ?? -Infinity;
      let target = outcomeOffset;
      for (const { categoryIndex, points } of plan.outcomes) {
        const source = (categoryIndex - UPPER_COUNT) * LANE_COUNT;
        for (let lane = 0; lane < LANE_COUNT; lane++) cells[target++] = successorValues[source + lane]! + points;
      }
    };
    evaluator.evaluate(plan, maxThrowCount, loadOutcomes, (throwsLeft) => {
      if (throwsLeft < THROWS_PER_TURN) return;
      blocks.forEach((block, lane) =>
        block.setValue(fullUpper, throwsLeft - THROWS_PER_TURN, evaluator.getStartValue(lane)),
      );
    });
  };

  return (layer: number) => {
    const sections = states.layers[layer]!;
    const maxThrowCount = THROWS_PER_TURN + states.countSavedThrowStates(UPPER_COUNT + layer) - 1;
    for (let start = 0; start < sections.length; start += LANE_COUNT)
      solveBatch(sections.slice(start, start + LANE_COUNT), maxThrowCount);
  };
}

/**
 * Backward induction over the whole game. `onProgress` receives the completed fraction, from 0 to 1. With `isOrdered`
 * it skips the states that `rules.order` makes unreachable, whose values are then meaningless.
 */
function solveAllLayers(table: ExactTable, isOrdered: boolean, onProgress?: (fraction: number) => void) {
  const { rules, layers } = table.states;
  const values = table.attachAllLayers();
  const isForced = isOrdered && rules.order === 'forced';
  const solveLayer = isOrdered && !isForced && !rules.joker ? createLayerSolver(table) : undefined;
  const sectionsByLayer = isOrdered
    ? // The last layer then holds only full cards, whose remaining value is the initial 0.
      layers.slice(0, -1).map((sections, layer) => (isForced ? [2 ** layer - 1] : sections))
    : layers;
  const blockCount = sumValues(sectionsByLayer.map(({ length }) => length));
  let solvedCount = 0;
  for (const [layer, sections] of [...sectionsByLayer.entries()].reverse()) {
    if (solveLayer && layer > 0) solveLayer(layer);
    else for (const lower of sections) solveBlock(table, lower, isOrdered && layer > 0 ? UPPER_COUNT : 0);
    solvedCount += sections.length;
    onProgress?.(solvedCount / blockCount);
  }
  return values;
}

/** Solves every state, whether or not `rules.order` allows it. */
export function solveGame(rules: Rules): ExactTable {
  const table = new ExactTable(getStateSpace(rules));
  solveAllLayers(table, false);
  return table;
}

/** Returns the result of `solve`, or an intact copy of its result under the same `key` and build of the engine. */
export type CacheTable = (key: string, solve: () => Float32Array) => Promise<Float32Array>;

/** Solves the reachable states on this thread, unless `cacheTable` has their values. */
export async function createSolvedSource(
  rules: Rules,
  onProgress?: (fraction: number) => void,
  cacheTable?: CacheTable,
): Promise<TableSource> {
  const isOrdered = rules.order !== 'free';
  const table = new ExactTable(getStateSpace(rules), isOrdered);
  const solve = () => solveAllLayers(table, isOrdered, onProgress);
  const values: unknown = cacheTable ? await cacheTable(rules.key, solve) : solve();
  if (!(values instanceof Float32Array) || values.length !== table.countValues())
    throw new TypeError(`cacheTable("${rules.key}") must return a Float32Array of length ${table.countValues()}.`);
  table.attachAllLayers(values);
  return () => Promise.resolve(table);
}
