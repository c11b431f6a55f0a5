import { enumerateRolls, FACES, type Dice } from '../rules/dice.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import type { Rules } from '../rules/rules.ts';
import bytes from './kernel.generated.ts';

/** Every set of 0 to N dice, numbered from the empty set up. The sets before `firstRollIndex` are the holds. */
interface DiceSets {
  sets: Dice[];
  firstRollIndex: number;
  getIndex: (dice: Dice) => number;
  /** For each hold, the six sets with one die more. */
  supersets: number[][];
  /** For each set, the distinct sets with one die fewer. */
  subsets: number[][];
}

const getDiceKey = (dice: Dice) => dice.reduce((key, face) => key + 8 ** (face - 1), 0);

const countDistinctFaces = (dice: Dice) => new Set(dice).size;

export const getDiceSets = memoizeByObject(({ diceCount }: Rules): DiceSets => {
  // Sorting by distinct face count makes the kernel's branches predictable.
  const sets = Array.from({ length: diceCount + 1 }, (_, size) =>
    enumerateRolls(size).sort((a, b) => countDistinctFaces(a) - countDistinctFaces(b)),
  ).flat();
  const indicesByKey = new Map(sets.map((set, index) => [getDiceKey(set), index]));
  const getIndex = (dice: Dice) => indicesByKey.get(getDiceKey(dice))!;
  const firstRollIndex = sets.findIndex((set) => set.length === diceCount);
  return {
    sets,
    firstRollIndex,
    getIndex,
    supersets: sets.slice(0, firstRollIndex).map((hold) => FACES.map((face) => getIndex([...hold, face]))),
    subsets: sets.map((set) => [...new Set(set.map((_, dieIndex) => getIndex(set.toSpliced(dieIndex, 1))))]),
  };
});

/** The number of states that the kernel evaluates in parallel. */
export const LANE_COUNT = 16;

/** Rows after the dice sets. Above the distinct scores of an empty card, with and without a joker's extra. */
const SCORING_ROW_COUNT = 512;
const PAGE_COUNT = 3;

/** See kernel.as.ts for the program format of each operation. */
type Operation = 'computeMeans' | 'computeMaxima' | 'computeSums' | 'computeMeanOfMaxima' | 'gatherCells';

/** A program's range in memory, in bytes. */
interface Program {
  start: number;
  end: number;
}

const getThrowPrograms = memoizeByObject((rules: Rules) => {
  const { sets, supersets, subsets, firstRollIndex } = getDiceSets(rules);
  const permutationCounts = sets.map((_, set): number => (set === 0 ? 1 : 0));
  supersets.forEach((rows, hold) => rows.forEach((row) => (permutationCounts[row]! += permutationCounts[hold]!)));
  // The best hold within a set is itself, or the best within a set with one die fewer.
  const maxima = subsets.map((rows, set) => [set, rows.length + 1, set, ...rows]);
  return {
    // A hold is worth the mean of the six sets with one die more, so the largest holds come first.
    holdMeans: supersets
      .map((rows, hold) => [hold, ...rows])
      .reverse()
      .flat(),
    holdMaxima: maxima.slice(1, firstRollIndex).flat(),
    rollMaxima: maxima.slice(firstRollIndex).flat(),
    firstThrowMean: maxima
      .map((step, set) => step.with(0, permutationCounts[set]!))
      .slice(firstRollIndex)
      .flat(),
  };
});

/**
 * Backward induction over one turn, in `LANE_COUNT` lanes. Its rows are the dice sets, then `zeroRow`, then those that
 * the caller fills with the values of ending the turn.
 */
export class TurnKernel {
  /** Lane `l` of row `r` is at `r * LANE_COUNT + l`. */
  readonly cells: Float32Array;
  /** The value of the best legal category to score 0 in. */
  readonly zeroRow: number;
  private readonly savesThrows: boolean;
  private readonly words: Uint16Array;
  private readonly operations: Record<Operation, (start: number, end: number, target?: number) => void>;
  private readonly holdMeans: Program;
  private readonly holdMaxima: Program;
  private readonly rollMaxima: Program;
  private readonly firstThrowMean: Program;
  /** The scoring programs are last in memory, so that they can be replaced. */
  private outcomeSums: Program = { start: 0, end: 0 };
  private bestOutcomes: Program = { start: 0, end: 0 };

