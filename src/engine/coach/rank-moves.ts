import { computeTotals, type Sheet } from '../rules/card.ts';
import { getLegalMoves, getSheetAfterScore, type Move, type Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { getDiceSets } from '../solver/kernel.ts';
import { getStateSpace, type ValueTable } from '../solver/state-space.ts';
import { getTurnEvaluator, type TurnEvaluator } from '../solver/turn-evaluator.ts';

export interface RankedMove {
  move: Move;
  /** The expected final score, counting categories with unknown points as 0. */
  expected: number;
  /** Set by `rankByWinProbability`. */
  winProbability?: number;
}

/** The expected remaining points after a turn that leaves `sheet` and `throwsLeft` unspent throws. */
export function getRemainingValue(
  rules: Rules,
  table: ValueTable,
  sheet: Sheet,
  throwsLeft: number,
  upperSum?: number,
) {
  const states = getStateSpace(rules);
  const savedThrows = rules.savesThrows ? throwsLeft : 0;
  return table.getBlock(states.getLowerState(sheet.card)).getValue(states.getUpperState(sheet, upperSum), savedThrows);
}

/** Evaluates the turn of `position`. The results are in lane 0 of the returned evaluator. */
export function evaluateTurn(
  rules: Rules,
  table: ValueTable,
  position: Position,
  onThrowCount = (_throwsLeft: number) => {},
): TurnEvaluator {
  const states = getStateSpace(rules);
  const evaluator = getTurnEvaluator(rules);
  evaluator.evaluate(
    table,
    states.getLowerState(position.card),
    states.getUpperState(position),
    1,
    position.throwsLeft,
    onThrowCount,
  );
  return evaluator;
}

/** Every legal move of a valid position, best first. Equal moves stay in the order of `getLegalMoves`. */
export function rankMoves(rules: Rules, table: ValueTable, position: Position): RankedMove[] {
  const evaluator = evaluateTurn(rules, table, position);
  const currentTotal = computeTotals(rules, position).total;
  const computeExpectedScore = (move: Move) => {
    if (move.kind === 'hold') return currentTotal + evaluator.getHoldValue(getDiceSets(rules).getIndex(move.dice), 0);
    const nextSheet = getSheetAfterScore(rules, position, move.category);
    return computeTotals(rules, nextSheet).total + getRemainingValue(rules, table, nextSheet, position.throwsLeft);
  };
  return getLegalMoves(rules, position)
    .map((move) => ({ move, expected: computeExpectedScore(move) }))
    .sort((a, b) => b.expected - a.expected);
}
