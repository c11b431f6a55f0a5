import { UPPER_CATEGORIES, type CategoryId } from '../rules/categories.ts';
import { isAllAlike, FACES, type Dice } from '../rules/dice.ts';
import { getJokerExtra, getLegalCategories, getLegalScores, isJoker } from '../rules/legal-scores.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import type { Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { getDiceSets, LANE_COUNT, TurnKernel } from './kernel.ts';
import { getStateSpace, getUpperScoreIndex, type StateSpace, type ValueTable } from './state-space.ts';

/** Scoring `points` in a category. Kernel row `row` holds them plus the value of the successor state. */
interface Outcome {
  categoryIndex: number;
  points: number;
  row: number;
}

/** What `getLegalCategories` allows on one card, in kernel rows. */
interface CardLegality {
  /** The rows of the open categories that are illegal for a roll that is not a joker. */
  illegalRows: number[];
  /** Triples of a joker's row, a successor's row and the points scored. */
  jokerTransitions: number[];
}

/** The upper states in the lanes. Their steps share most successors, so each is read once and the kernel copies it. */
interface Batch {
  /** Pairs of a distinct successor state and the bonus earned on the way to it. */
  successors: Uint16Array;
  /** For each cell of the upper rows, the index of the staging cell that holds its value. */
  sources: Uint16Array;
}

/**
 * Backward induction over one turn, for up to `LANE_COUNT` consecutive upper states in parallel.
 * `getLegalCategories` alone decides legality. It is sampled for each card with each joker and with one other roll, so all
 * rolls that are not jokers, and an unthrown turn, must have the same legal categories.
 */
export class TurnEvaluator extends TurnKernel {
  private readonly states: StateSpace;
  private readonly firstUpperRow: number;
  private readonly firstLowerRow: number;
  /** The successor in which jokers earn their extra. */
  private readonly extraEnabledRow: number;
  private readonly firstJokerRow: number;
  /** This cell holds −∞, and those after it the values of a batch's successors. */
  private readonly firstStagingCell: number;
  private readonly batches = new Map<number, Batch>();
  private readonly categoryIndices: Map<CategoryId, number>;
  private readonly rowsByCategory: number[][];
  private readonly rolls: { row: number; dice: Dice; outcomes: Outcome[] }[];
  private readonly outcomes: Outcome[];
  private readonly allAlikeRolls: Dice[];
  private readonly nonJokerRoll: Dice;
  private readonly program: Uint16Array;
  private lower = -1;
  /** The card of `lower` and `upperMask`. Updated in place, which is far cheaper than one card per mask. */
  private card: Record<string, number | undefined> = {};
  private upperMask = 0;
  private jokerRolls: Dice[] = [];
  /** For the current lower section, by the mask of filled upper categories. */
  private legalityCache: CardLegality[] = [];

  constructor(rules: Rules) {
    super(rules);
    const states = getStateSpace(rules);
    const { sets, firstRollIndex } = getDiceSets(rules);
    const rolls = sets.slice(firstRollIndex);
    this.states = states;
    this.firstUpperRow = this.zeroRow + 1;
    this.firstLowerRow = this.firstUpperRow + UPPER_CATEGORIES.length * (rules.diceCount + 1);
    this.extraEnabledRow = this.firstLowerRow + states.lowerCategories.length;
    this.firstJokerRow = this.extraEnabledRow + 1;
    this.categoryIndices = new Map(rules.categories.map(({ id }, index) => [id, index]));
    this.allAlikeRolls = rolls.filter(isAllAlike);
    // The last roll has no equal dice.
    this.nonJokerRoll = rolls.at(-1)!;
    const firstOutcomeRow = this.firstJokerRow + FACES.length;
    const outcomesByKey = new Map<number, Outcome>();
    this.rolls = rolls.map((dice, rollIndex) => {
      const outcomes: Outcome[] = [];
      rules.categories.forEach((category, categoryIndex) => {
        const points = scoreCategory(category, dice);
        // More points in one category are never worse, so `zeroRow` replaces every outcome with 0 points.
        if (points === 0) return;
        const key = points * rules.categories.length + categoryIndex;
        if (!outcomesByKey.has(key))
          outcomesByKey.set(key, { categoryIndex, points, row: firstOutcomeRow + outcomesByKey.size });
        outcomes.push(outcomesByKey.get(key)!);
      });
      return { row: firstRollIndex + rollIndex, dice, outcomes };
    });
    this.outcomes = [...outcomesByKey.values()];
    this.firstStagingCell = (firstOutcomeRow + this.outcomes.length) * LANE_COUNT;
    this.cells[this.firstStagingCell] = -Infinity;
    // One step per roll and one for `zeroRow`, each with a target, a count, `zeroRow` and a row per category.
    this.program = new Uint16Array((rolls.length + 1) * (rules.categories.length + 3));
    this.rowsByCategory = rules.categories.map((_, index) => {
      const scores = this.outcomes.flatMap(({ categoryIndex, points }) => (categoryIndex === index ? points : []));
      return [...new Set([0, ...scores].map((points) => this.getSuccessorRow(index, points)))];
    });
  }

