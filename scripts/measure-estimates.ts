// Calibrates the estimated win probabilities for a target score and for six players. See docs/benchmarks.md.
// Usage: npm run measure:estimates -- [gameCount] [ruleSetId…]
import type { Coach } from '../src/engine/coach/coach.ts';
import { computeFinalScores, createGameState, isGameOver, type PlayerSheet } from '../src/engine/game/game-state.ts';
import { findFirstSolvedRound, parseRuns, playTurnForPoints } from './simulation.ts';

const BIN_COUNT = 10;
const PLAYER_COUNT = 6;
/** A smaller bin has a standard error above 2 percentage points, and is not judged. */
const MIN_SAMPLE_COUNT = 600;

/** Players who play for points are independent, so solo games can be combined into any table. */
async function playSoloGame(coach: Coach, seed: number) {
  const sheets: PlayerSheet[] = [];
  let state = createGameState(coach.rules, 1);
  for (; !isGameOver(state); state = await playTurnForPoints(coach, state, seed)) sheets.push(state.sheets[0]!);
  return { sheets, score: computeFinalScores(state)[0]! };
}

function createHistogram() {
  const bins = Array.from({ length: BIN_COUNT }, () => ({ errorSum: 0, count: 0 }));
  return {
    addSample(probability: number, share: number) {
      const bin = bins[Math.min(BIN_COUNT - 1, Math.floor(probability * BIN_COUNT))]!;
      bin.errorSum += share - probability;
      bin.count++;
    },
    formatErrors: () =>
      bins
        .map(({ errorSum, count }) => (count < MIN_SAMPLE_COUNT ? '–' : ((100 * errorSum) / count).toFixed(1)))
        .join(' '),
  };
}

for await (const { coach, gameCount } of parseRuns({ yahtzee: 15_000, yatzy: 15_000, maxi: 5000 }, PLAYER_COUNT)) {
  const estimatedRoundCount = (await findFirstSolvedRound(coach)) - 1;
  const games: Awaited<ReturnType<typeof playSoloGame>>[] = [];
  for (let seed = 0; seed < gameCount; seed++) games.push(await playSoloGame(coach, seed));
  const [targets, tables] = [createHistogram(), createHistogram()];
  for (const [index, game] of games.entries()) {
    const table = Array.from({ length: PLAYER_COUNT }, (_, seat) => games[(index + seat * seat + seat) % gameCount]!);
    const bestScore = Math.max(...table.map(({ score }) => score));
    const winnerCount = table.filter(({ score }) => score === bestScore).length;
    for (let round = index % 3; round < estimatedRoundCount; round += 3) {
      const targetScore = table[1 + (round % (PLAYER_COUNT - 1))]!.score + 1;
      const solo = await coach.computeWinProbabilities([game.sheets[round]!], targetScore);
      targets.addSample(solo.probabilities[0]!, Number(game.score >= targetScore));
      const { probabilities } = await coach.computeWinProbabilities(table.map(({ sheets }) => sheets[round]!));
      for (const [seat, probability] of probabilities.entries()) {
        tables.addSample(probability, table[seat]!.score === bestScore ? 1 / winnerCount : 0);
      }
    }
  }
  console.log(`${coach.rules.name}, ${gameCount} games: share won less probability shown, for each tenth`);
  console.log(`  Target score: ${targets.formatErrors()}\n  Six players:  ${tables.formatErrors()}`);
}
