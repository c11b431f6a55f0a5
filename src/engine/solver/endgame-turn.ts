import type { Card } from '../rules/card.ts';
import { UPPER_CATEGORIES, type CategoryId } from '../rules/categories.ts';
import { isAllAlike } from '../rules/dice.ts';
import { getJokerExtra, getLegalCategories, getLegalScores } from '../rules/legal-scores.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import type { Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { getDiceSets, LANE_COUNT, TurnKernel } from './kernel.ts';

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
export const getRollPoints = memoizeByObject((rules: Rules) => {
  const { sets, firstRollIndex } = getDiceSets(rules);
  const rolls = sets.slice(firstRollIndex);
  return rules.categories.map((category) => Uint16Array.from(rolls, (dice) => scoreCategory(category, dice)));
});

/** As in `TurnEvaluator`, all rolls that are not all alike, and an unthrown turn, share their legal categories. */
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
    program.push(row);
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
      program.push(zeroRow);
      for (const categoryIndex of legalIndices) {
        const points = rollPoints[categoryIndex]![row - firstRollIndex]!;
        if (points > 0) appendOutcome(categoryIndex, points);
      }
    }
    program[start - 1] = program.length - start;
  }
  return { outcomes, program: new Uint16Array(program) };
}

export const isUpperOutcome = ({ categoryIndex }: TurnOutcome) => categoryIndex < UPPER_CATEGORIES.length;

/** Backward induction over one turn whose outcomes have arbitrary values. */
export class EndgameTurnEvaluator extends TurnKernel {
  /** The index in `cells` of lane 0 of the first outcome. Each outcome has `LANE_COUNT` cells. */
  readonly outcomeOffset = (this.zeroRow + 1) * LANE_COUNT;
  private plan: TurnPlan | undefined;

  /** `loadOutcomes` writes the outcomes' cells. See `sweep` for the other parameters. */
  evaluate(
    plan: TurnPlan,
    maxThrowCount: number,
    loadOutcomes: (savedThrows: number) => void,
    onThrowCount?: (throwsLeft: number) => void,
    isStartOnly = false,
  ) {
    if (plan !== this.plan) this.setScoringPrograms(plan.program);
    this.plan = plan;
    this.sweep(maxThrowCount, loadOutcomes, onThrowCount, isStartOnly);
  }
}