  /** See `sweep` for the last three parameters. */
  evaluate(
    table: ValueTable,
    lower: number,
    firstUpper: number,
    laneCount: number,
    maxThrowCount: number,
    onThrowCount: (throwsLeft: number) => void,
    isStartOnly = false,
  ) {
    if (lower !== this.lower) this.selectLowerState(lower);
    const batchKey = firstUpper * LANE_COUNT + laneCount;
    let batch = this.batches.get(batchKey);
    if (!batch) this.batches.set(batchKey, (batch = this.createBatch(firstUpper, laneCount)));
    const loadRows = (savedThrows: number) => {
      this.loadUpperRows(table, batch, savedThrows);
      this.loadLowerRows(table, firstUpper, laneCount, savedThrows);
      this.applyLegality(firstUpper, laneCount);
    };
    this.sweep(maxThrowCount, loadRows, onThrowCount, isStartOnly);
  }

  /** Makes `lower` current, and writes the programs that maximize over each roll's outcomes. */
  private selectLowerState(lower: number) {
    const { states } = this;
    const { rules } = states;
    // Legality does not depend on whether jokers earn their extra, so those two states share the cache.
    if (states.getFilledMask(lower) !== states.getFilledMask(this.lower)) this.legalityCache = [];
    this.lower = lower;
    const card = states.createCard(lower);
    this.card = card;
    this.upperMask = 0;
    this.jokerRolls = this.allAlikeRolls.filter((dice) => isJoker(rules, card, dice));

    // A filled category has no successor state.
    const filledMask = lower << UPPER_CATEGORIES.length;
    const zeroRows = rules.categories.flatMap((_, index) =>
      filledMask & (1 << index) ? [] : this.getSuccessorRow(index, 0),
    );
    const sums: number[] = [];
    for (const { categoryIndex, points, row } of this.outcomes) {
      if (!(filledMask & (1 << categoryIndex))) sums.push(row, this.getSuccessorRow(categoryIndex, points), points);
    }
    for (const dice of this.jokerRolls)
      sums.push(this.getJokerRow(dice), this.getJokerRow(dice), getJokerExtra(rules, card, dice));

    const { program } = this;
    program.set([this.zeroRow, zeroRows.length, ...zeroRows]);
    let length = 2 + zeroRows.length;
    for (const { row, dice, outcomes } of this.rolls) {
      program[length] = row;
      const start = (length += 2);
      if (this.jokerRolls.includes(dice)) program[length++] = this.getJokerRow(dice);
      else {
        program[length++] = this.zeroRow;
        for (const outcome of outcomes)
          if (!(filledMask & (1 << outcome.categoryIndex))) program[length++] = outcome.row;
      }
      program[start - 1] = length - start;
    }
    this.setScoringPrograms(program.subarray(0, length), sums);
  }

  private createBatch(firstUpper: number, laneCount: number): Batch {
    const { starts, scoreIndices, nextStates, bonusPoints } = this.states.upper.steps;
    const successors: number[] = [];
    const sources = new Uint16Array((this.firstLowerRow - this.firstUpperRow) * LANE_COUNT).fill(this.firstStagingCell);
    const cellsByKey = new Map<number, number>();
    for (let lane = 0; lane < laneCount; lane++) {
      for (let step = starts[firstUpper + lane]!; step < starts[firstUpper + lane + 1]!; step++) {
        const key = nextStates[step]! * 2 + Math.sign(bonusPoints[step]!);
        if (!cellsByKey.has(key))
          cellsByKey.set(key, this.firstStagingCell + successors.push(nextStates[step]!, bonusPoints[step]!) / 2);
        sources[scoreIndices[step]! * LANE_COUNT + lane] = cellsByKey.get(key)!;
      }
    }
    return { successors: new Uint16Array(successors), sources };
  }

