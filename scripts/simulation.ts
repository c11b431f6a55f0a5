// Duel simulation and statistics, shared by measure-wins.ts and measure-calibration.ts.
import type { Coach } from '../src/engine/coach/coach.ts';
import { createAction } from '../src/engine/game/actions.ts';
import { createGameState, findWinners, getPosition, type GameState } from '../src/engine/game/game-state.ts';
import { applyLegalAction } from '../src/engine/game/transition.ts';
import { sumValues } from '../src/engine/rules/dice.ts';
import { getRules } from '../src/engine/rules/rules.ts';
import { getCoach } from '../src/testing/coaches.ts';

export const SEATS = [0, 1];

/** Parses `[gameCount] [ruleSetId…]`, and yields a coach for each rule set. */
export async function* parseRuns(defaultGameCounts: Record<string, number>, minGameCount: number) {
  const [countText, ...ruleSetIds] = process.argv.slice(2);
  if (countText !== undefined && !(Number.isSafeInteger(Number(countText)) && Number(countText) >= minGameCount)) {
    throw new RangeError(`gameCount must be an integer of at least ${minGameCount}, not "${countText}".`);
  }
  for (const id of ruleSetIds.length > 0 ? ruleSetIds : Object.keys(defaultGameCounts)) {
    const coach = await getCoach(getRules(id));
    await coach.preload({}, coach.rules.categories.length);
    yield { coach, gameCount: Number(countText ?? defaultGameCounts[id]) };
  }
}

/** Plays one turn for the highest expected score, with the dice of `seed`. */
export async function playTurnForPoints(coach: Coach, start: GameState, seed: number) {
  let state = start;
  do {
    const [best] = await coach.rank(getPosition(state));
    state = applyLegalAction(state, createAction(state, seed, best!.move));
  } while (state.throws.length > 0);
  return state;
}

/** The first round at whose start a duel's win probabilities are solved. */
export async function findFirstSolvedRound(coach: Coach) {
  let state = createGameState(coach.rules, SEATS.length);
  while (state.player > 0 || (await coach.computeWinProbabilities(state.sheets)).method !== 'solved') {
    state = await playTurnForPoints(coach, state, 0);
  }
  return state.round;
}

/** A tie is shared. */
export function getWinShare(finalState: GameState, player: number) {
  const winners = findWinners(finalState);
  return winners.includes(player) ? 1 / winners.length : 0;
}

/** Samples within a cluster may be correlated; clusters are independent. */
export interface Cluster {
  sum: number;
  count: number;
}

/** The mean of all samples, and its cluster-robust standard error. */
export function estimateMean(clusters: readonly Cluster[]) {
  const sampleCount = sumValues(clusters.map(({ count }) => count));
  const mean = sumValues(clusters.map(({ sum }) => sum)) / sampleCount;
  const squaredError = sumValues(clusters.map(({ sum, count }) => (sum - mean * count) ** 2));
  return { mean, standardError: Math.sqrt((squaredError * clusters.length) / (clusters.length - 1)) / sampleCount };
}

export function formatEstimate(clusters: readonly Cluster[]) {
  const { mean, standardError } = estimateMean(clusters);
  return `${mean < 0 ? '' : '+'}${(100 * mean).toFixed(2)} ± ${(100 * standardError).toFixed(2)}`;
}
