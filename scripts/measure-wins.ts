// Measures the win rate that playing to win gains against the expected-score player. See docs/benchmarks.md.
// Usage: npm run measure:wins -- [gameCount] [ruleSetId…]
import type { Coach } from '../src/engine/coach/coach.ts';
import { createAction } from '../src/engine/game/actions.ts';
import { createGameState, getPosition, isGameOver, type GameState } from '../src/engine/game/game-state.ts';
import { applyLegalAction } from '../src/engine/game/transition.ts';
import {
  findFirstSolvedRound,
  formatEstimate,
  getWinShare,
  parseRuns,
  playTurnForPoints,
  SEATS,
  type Cluster,
} from './simulation.ts';

const REPLAY_COUNT = 20;

/** Caches `compute` by the JSON of `key`. Both policies share most positions of a replay. */
function createCache<Value>() {
  const values = new Map<string, Value>();
  return (key: unknown, compute: () => Value) => values.getOrInsertComputed(JSON.stringify(key), compute);
}

/**
 * Plays the endgame from `start` twice with the dice of `seed`: `seat` plays to win, and then for points. Returns the
 * difference in win share, and the same difference less that of `luck`, a control variate whose expectation is 0.
 */
async function compareEndgame(coach: Coach, start: GameState, seat: number, seed: number) {
  const getRanking = createCache<ReturnType<Coach['rankByWinProbability']>>();
  const getOpponentSheet = createCache<Promise<GameState>>();
  const rankMoves = async (state: GameState) => {
    const position = getPosition(state);
    const opponents = state.sheets.toSpliced(seat, 1);
    return (await getRanking(position, () => coach.rankByWinProbability(position, { opponents }))).moves;
  };

  const playEndgame = async (isPlayingToWin: boolean) => {
    let state = start;
    let luck = 0;
    while (!isGameOver(state)) {
      if (state.player !== seat) {
        // The opponent's turn depends only on its own sheet and on `seed`.
        const next = await getOpponentSheet(state.round, () => playTurnForPoints(coach, state, seed));
        state = { ...next, sheets: next.sheets.with(seat, state.sheets[seat]!) };
        continue;
      }
      const moves = await rankMoves(state);
      const { move } = isPlayingToWin ? moves[0]! : moves.reduce((a, b) => (b.expected > a.expected ? b : a));
      state = applyLegalAction(state, createAction(state, seed, move));
      if (move.kind === 'hold') {
        // A hold's win probability is the mean, over all rolls, of the highest win probability after the throw.
        const nextProbabilities = (await rankMoves(state)).map(({ winProbability }) => winProbability);
        luck += Math.max(...nextProbabilities) - moves.find((ranked) => ranked.move === move)!.winProbability;
      }
    }
    return { share: getWinShare(state, seat), luck };
  };

  const [forWin, forPoints] = [await playEndgame(true), await playEndgame(false)];
  const rawGain = forWin.share - forPoints.share;
  return { rawGain, adjustedGain: rawGain - (forWin.luck - forPoints.luck) };
}

for await (const { coach, gameCount } of parseRuns({ yatzy: 1200, yahtzee: 300 }, 2)) {
  const solvedRound = await findFirstSolvedRound(coach);
  const results = SEATS.map(() => ({ raw: [] as Cluster[], adjusted: [] as Cluster[] }));
  for (let gameIndex = 0; gameIndex < gameCount; gameIndex++) {
    const seed = gameIndex * (REPLAY_COUNT + 1);
    let state = createGameState(coach.rules, SEATS.length);
    while (state.round < solvedRound) state = await playTurnForPoints(coach, state, seed);
    for (const [seat, { raw, adjusted }] of results.entries()) {
      let [rawSum, adjustedSum] = [0, 0];
      for (let replay = 1; replay <= REPLAY_COUNT; replay++) {
        const { rawGain, adjustedGain } = await compareEndgame(coach, state, seat, seed + replay);
        rawSum += rawGain;
        adjustedSum += adjustedGain;
      }
      raw.push({ sum: rawSum, count: REPLAY_COUNT });
      adjusted.push({ sum: adjustedSum, count: REPLAY_COUNT });
    }
  }
  console.log(
    `${coach.rules.name}: ${gameCount} games, each replayed ${REPLAY_COUNT} times from round ${solvedRound}.`,
  );
  console.log('Percentage points of wins gained, ± one standard error:');
  for (const [seat, { raw, adjusted }] of results.entries()) {
    console.log(
      `  seat ${seat + 1}: ${formatEstimate(adjusted)} (without the control variate: ${formatEstimate(raw)})`,
    );
  }
}
