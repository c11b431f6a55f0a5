import { memoizeByObject } from '../rules/memoize.ts';
import type { Rules } from '../rules/rules.ts';
import { getDiceSets } from './dice-sets.ts';
import { ScoringTransitions } from './scoring-transitions.ts';
import { Kernel, LANE_COUNT } from './kernel.ts';
import { getStateSpace, type ValueTable } from './state-space.ts';

/** A kernel of `rowCount` rows, the first of which are the dice sets. */
export function createTurnKernel(rules: Rules, rowCount: number) {
  const { supersets, subsets } = getDiceSets(rules);
  // A hold is worth the mean of the six sets with one die more, so the largest holds come first.
  const meanProgram = supersets.map((sets, hold) => [hold, ...sets]).reverse();
  // The best hold within a set is itself, or the best within a set with one die fewer.
  const maximumProgram = subsets.map((sets, set) => [set, sets.length, ...sets]).slice(1);
  return new Kernel(rowCount, meanProgram.flat(), maximumProgram.flat());
}

/** Backward induction over one turn, for up to `LANE_COUNT` consecutive upper states in parallel. */
export class TurnEvaluator {
  private readonly kernel: Kernel;
  private readonly transitions: ScoringTransitions;
  private readonly savesThrows: boolean;
  private lower: number | undefined;

  constructor(rules: Rules) {
    this.transitions = new ScoringTransitions(getStateSpace(rules));
    this.kernel = createTurnKernel(rules, this.transitions.rowCount);
    this.savesThrows = rules.savesThrows ?? false;
  }

  /** Calls `onThrowCount` for 1 to `maxThrowCount` throws left. During each call `getHoldValue` and `getUnthrownValue` refer to that count. */
  evaluate(
    table: ValueTable,
    lower: number,
    firstUpper: number,
    laneCount: number,
    maxThrowCount: number,
    onThrowCount: (throwsLeft: number) => void,
  ) {
    const { kernel, transitions, savesThrows } = this;
    if (lower !== this.lower) kernel.setScoringProgram(transitions.selectLowerState(lower));
    this.lower = lower;
    this.evaluateRolls(table, firstUpper, laneCount, 0);
    for (let throwsLeft = 1; throwsLeft <= maxThrowCount; throwsLeft++) {
      if (throwsLeft > 1) kernel.runOperation('computeMaxima');
      kernel.runOperation('computeMeans');
      if (savesThrows) this.evaluateRolls(table, firstUpper, laneCount, throwsLeft);
      onThrowCount(throwsLeft);
    }
  }

  /** Sets each roll's row to the value of scoring it. The holds' rows are unchanged. */
  private evaluateRolls(table: ValueTable, firstUpper: number, laneCount: number, savedThrows: number) {
    this.transitions.loadRows(this.kernel.cells, table, firstUpper, laneCount, savedThrows);
    this.kernel.runOperation('computeBestScores');
  }

  /** The expected remaining points after holding a set of dice and throwing the rest. Set 0 holds nothing. */
  getHoldValue(hold: number, lane: number) {
    return this.kernel.cells[hold * LANE_COUNT + lane]!;
  }

  /** The expected remaining points after ending the turn unthrown. */
  getUnthrownValue(lane: number) {
    return this.savesThrows ? this.kernel.cells[this.transitions.zeroRow * LANE_COUNT + lane]! : -Infinity;
  }
}

export const getTurnEvaluator = memoizeByObject((rules: Rules) => new TurnEvaluator(rules));
