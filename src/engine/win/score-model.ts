import { isWeakBot, type Opponent } from '../coach/goal.ts';
import { getRemainingValue } from '../coach/rank-moves.ts';
import { computeTotals, countOpenCategories } from '../rules/card.ts';
import type { Rules } from '../rules/rules.ts';
import { getStateSpace, type ValueTable } from '../solver/state-space.ts';
import type { Tail, TailSolver } from '../solver/tail-solver.ts';
import { computeRemainingBounds } from './score-bounds.ts';
import { estimateTail, getWeights, LAST_TURN_COUNT, weakenTail } from './score-estimate.ts';
import { computeFeatures } from './score-features.ts';
import { isSheetSolvable } from './solved-range.ts';
import type { ScoreDistribution } from './win-share.ts';

/** Above the distinct next states of six players' turns. */
const MAX_ESTIMATE_COUNT = 500;

/** The one source of a sheet's final score, so that a move and the card that it leaves cannot disagree. */
export class ScoreModel {
  private readonly rules: Rules;
  private readonly solver: TailSolver;
  /** By state, saved throws and level. */
  private readonly estimates = new Map<string, Tail>();

  constructor(rules: Rules, solver: TailSolver) {
    this.rules = rules;
    this.solver = solver;
  }

  isSolved(sheet: Opponent) {
    return isWeakBot(sheet) ? countOpenCategories(this.rules, sheet.card) === 0 : isSheetSolvable(this.rules, sheet);
  }

  /**
   * The distributions of `sheet`, by saved throws up to its own. An estimate for fewer throws is only shifted.
   * `table` must cover the turn on `sheet`.
   */
  *computeDistributions(sheet: Opponent, table: ValueTable): Generator<void, ScoreDistribution[]> {
    const { rules } = this;
    const { savedThrows = 0, bot = 'perfect' } = sheet;
    const base = computeTotals(rules, sheet).total;
    const openCount = countOpenCategories(rules, sheet.card);
    const isSolved = this.isSolved(sheet);
    if (isSolved || openCount <= LAST_TURN_COUNT) {
      const tails = (yield* this.solver.solveTails(sheet, savedThrows)).slice(0, savedThrows + 1);
      return tails.map((tail) => ({
        base,
        tail: isSolved
          ? tail
          : weakenTail(tail, openCount, getWeights(rules, bot), computeRemainingBounds(rules, sheet)),
      }));
    }
    const tail = this.getEstimate(sheet, table);
    const getValue = (throwCount: number) => getRemainingValue(rules, table, sheet, throwCount);
    return Array.from({ length: savedThrows + 1 }, (_, throwCount) => ({
      base: base + Math.round(getValue(throwCount) - getValue(savedThrows)),
      tail,
    }));
  }

  private getEstimate(sheet: Opponent, table: ValueTable) {
    const { rules, estimates } = this;
    const { savedThrows = 0, bot = 'perfect' } = sheet;
    const states = getStateSpace(rules);
    const key = [states.getLowerState(sheet.card), states.getUpperState(sheet), savedThrows, bot].join();
    if (!estimates.has(key)) {
      if (estimates.size >= MAX_ESTIMATE_COUNT) estimates.clear();
      const features = computeFeatures(rules, table, sheet, savedThrows);
      estimates.set(key, estimateTail(rules, features, getWeights(rules, bot), computeRemainingBounds(rules, sheet)));
    }
    return estimates.get(key)!;
  }
}
