import { UPPER_CATEGORIES } from '../rules/categories.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';
import { ExactTable } from './exact-table.ts';
import { LANE_COUNT } from './kernel.ts';
import { getStateSpace } from './state-space.ts';
import { getTurnEvaluator } from './turn-evaluator.ts';

/** Solves the states of one lower section with at least `minUpperFilledCount` upper categories filled. The next layer must be solved already. */
export function solveBlock(table: Pick<ExactTable, 'states' | 'getBlock'>, lower: number, minUpperFilledCount = 0) {
  const { states } = table;
  const { starts } = states.upper;
  const evaluator = getTurnEvaluator(states.rules);
  const block = table.getBlock(lower);
  for (let upperFilledCount = UPPER_CATEGORIES.length; upperFilledCount >= minUpperFilledCount; upperFilledCount--) {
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

/** Backward induction over the whole game, on this thread. `onProgress` receives the completed fraction, from 0 to 1. */
export function solveGame(rules: Rules, onProgress?: (fraction: number) => void): ExactTable {
  const states = getStateSpace(rules);
  const table = new ExactTable(states);
  const blockCount = states.layers.flat().length;
  let solvedCount = 0;
  for (const [layer, sections] of [...states.layers.entries()].reverse()) {
    table.attachLayer(layer, new Float32Array(table.getLayerLength(layer)));
    for (const lower of sections) solveBlock(table, lower);
    solvedCount += sections.length;
    onProgress?.(solvedCount / blockCount);
  }
  return table;
}
