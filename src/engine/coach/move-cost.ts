import { getMoveKey, type Move } from '../rules/position.ts';
import { getCategory, type Rules } from '../rules/rules.ts';
import type { RankedMove } from './rank-moves.ts';
import type { Ranking } from './ranking.ts';

/** Moves this close to the best count as equal to it: rounding in a solved table, packing in a presolved one. */
const getCostTolerance = (rules: Rules) => (rules.presolved ? 0.6 : 0.005);

export const findMove = <Ranked extends RankedMove>(ranking: readonly Ranked[], move: Move) =>
  ranking.find((ranked) => getMoveKey(ranked.move) === getMoveKey(move));

/** The expected points that a legal move loses against the best move. */
export const computeMoveCost = (ranking: readonly RankedMove[], move: Move) =>
  ranking[0]!.expected - findMove(ranking, move)!.expected;

/** Whether a move that costs `cost` points is worse than the best, and not equal to it. */
export const isCostSignificant = (rules: Rules, cost: number) => cost > getCostTolerance(rules);

/** An approximate coach judges no move. */
export const isMistake = (rules: Rules, cost: number) => !rules.isApproximate && isCostSignificant(rules, cost);

/** Win probabilities this close count as equal, to allow for 32-bit floats. */
export const WIN_PROBABILITY_TOLERANCE = 1e-6;

/** A loss of win probability up to this is no mistake. It corresponds to the cost tolerance of a solved table. */
const WIN_COST_TOLERANCE = 5e-5;

export const isWinCostSignificant = (winCost: number) => winCost > WIN_COST_TOLERANCE;

/** False if the probabilities are missing, are estimated, or do not depend on the move. */
export function isRankedByWin(ranking: Ranking) {
  if (ranking.method !== 'solved') return false;
  const probabilities = ranking.moves.map(({ winProbability }) => winProbability!);
  return Math.max(...probabilities) - Math.min(...probabilities) > WIN_PROBABILITY_TOLERANCE;
}

export interface Judgement {
  basis: 'win' | 'points';
  /** Against the highest expected score; for a move that is worse by both measures but judged by points, against the first. */
  pointCost: number;
  /** Against the first move. */
  winCost: number;
  isMistake: boolean;
}

/** Judges a legal move. */
export function judgeMove(rules: Rules, ranking: Ranking, move: Move): Judgement {
  const { moves } = ranking;
  const { expected, winProbability = 0 } = findMove(moves, move)!;
  const { expected: bestExpected, winProbability: bestProbability = 0 } = moves[0]!;
  const pointCost = Math.max(...moves.map((ranked) => ranked.expected)) - expected;
  const winCost = Math.max(0, bestProbability - winProbability);
  if (!isRankedByWin(ranking)) return { basis: 'points', pointCost, winCost, isMistake: isMistake(rules, pointCost) };
  if (isWinCostSignificant(winCost)) return { basis: 'win', pointCost, winCost, isMistake: !rules.isApproximate };
  // A `winCost` that is too small to fault does not make the move right for the win, so its points still count.
  const isWorseForWin = winCost > Math.min(WIN_PROBABILITY_TOLERANCE, bestProbability / 100);
  return isWorseForWin && isMistake(rules, bestExpected - expected)
    ? { basis: 'points', pointCost: bestExpected - expected, winCost, isMistake: true }
    : { basis: 'win', pointCost, winCost, isMistake: false };
}

export type MistakeSize = 'slip' | 'mistake' | 'blunder';

export type MoveLoss = Pick<Judgement, 'basis' | 'pointCost' | 'winCost'>;

/** Makes the two bases comparable: in an even duel, one point is worth about this much win probability. */
export const WIN_PROBABILITY_PER_POINT = 0.007;

/** The one measure of a mistake: its loss in points, or the equivalent in points of its loss of win probability. */
export const getSeverity = ({ basis, pointCost, winCost }: MoveLoss) =>
  basis === 'win' ? winCost / WIN_PROBABILITY_PER_POINT : pointCost;

/** The thresholds are the lowest values of `severity` that round to 2 and 8. */
export const getMistakeSize = (severity: number): MistakeSize =>
  severity < 1.5 ? 'slip' : severity < 7.5 ? 'mistake' : 'blunder';

/**
 * Returns the best move and the one to compare it with, if any: for a gamble the move with the highest expected score,
 * and otherwise the runner-up. A category and its `repeats` count as one move.
 */
export function getTopMoves(rules: Rules, ranking: Ranking): Move[] {
  const { moves } = ranking;
  const best = moves[0]!;
  const highest = moves.reduce((a, b) => (b.expected > a.expected ? b : a));
  if (isCostSignificant(rules, highest.expected - best.expected)) return [best.move, highest.move];
  const getEquivalenceKey = (move: Move) =>
    move.kind === 'score' ? (getCategory(rules, move.category)!.repeats ?? move.category) : getMoveKey(move);
  const runnerUp = moves.find(({ move }) => getEquivalenceKey(move) !== getEquivalenceKey(best.move));
  return runnerUp ? [best.move, runnerUp.move] : [best.move];
}
