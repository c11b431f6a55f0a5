import type { WinRanking } from './move-cost.ts';
import type { RankedMove } from './rank-moves.ts';

/** The result of `rank` or of `rankByWinProbability`. */
export type Ranking = readonly RankedMove[] | WinRanking;

export const getRankedMoves = (ranking: Ranking): readonly (RankedMove & { winProbability?: number })[] =>
  'moves' in ranking ? ranking.moves : ranking;

/** Returns `ranking` without its holds. */
export function selectScoreMoves(ranking: Ranking): Ranking {
  const isScoreMove = ({ move }: RankedMove) => move.kind === 'score';
  return 'moves' in ranking ? { ...ranking, moves: ranking.moves.filter(isScoreMove) } : ranking.filter(isScoreMove);
}
