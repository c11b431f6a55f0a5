import type { CategoryId } from '../rules/categories.ts';
import type { Dice } from '../rules/dice.ts';
import type { Move, Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { getDiceSets } from '../solver/kernel.ts';
import {
  createOutcomeFinder,
  type ScoringOutcome,
  type OutcomeFinder,
  type ValueBreakdown,
} from './scoring-outcomes.ts';
import { evaluateTurn } from '../coach/rank-moves.ts';
import type { ValueTable } from '../solver/state-space.ts';
import { getTurnEvaluator } from '../solver/turn-evaluator.ts';

/** One outcome of the turn. Scoring 0 in a category is a separate outcome. */
export interface TurnEnd {
  category: CategoryId;
  probability: number;
  /** The mean points scored in `category`. */
  points: number;
}

/** The outcome distribution and expected value of a move under optimal play. */
export interface Outlook extends ValueBreakdown {
  move: Move;
  /** By descending probability. */
  ends: TurnEnd[];
}

/** For each set of dice, the index of the hold within it that has the highest of `holdValues`. */
function findBestHolds(rules: Rules, holdValues: Float32Array) {
  const { subsets, firstRollIndex } = getDiceSets(rules);
  const bestHolds = new Uint16Array(subsets.length);
  for (let set = 1; set < subsets.length; set++) {
    let bestHold = set < firstRollIndex ? set : 0;
    for (const subset of subsets[set]!) {
      const hold = bestHolds[subset]!;
      if (holdValues[hold]! >= holdValues[bestHold]!) bestHold = hold;
    }
    bestHolds[set] = bestHold;
  }
  return bestHolds;
}

/** Evaluates optimal play from `move` to the end of the turn, over all rolls. */
export function computeOutlook(rules: Rules, table: ValueTable, position: Position, move: Move): Outlook {
  const breakdown: ValueBreakdown = { turnPoints: 0, bonusWorth: 0, restOfCard: 0, savedThrows: 0, savedThrowWorth: 0 };
  const ends = new Map<string, TurnEnd>();
  const { findOutcome, findBestOutcome } = createOutcomeFinder(rules, table, position);

  const probabilities = new Map<ScoringOutcome, number>();
  const addOutcome = (outcome: ScoringOutcome, probability: number) =>
    void probabilities.set(outcome, (probabilities.get(outcome) ?? 0) + probability);
  if (move.kind === 'score') addOutcome(findOutcome(position.dice, position.throwsLeft, move.category), 1);
  else propagateHold(rules, table, position, move.dice, findBestOutcome, addOutcome);

  for (const [outcome, probability] of probabilities) {
    const { category, points } = outcome;
    const key = `${category} ${points > 0}`;
    const end = ends.get(key) ?? { category, probability: 0, points: 0 };
    end.probability += probability;
    end.points += ((points - end.points) * probability) / end.probability;
    ends.set(key, end);
    const parts = outcome.getBreakdown();
    for (const part of Object.keys(breakdown) as (keyof ValueBreakdown)[]) breakdown[part] += probability * parts[part];
  }
  return { move, ends: [...ends.values()].sort((a, b) => b.probability - a.probability), ...breakdown };
}

/** The forward pass: propagates probability from holds to rolls, and from rolls to their best move. */
function propagateHold(
  rules: Rules,
  table: ValueTable,
  position: Position,
  held: Dice,
  findBestOutcome: OutcomeFinder['findBestOutcome'],
  addOutcome: (outcome: ScoringOutcome, probability: number) => void,
) {
  const { sets, firstRollIndex, supersets, getIndex } = getDiceSets(rules);
  const holdValues: Float32Array[] = [];
  const evaluator = getTurnEvaluator(rules);
  evaluateTurn(rules, table, position, (throwsLeft) => {
    const values = (holdValues[throwsLeft] = new Float32Array(firstRollIndex));
    for (let hold = 0; hold < firstRollIndex; hold++) values[hold] = evaluator.getHoldValue(hold, 0);
  });

  let probabilities = new Float64Array(sets.length);
  probabilities[getIndex(held)] = 1;
  for (let throwsLeft = position.throwsLeft - 1; throwsLeft >= 0; throwsLeft--) {
    for (let hold = 0; hold < supersets.length; hold++) {
      if (probabilities[hold] === 0) continue;
      const supersetIndices = supersets[hold]!;
      for (const set of supersetIndices) probabilities[set]! += probabilities[hold]! / supersetIndices.length;
    }
    const nextProbabilities = new Float64Array(sets.length);
    const values = holdValues[throwsLeft];
    const bestHolds = values && findBestHolds(rules, values);
    for (let roll = firstRollIndex; roll < sets.length; roll++) {
      if (probabilities[roll] === 0) continue;
      const outcome = findBestOutcome(sets[roll]!, throwsLeft);
      const hold = bestHolds?.[roll];
      if (values && values[hold!]! > outcome.value) nextProbabilities[hold!]! += probabilities[roll]!;
      else addOutcome(outcome, probabilities[roll]!);
    }
    probabilities = nextProbabilities;
  }
}
