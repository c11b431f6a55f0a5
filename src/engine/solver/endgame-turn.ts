import type { Card } from '../rules/card.ts';
import { UPPER_CATEGORIES, type CategoryId } from '../rules/categories.ts';
import { isAllAlike } from '../rules/dice.ts';
import { getJokerExtra, getLegalCategories, getLegalScores } from '../rules/legal-scores.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import type { Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { getDiceSets } from './dice-sets.ts';
import { LANE_COUNT, type Kernel } from './kernel.ts';
import { createTurnKernel } from './turn-evaluator.ts';

/** Above the number of distinct scores of seven open categories, with and without a joker's extra. */
const MAX_OUTCOME_COUNT = 512;

/** One way to end a turn. */
export interface TurnOutcome {
  category: CategoryId;
  categoryIndex: number;
  points: number;
  extra: number;
}

/** The outcomes of a turn on one card, and the kernel program that takes the best outcome of each roll. */
export interface TurnPlan {
  outcomes: TurnOutcome[];
  program: Uint16Array;
}

/** The points of each roll, by category index. */
const getRollPoints = memoizeByObject((rules: Rules) => {
  const { sets, firstRollIndex } = getDiceSets(rules);
  const rolls = sets.slice(firstRollIndex);
  return rules.categories.map((category) => Uint16Array.from(rolls, (dice) => scoreCategory(category, dice)));
});

/** As in `ScoringTransitions`, all rolls that are not all alike, and an unthrown turn, share their legal categories. */
export function createTurnPlan(rules: Rules, card: Card): TurnPlan {
  const { sets, firstRollIndex } = getDiceSets(rules);
  const rollPoints = getRollPoints(rules);
  const zeroRow = sets.length;
  const outcomes: TurnOutcome[] = [];
  const rowsByKey = new Map<number, number>();
  const program: number[] = [];
  const appendOutcome = (categoryIndex: number, points: number, extra = 0) => {
    const key = (extra * 1024 + points) * rules.categories.length + categoryIndex;
    let row = rowsByKey.get(key);
    if (row === undefined) {
      row = zeroRow + outcomes.push({ category: rules.categories[categoryIndex]!.id, categoryIndex, points, extra });
      rowsByKey.set(key, row);
    }
    program.push(row, 0);
  };

  // The last roll has no equal dice.
  const legalIndices = getLegalCategories(rules, card, sets.at(-1)!).map((legal) => rules.categories.indexOf(legal));
  program.push(zeroRow, legalIndices.length);
  for (const categoryIndex of legalIndices) appendOutcome(categoryIndex, 0);

  for (let row = firstRollIndex; row < sets.length; row++) {
    const dice = sets[row]!;
    const start = program.push(row, 0);
    if (isAllAlike(dice)) {
      for (const { category, points } of getLegalScores(rules, card, dice)) {
        const categoryIndex = rules.categories.findIndex(({ id }) => id === category);
        appendOutcome(categoryIndex, points, getJokerExtra(rules, card, dice));
      }
    } else {
      // More points in one category are never worse, so `zeroRow` replaces every outcome with 0 points.
      program.push(zeroRow, 0);
      for (const categoryIndex of legalIndices) {
        const points = rollPoints[categoryIndex]![row - firstRollIndex]!;
        if (points > 0) appendOutcome(categoryIndex, points);
      }
    }
    program[start - 1] = (program.length - start) / 2;
  }
  return { outcomes, program: new Uint16Array(program) };
}

export const isUpperOutcome = ({ categoryIndex }: TurnOutcome) => categoryIndex < UPPER_CATEGORIES.length;

/** Backward induction over one turn whose outcomes have arbitrary values. */
export class EndgameTurnEvaluator {
  readonly cells: Float32Array;
  /** The index in `cells` of lane 0 of the first outcome. Each outcome has `LANE_COUNT` cells. */
  readonly outcomeOffset: number;
  private readonly kernel: Kernel;
  private readonly savesThrows: boolean;
  private plan: TurnPlan | undefined;

  constructor(rules: Rules) {
    const firstOutcomeRow = getDiceSets(rules).sets.length + 1;
    this.kernel = createTurnKernel(rules, firstOutcomeRow + MAX_OUTCOME_COUNT);
    this.cells = this.kernel.cells;
    this.outcomeOffset = firstOutcomeRow * LANE_COUNT;
    this.savesThrows = rules.savesThrows ?? false;
  }

  /** `loadOutcomes` writes the outcomes' cells. `onThrowCount` is called for 1 to `maxThrowCount` throws left. */
  evaluate(
    plan: TurnPlan,
    maxThrowCount: number,
    loadOutcomes: (savedThrows: number) => void,
    onThrowCount?: (throwsLeft: number) => void,
  ) {
    const { kernel } = this;
    if (plan !== this.plan) kernel.setScoringProgram(plan.program);
    this.plan = plan;
    for (let throwsLeft = 0; throwsLeft <= maxThrowCount; throwsLeft++) {
      if (throwsLeft > 1) kernel.runOperation('computeMaxima');
      if (throwsLeft > 0) kernel.runOperation('computeMeans');
      if (throwsLeft === 0 || this.savesThrows) {
        loadOutcomes(throwsLeft);
        kernel.runOperation('computeBestScores');
      }
      if (throwsLeft > 0) onThrowCount?.(throwsLeft);
    }
  }

  /** The value before the first throw: the better of throwing and, where that is legal, ending the turn unthrown. */
  getStartValue(lane: number) {
    const { cells } = this;
    return this.savesThrows ? Math.max(cells[lane]!, cells[this.outcomeOffset - LANE_COUNT + lane]!) : cells[lane]!;
  }
}