  private loadUpperRows(table: ValueTable, { successors, sources }: Batch, savedThrows: number) {
    const { cells } = this;
    const block = table.getBlock(this.lower);
    for (let index = 0, cell = this.firstStagingCell; index < successors.length; index += 2)
      cells[++cell] = block.getValue(successors[index]!, savedThrows) + successors[index + 1]!;
    this.gatherCells(sources, this.firstUpperRow);
  }

  private loadLowerRows(table: ValueTable, firstUpper: number, laneCount: number, savedThrows: number) {
    const { cells, states, lower } = this;
    for (let index = 0; index < states.lowerCategories.length; index++) {
      if (lower & (1 << index)) continue;
      // Only the joker's category has two successors: with 0 points, and with more.
      for (let points = index === states.jokerCategoryIndex ? 1 : 0; points >= 0; points--) {
        const block = table.getBlock(states.getNextLowerState(lower, index, points));
        const offset = this.getSuccessorRow(UPPER_CATEGORIES.length + index, points) * LANE_COUNT;
        for (let lane = 0; lane < laneCount; lane++)
          cells[offset + lane] = block.getValue(firstUpper + lane, savedThrows);
      }
    }
  }

  /** Legality depends on the upper section, which differs between lanes, so the kernel program cannot encode it. */
  private applyLegality(firstUpper: number, laneCount: number) {
    const { cells } = this;
    const upperStates = this.states.upper.states;
    if (this.jokerRolls.length > 0)
      cells.fill(-Infinity, this.firstJokerRow * LANE_COUNT, (this.firstJokerRow + FACES.length) * LANE_COUNT);
    for (let lane = 0; lane < laneCount; lane++) {
      const { filledMask } = upperStates[firstUpper + lane]!;
      const { illegalRows, jokerTransitions } = (this.legalityCache[filledMask] ??= this.computeLegality(filledMask));
      // Jokers come first, because they may use a row that is illegal for other rolls.
      for (let index = 0; index < jokerTransitions.length; index += 3) {
        const target = jokerTransitions[index]! * LANE_COUNT + lane;
        const value = cells[jokerTransitions[index + 1]! * LANE_COUNT + lane]! + jokerTransitions[index + 2]!;
        if (value > cells[target]!) cells[target] = value;
      }
      for (let index = 0; index < illegalRows.length; index++)
        cells[illegalRows[index]! * LANE_COUNT + lane] = -Infinity;
    }
  }

  private computeLegality(upperMask: number): CardLegality {
    const { card } = this;
    const { rules } = this.states;
    for (let index = 0; index < UPPER_CATEGORIES.length; index++) {
      if ((upperMask ^ this.upperMask) & (1 << index))
        card[UPPER_CATEGORIES[index]!.id] = upperMask & (1 << index) ? 0 : undefined;
    }
    this.upperMask = upperMask;

    const filledMask = (this.lower << UPPER_CATEGORIES.length) | upperMask;
    const legalCategories = getLegalCategories(rules, card, this.nonJokerRoll);
    const illegalRows: number[] = [];
    // Both lists are in card order.
    for (let index = 0, legalIndex = 0; index < rules.categories.length; index++) {
      if (filledMask & (1 << index)) continue;
      if (legalCategories[legalIndex] === rules.categories[index]) legalIndex++;
      else illegalRows.push(...this.rowsByCategory[index]!);
    }

    const jokerTransitions: number[] = [];
    for (const dice of this.jokerRolls) {
      for (const { category, points } of getLegalScores(rules, card, dice)) {
        const successorRow = this.getSuccessorRow(this.categoryIndices.get(category)!, points);
        jokerTransitions.push(this.getJokerRow(dice), successorRow, points);
      }
    }
    return { illegalRows, jokerTransitions };
  }

  private getJokerRow(dice: Dice) {
    return this.firstJokerRow + dice[0]! - 1;
  }

  private getSuccessorRow(categoryIndex: number, points: number) {
    const lowerIndex = categoryIndex - UPPER_CATEGORIES.length;
    if (lowerIndex < 0) {
      const face = categoryIndex + 1;
      return this.firstUpperRow + getUpperScoreIndex(this.states.rules, face, points / face);
    }
    return lowerIndex === this.states.jokerCategoryIndex && points > 0
      ? this.extraEnabledRow
      : this.firstLowerRow + lowerIndex;
  }
}

export const getTurnEvaluator = memoizeByObject((rules: Rules) => new TurnEvaluator(rules));
