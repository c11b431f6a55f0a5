import type { RankedMove } from './rank-moves.ts';

export interface Ranking {
  /** How the win probabilities were found. `points` if `moves` has none. */
  method: 'points' | 'solved' | 'estimated';
  /** Every legal move, best first. */
  moves: RankedMove[];
}

export interface WinRankedMove extends RankedMove {
  /** The probability of reaching the target, or the expected share of the win. */
  winProbability: number;
}

export interface WinRanking extends Ranking {
  method: 'solved' | 'estimated';
  /** `expected` breaks ties, and alone decides the order when estimated. */
  moves: WinRankedMove[];
}

/** Returns `ranking` without its holds. */
export const selectScoreMoves = (ranking: Ranking): Ranking => ({
  ...ranking,
  moves: ranking.moves.filter(({ move }) => move.kind === 'score'),
});
