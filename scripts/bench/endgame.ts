// Prints the endgame figures of one rule set, in a new process. Argument: the rule set id.
import { createCoachFromSource } from '../../src/engine/coach/coach.ts';
import { getGoal } from '../../src/engine/coach/goal.ts';
import { canSolveGoal } from '../../src/engine/win/solved-range.ts';
import { getPosition, isGameOver } from '../../src/engine/game/game-state.ts';
import { getOpenCategories, type Sheet } from '../../src/engine/rules/card.ts';
import { getRules } from '../../src/engine/rules/rules.ts';
import { createPackedSource } from '../../src/engine/solver/packed-table.ts';
import { createSolvedSource } from '../../src/engine/solver/solve.ts';
import { readTable } from '../../src/testing/coaches.ts';
import { simulateGameStates } from '../../src/testing/simulate-game.ts';
import { computeMedian, computeQuantile, printResult } from './statistics.ts';

const SOLVE_COUNT = 60;
const SIX_PLAYER_GAME_COUNT = 3;

const rules = getRules(process.argv[2]!);
const source = rules.presolved ? createPackedSource(rules, readTable) : await createSolvedSource(rules);
const coach = createCoachFromSource(rules, source);
const GOAL = { targetScore: 1 };
const isSolvable = (sheet: Sheet) => canSolveGoal(rules, sheet, GOAL);

/** The CPU time of the process, compiler and garbage collector threads included. Machine load does not inflate it. */
async function measureCpuMs(runOperation: () => Promise<unknown>) {
  const start = process.cpuUsage();
  await runOperation();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const solveDurationsMs = [];
const roundCounts = [];
for (let gameIndex = 0; gameIndex < SOLVE_COUNT; gameIndex++) {
  const states = await simulateGameStates(coach, Date.now() + gameIndex, 1);
  const position = states.map((state) => getPosition(state)).find(isSolvable)!;
  roundCounts.push(getOpenCategories(rules, position.card).length);
  // A new coach has no cached tails.
  const coldCoach = createCoachFromSource(rules, source);
  solveDurationsMs.push(await measureCpuMs(() => coldCoach.rankByWinProbability(position, GOAL)));
}
console.log(
  `Solved rounds in ${rules.id}: ${Math.min(...roundCounts)} to ${Math.max(...roundCounts)}, median ${computeMedian(roundCounts)}`,
);
printResult(`Endgame solve in ${rules.id}, median`, computeMedian(solveDurationsMs), 'ms', 500);
printResult(`Endgame solve in ${rules.id}, slowest of ${SOLVE_COUNT}`, Math.max(...solveDurationsMs), 'ms', 2500);

const answerDurationsMs = [];
let maxBytes = 0;
for (let gameIndex = 0; gameIndex < SIX_PLAYER_GAME_COUNT; gameIndex++) {
  for (const state of await simulateGameStates(coach, Date.now() + gameIndex, 6)) {
    const position = getPosition(state);
    if (isGameOver(state)) continue;
    const goal = getGoal({}, state, state.player)!;
    if (state.dice.length === 0) {
      await coach.rankByWinProbability(position, goal);
      await coach.computeWinProbabilities(state.sheets);
      const { heapUsed, external } = process.memoryUsage();
      maxBytes = Math.max(maxBytes, heapUsed + external);
      continue;
    }
    answerDurationsMs.push(await measureCpuMs(() => coach.rankByWinProbability(position, goal)));
  }
}
printResult(`Later answer in ${rules.id} for 6, median`, computeMedian(answerDurationsMs), 'ms', 5);
printResult(`Later answer in ${rules.id} for 6, 99th percentile`, computeQuantile(answerDurationsMs, 0.99), 'ms', 5);
printResult(`Heap and buffers in ${rules.id} for 6, peak`, maxBytes / 1e6, 'MB', 128);
