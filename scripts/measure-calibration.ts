// Compares each tenth of the win probabilities shown between turns with the share won. See docs/benchmarks.md.
// Usage: npm run measure:calibration -- [gameCount] [ruleSetId…]
import type { Coach } from '../src/engine/coach/coach.ts';
import { createGameState, isGameOver, type GameState } from '../src/engine/game/game-state.ts';
import { sumValues } from '../src/engine/rules/dice.ts';
import {
  estimateMean,
  findFirstSolvedRound,
  formatEstimate,
  getWinShare,
  parseRuns,
  playTurnForPoints,
  SEATS,
  type Cluster,
} from './simulation.ts';

const BIN_COUNT = 10;
/** One game of each batch has its endgame solved and replayed this many times, so that every turn has equal weight. */
const BATCH_SIZE = 25;

/** Plays a duel for points from `start`, and returns the state before each turn and the final state. */
async function playDuel(coach: Coach, start: GameState, seed: number) {
  const states: GameState[] = [];
  let state = start;
  for (; !isGameOver(state); state = await playTurnForPoints(coach, state, seed)) states.push(state);
  return { states, finalState: state };
}

/** For each bin, the sum of the share won less the probability shown. */
async function measureBatch(coach: Coach, solvedRound: number, firstSeed: number) {
  const createBins = () => Array.from({ length: BIN_COUNT }, (): Cluster => ({ sum: 0, count: 0 }));
  const bins = { all: createBins(), estimated: createBins(), solved: createBins() };
  const addSamples = async (states: GameState[], finalState: GameState) => {
    for (const { sheets } of states) {
      const { method, probabilities } = await coach.computeWinProbabilities(sheets);
      for (const [player, probability] of probabilities.entries()) {
        const binIndex = Math.min(BIN_COUNT - 1, Math.floor(probability * BIN_COUNT));
        for (const bin of [bins.all[binIndex]!, bins[method][binIndex]!]) {
          bin.sum += getWinShare(finalState, player) - probability;
          bin.count++;
        }
      }
    }
  };

  let endgameStart: GameState | undefined;
  for (let gameIndex = 0; gameIndex < BATCH_SIZE; gameIndex++) {
    const seed = firstSeed + 2 * gameIndex;
    const game = await playDuel(coach, createGameState(coach.rules, SEATS.length), seed);
    await addSamples(
      game.states.filter(({ round }) => round < solvedRound),
      game.finalState,
    );
    endgameStart ??= game.states.find(({ round }) => round === solvedRound)!;
    const replay = await playDuel(coach, endgameStart, seed + 1);
    await addSamples(replay.states, replay.finalState);
  }
  return bins;
}

for await (const { coach, gameCount } of parseRuns({ yahtzee: 1000, yatzy: 1000, maxi: 300 }, 2 * BATCH_SIZE)) {
  const solvedRound = await findFirstSolvedRound(coach);
  const batches: Awaited<ReturnType<typeof measureBatch>>[] = [];
  while (batches.length * BATCH_SIZE < gameCount) {
    batches.push(await measureBatch(coach, solvedRound, 2 * BATCH_SIZE * batches.length));
  }
  const getClusters = (subset: 'all' | 'estimated' | 'solved', binIndex: number) =>
    batches.map((bins) => bins[subset][binIndex]!);
  const binIndices = [...Array(BIN_COUNT).keys()];
  console.log(
    `${coach.rules.name}, ${batches.length * BATCH_SIZE} games: share won less probability shown, in percentage points ± one standard error`,
  );
  console.table(
    binIndices.map((binIndex) => ({
      shown: `${(100 * binIndex) / BIN_COUNT}–${(100 * (binIndex + 1)) / BIN_COUNT}%`,
      samples: sumValues(getClusters('all', binIndex).map(({ count }) => count)),
      all: formatEstimate(getClusters('all', binIndex)),
      estimated: formatEstimate(getClusters('estimated', binIndex)),
      solved: formatEstimate(getClusters('solved', binIndex)),
    })),
  );
  const maxError =
    100 * Math.max(...binIndices.map((binIndex) => Math.abs(estimateMean(getClusters('all', binIndex)).mean)));
  const tolerance = coach.rules.presolved ? 6 : 4;
  console.log(`Largest error: ${maxError.toFixed(2)} (${maxError <= tolerance ? 'within' : 'MISSES'} ${tolerance})`);
}
