// Prints the endgame figures of one rule set, in a new process. Argument: the rule set id.
import { createCoachFromSource } from '../../src/engine/coach/coach.ts';
import { getGoal } from '../../src/engine/coach/goal.ts';
import { getSolvedRoundCount } from '../../src/engine/win/win-analyzer.ts';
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
const MAX_THROW_COUNT = 20;

const rules = getRules(process.argv[2]!);
const source = rules.presolved ? createPackedSource(rules, readTable) : await createSolvedSource(rules);
const coach = createCoachFromSource(rules, source);
const countOpenCategories = ({ card }: Sheet) => getOpenCategories(rules, card).length;

/** The CPU time of the process, compiler and garbage collector threads included. Machine load does not inflate it. */
async function measureCpuMs(runOperation: () => Promise<unknown>) {
  const start = process.cpuUsage();
  await runOperation();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const solveDurationsMs = [];
for (let gameIndex = 0; gameIndex < SOLVE_COUNT; gameIndex++) {
  const states = await simulateGameStates(coach, Date.now() + gameIndex, 1);
  const { card, extraBonus } = states
    .map(({ sheets }) => sheets[0]!)
    .find((candidate) => countOpenCategories(candidate) === getSolvedRoundCount(rules))!;
  const savedThrows = rules.savesThrows ? MAX_THROW_COUNT - 3 : 0;
  // A new coach has no cached tails.
  const coldCoach = createCoachFromSource(rules, source);
  solveDurationsMs.push(
    await measureCpuMs(() => coldCoach.computeWinProbabilities([{ card, extraBonus, savedThrows }], 1)),
  );
}
printResult(`Endgame solve in ${rules.id}, median`, computeMedian(solveDurationsMs), 'ms', 150);
printResult(`Endgame solve in ${rules.id}, slowest of ${SOLVE_COUNT}`, Math.max(...solveDurationsMs), 'ms', 1000);

const answerDurationsMs = [];
let maxBytes = 0;
for (let gameIndex = 0; gameIndex < SIX_PLAYER_GAME_COUNT; gameIndex++) {
  for (const state of await simulateGameStates(coach, Date.now() + gameIndex, 6)) {
    const position = getPosition(state);
    if (isGameOver(state) || countOpenCategories(position) > getSolvedRoundCount(rules)) continue;
    if (state.dice.length === 0) {
      await coach.computeWinProbabilities(state.sheets);
      const { heapUsed, external } = process.memoryUsage();
      maxBytes = Math.max(maxBytes, heapUsed + external);
    }
    const goal = getGoal({}, state, state.player)!;
    answerDurationsMs.push(await measureCpuMs(() => coach.rankByWinProbability(position, goal)));
  }
}
printResult(`Later answer in ${rules.id} for 6, median`, computeMedian(answerDurationsMs), 'ms', 5);
printResult(`Later answer in ${rules.id} for 6, 99th percentile`, computeQuantile(answerDurationsMs, 0.99), 'ms', 5);
printResult(`Heap and buffers in ${rules.id} for 6, peak`, maxBytes / 1e6, 'MB', 128);
