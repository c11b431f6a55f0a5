// Which cards are cheap enough to solve. See "Playing to win" in docs/coach.md.
import type { Goal } from '../coach/goal.ts';
import { addScore, countOpenCategories, getOpenCategories, type Sheet } from '../rules/card.ts';
import { isUpperCategory } from '../rules/categories.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';
import { createTurnPlan } from '../solver/endgame-turn.ts';
import { getDiceSets } from '../solver/kernel.ts';
import { getStateSpace } from '../solver/state-space.ts';

/** The number of final turns that are solved whatever the card. */
function getSolvedRoundCount({ order, savesThrows, diceCount, joker }: Rules) {
  if (order === 'forced') return Infinity;
  if (diceCount > 5) return savesThrows ? 3 : 5;
  return joker ? 7 : 8;
}

/** An earlier card is solved if its work is at most this, so that the turn before it takes about half a second. */
const MAX_WORK = 15_000_000;
/** A joker's extra doubles the states, and makes the tails longer. */
const JOKER_WORK_FACTOR = 3;
/** A typical number of throws in a late turn, where they can be saved. */
const THROWS_WITH_SAVING = 30;

const getUpperCountCache = memoizeByObject((_rules: Rules) => new Map<number, number>());

/** The number of upper states that are reachable from `upper`, itself included. */
function countUpperStates(rules: Rules, upper: number) {
  const { steps } = getStateSpace(rules).upper;
  const cache = getUpperCountCache(rules);
  if (!cache.has(upper)) {
    const reachable = new Set([upper]);
    for (const state of reachable) {
      for (const next of steps.nextStates.subarray(steps.starts[state], steps.starts[state + 1])) reachable.add(next);
    }
    cache.set(upper, reachable.size);
  }
  return cache.get(upper)!;
}

/** Proportional to the kernel rows that solving `sheet` evaluates. It falls with every turn. */
function estimateWork(rules: Rules, sheet: Sheet) {
  const openCategories = getOpenCategories(rules, sheet.card);
  const lowerCount = openCategories.filter((category) => !isUpperCategory(category)).length;
  const upperStateCount = countUpperStates(rules, getStateSpace(rules).getUpperState(sheet));
  const stateCount = rules.order === 'free' ? upperStateCount * 2 ** lowerCount : upperStateCount + 2 ** lowerCount;
  const throwCount = rules.savesThrows ? THROWS_WITH_SAVING : THROWS_PER_TURN;
  const sweepCount = openCategories.length * (rules.joker ? JOKER_WORK_FACTOR : 1);
  return stateCount * sweepCount * throwCount * getDiceSets(rules).sets.length;
}

/** Whether the distribution of `sheet`, between turns, is solved. */
export const isSheetSolvable = (rules: Rules, sheet: Sheet) =>
  countOpenCategories(rules, sheet.card) < getSolvedRoundCount(rules) || estimateWork(rules, sheet) <= MAX_WORK;

/** Whether the moves on `sheet` are ranked by solved win probabilities, as they are if every next card is solvable. */
export function canSolveGoal(rules: Rules, sheet: Sheet, goal: Goal) {
  const maxOpponentCount = Math.max(countOpenCategories(rules, sheet.card), getSolvedRoundCount(rules)) + 1;
  if ('opponents' in goal && goal.opponents.some((other) => countOpenCategories(rules, other.card) > maxOpponentCount))
    return false;
  return (
    countOpenCategories(rules, sheet.card) <= getSolvedRoundCount(rules) ||
    createTurnPlan(rules, sheet.card).outcomes.every(({ category, points, extra }) =>
      isSheetSolvable(rules, addScore(sheet, category, points, extra)),
    )
  );
}
