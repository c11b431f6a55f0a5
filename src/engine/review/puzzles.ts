import { sumValues } from '../rules/dice.ts';
import { getMoveKey, type Move } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { getSeverity, findMove, judgeMove, type Judgement } from '../coach/move-cost.ts';
import type { Ranking } from '../coach/ranking.ts';
import type { ReviewStep } from './review.ts';

const MAX_PUZZLE_COUNT = 3;
/** An answer that loses less is accepted, since no person could tell it from the best. */
const MAX_ACCEPTED_SEVERITY = 0.5;

export type PuzzleGrade =
  { code: 'CORRECT' } | { code: 'ILLEGAL_MOVE' } | ({ code: 'MISTAKE'; move: Move; isPlayedMove: boolean } & Judgement);

export const findMistakes = (steps: readonly ReviewStep[]) => steps.filter(({ decision }) => decision?.isMistake);

/** The total severity of the mistakes in `steps`, and the total `winCost` of those judged by win probability. */
export function sumMistakes(steps: readonly ReviewStep[]) {
  const mistakes = findMistakes(steps).map(({ decision }) => decision!);
  return {
    severity: sumValues(mistakes.map(getSeverity)),
    winCost: sumValues(mistakes.map(({ basis, winCost }) => (basis === 'win' ? winCost : 0))),
  };
}

/** The most severe first. */
export const sortMistakes = (steps: readonly ReviewStep[]) =>
  findMistakes(steps).toSorted((a, b) => getSeverity(b.decision!) - getSeverity(a.decision!));

export const selectPuzzles = (steps: readonly ReviewStep[]) => sortMistakes(steps).slice(0, MAX_PUZZLE_COUNT);

/** Grades `move` against the best of `ranking`. `playedMove` is the move made in the original game. */
export function gradePuzzleMove(rules: Rules, ranking: Ranking, playedMove: Move, move: Move): PuzzleGrade {
  if (!findMove(ranking.moves, move)) return { code: 'ILLEGAL_MOVE' };
  const judgement = judgeMove(rules, ranking, move);
  // Repeating the game's own mistake is never a solution, however small it was.
  const isPlayedMove = getMoveKey(move) === getMoveKey(playedMove);
  if (!judgement.isMistake || (!isPlayedMove && getSeverity(judgement) < MAX_ACCEPTED_SEVERITY))
    return { code: 'CORRECT' };
  return { code: 'MISTAKE', move, ...judgement, isPlayedMove };
}