  constructor(rules: Rules) {
    const memory = new WebAssembly.Memory({ initial: PAGE_COUNT, maximum: PAGE_COUNT });
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } });
    this.operations = instance.exports as TurnKernel['operations'];
    this.zeroRow = getDiceSets(rules).sets.length;
    this.cells = new Float32Array(memory.buffer, 0, (this.zeroRow + 1 + SCORING_ROW_COUNT) * LANE_COUNT);
    this.words = new Uint16Array(memory.buffer);
    this.savesThrows = rules.savesThrows ?? false;
    const { holdMeans, holdMaxima, rollMaxima, firstThrowMean } = getThrowPrograms(rules);
    this.holdMeans = this.writeProgram(this.cells.byteLength, holdMeans);
    this.holdMaxima = this.writeProgram(this.holdMeans.end, holdMaxima);
    this.rollMaxima = this.writeProgram(this.holdMaxima.end, rollMaxima);
    this.firstThrowMean = this.writeProgram(this.rollMaxima.end, firstThrowMean);
  }

  /** `bestOutcomes` is a program of maxima that sets `zeroRow` and each roll. The sums of `outcomeSums` precede it. */
  protected setScoringPrograms(bestOutcomes: ArrayLike<number>, outcomeSums: ArrayLike<number> = []) {
    this.bestOutcomes = this.writeProgram(this.firstThrowMean.end, bestOutcomes);
    this.outcomeSums = this.writeProgram(this.bestOutcomes.end, outcomeSums);
  }

  /** Copies the cells at the indices `sources` to consecutive cells from row `firstRow` on. */
  protected gatherCells(sources: Uint16Array, firstRow: number) {
    const { start, end } = this.writeProgram(this.outcomeSums.end, sources);
    this.operations.gatherCells(start, end, firstRow * LANE_COUNT * Float32Array.BYTES_PER_ELEMENT);
  }

  /**
   * `loadRows` fills the caller's rows for a turn that ends with `savedThrows`. `onThrowCount` is called for 1 to
   * `maxThrowCount` throws left, while the getters refer to that count. With `isStartOnly`, which needs
   * a `maxThrowCount` of at least 2, the last count skips the holds and has only its `getStartValue`.
   */
  protected sweep(
    maxThrowCount: number,
    loadRows: (savedThrows: number) => void,
    onThrowCount?: (throwsLeft: number) => void,
    isStartOnly = false,
  ) {
    for (let throwsLeft = 0; throwsLeft <= maxThrowCount; throwsLeft++) {
      if (throwsLeft > 1) this.runProgram('computeMaxima', this.holdMaxima);
      if (isStartOnly && throwsLeft === maxThrowCount) this.runProgram('computeMeanOfMaxima', this.firstThrowMean);
      else {
        if (throwsLeft > 1) this.runProgram('computeMaxima', this.rollMaxima);
        if (throwsLeft > 0) this.runProgram('computeMeans', this.holdMeans);
      }
      if (throwsLeft === 0 || this.savesThrows) {
        loadRows(throwsLeft);
        this.runProgram('computeSums', this.outcomeSums);
        this.runProgram('computeMaxima', this.bestOutcomes);
      }
      if (throwsLeft > 0) onThrowCount?.(throwsLeft);
    }
  }

  /** The value of holding a set of dice and throwing the rest. Set 0 holds nothing. */
  getHoldValue(hold: number, lane: number) {
    return this.cells[hold * LANE_COUNT + lane]!;
  }

  /** The value before the first throw: the better of throwing and, where that is legal, ending the turn unthrown. */
  getStartValue(lane: number) {
    const { cells } = this;
    return this.savesThrows ? Math.max(cells[lane]!, cells[this.zeroRow * LANE_COUNT + lane]!) : cells[lane]!;
  }

  private runProgram(operation: Operation, { start, end }: Program) {
    this.operations[operation](start, end);
  }

  private writeProgram(start: number, words: ArrayLike<number>): Program {
    this.words.set(words, start / 2);
    return { start, end: start + words.length * 2 };
  }
}
