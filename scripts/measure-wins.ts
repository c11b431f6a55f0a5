// Measures the win rate that playing to win gains against a player for points. See docs/benchmarks.md.
// Usage: npm run measure:wins -- [gameCount] [ruleSetId] [opponentLevel] [seatNumber]
import { chooseBotMove } from '../src/engine/bots/bots.ts';
import type { Coach } from '../src/engine/coach/coach.ts';
import { createAction } from '../src/engine/game/actions.ts';
import {
  BOT_LEVELS,
  createGameState,
  findWinners,
  getPosition,
  isGameOver,
  type BotLevel,
  type GameState,
} from '../src/engine/game/game-state.ts';
import { applyLegalAction } from '../src/engine/game/transition.ts';
import { sumValues } from '../src/engine/rules/dice.ts';
import { getRules } from '../src/engine/rules/rules.ts';
import { canSolveGoal } from '../src/engine/win/solved-range.ts';
import { getCoach } from '../src/testing/coaches.ts';

const REPLAY_COUNT = 8;

const [gameCountText = '1000', ruleSetId = 'yatzy', levelText = 'perfect', seatNumber = '2'] = process.argv.slice(2);
const opponentLevel = BOT_LEVELS.find((level) => level === levelText);
if (!opponentLevel) throw new RangeError(`opponentLevel must be one of ${BOT_LEVELS.join(', ')}, not "${levelText}".`);
const seat = Number(seatNumber) - 1;
const coach = await getCoach(getRules(ruleSetId));

const getGoal = ({ sheets }: GameState) => ({ opponents: [{ ...sheets[1 - seat]!, bot: opponentLevel }] });

/** Plays one turn for points, with the dice of `seed`. */
async function playTurn(start: GameState, seed: number) {
  const level: BotLevel = start.player === seat ? 'perfect' : opponentLevel!;
  let state = start;
  do {
    const position = getPosition(state);
    const noiseKey = `noise ${seed} ${state.round} ${state.throws.length}`;
    const move = chooseBotMove(coach.rules, level, position, await coach.rank(position), noiseKey);
    state = applyLegalAction(state, createAction(state, seed, move));
  } while (state.throws.length > 0);
  return state;
}

/** Plays the endgame from `start` twice with the dice of `seed`, to win and for points, and returns the difference. */
async function compareEndgame(start: GameState, seed: number) {
  // Both policies share most positions.
  const rankings = new Map<string, ReturnType<Coach['rankByWinProbability']>>();
  const rankMoves = async (state: GameState) => {
    const position = getPosition(state);
    const createRanking = () => coach.rankByWinProbability(position, getGoal(state));
    return (await rankings.getOrInsertComputed(JSON.stringify(position), createRanking)).moves;
  };

  /** `luck` is a control variate, whose expectation is 0. */
  async function playEndgame(isPlayingToWin: boolean) {
    let state = start;
    let luck = 0;
    while (!isGameOver(state)) {
      if (state.player !== seat) {
        state = await playTurn(state, seed);
        continue;
      }
      const moves = await rankMoves(state);
      const { move, winProbability } = isPlayingToWin
        ? moves[0]!
        : moves.reduce((a, b) => (b.expected > a.expected ? b : a));
      state = applyLegalAction(state, createAction(state, seed, move));
      // A hold's win probability is the mean, over all rolls, of the highest win probability after the throw.
      if (move.kind === 'hold')
        luck += Math.max(...(await rankMoves(state)).map((next) => next.winProbability)) - winProbability;
    }
    const winners = findWinners(state);
    return { share: winners.includes(seat) ? 1 / winners.length : 0, luck };
  }

  const [forWin, forPoints] = [await playEndgame(true), await playEndgame(false)];
  const rawGain = forWin.share - forPoints.share;
  return { share: forWin.share, rawGain, gain: rawGain - (forWin.luck - forPoints.luck) };
}

const computeMean = (values: number[]) => sumValues(values) / values.length;

const games: Awaited<ReturnType<typeof compareEndgame>>[][] = [];
while (games.length < Number(gameCountText)) {
  const seed = games.length * (REPLAY_COUNT + 1);
  let state = createGameState(coach.rules, 2);
  while (state.player !== seat || !canSolveGoal(coach.rules, getPosition(state), getGoal(state)))
    state = await playTurn(state, seed);
  const replays = [];
  for (let replay = 1; replay <= REPLAY_COUNT; replay++) replays.push(await compareEndgame(state, seed + replay));
  games.push(replays);
}

/** A game with its replays is one sample. */
function formatEstimate(field: 'share' | 'rawGain' | 'gain') {
  const samples = games.map((replays) => 100 * computeMean(replays.map((replay) => replay[field])));
  const mean = computeMean(samples);
  const standardError = Math.sqrt(computeMean(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1));
  return `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
}

const { probabilities } = await coach.computeWinProbabilities([{ card: {} }], getGoal(createGameState(coach.rules, 2)));
console.log(
  `${coach.rules.name}, seat ${seatNumber} against ${opponentLevel}, ${games.length} games. Percentages ± one standard error:`,
);
console.log(`  Gain: ${formatEstimate('gain')} (without the control variate: ${formatEstimate('rawGain')})`);
console.log(`  Won: ${formatEstimate('share')}, where the bar starts at ${(100 * probabilities[0]!).toFixed(1)}`);
