import { t } from '@lingui/core/macro';
import type { Goal } from '../../engine/coach/goal.ts';
import { findMove, isRankedByWin, isCostSignificant, WIN_PROBABILITY_PER_POINT } from '../../engine/coach/move-cost.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import type { Move, Position } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { describeMove } from '../describe-move.tsx';
import { formatWinProbability, formatWinCost } from '../formatters.ts';

/** Compares the best move with `other` by win probability. Returns undefined if `ranking` goes by points. */
export function describeWinComparison(rules: Rules, position: Position, ranking: Ranking, other?: Move) {
  if (!isRankedByWin(ranking)) return undefined;
  const best = ranking.moves[0]!;
  const bestMove = describeMove(rules, best.move, position);
  const bestChance = formatWinProbability(best.winProbability!, { fractionDigits: 1 });
  const verdict = t`${bestMove}: wins ${bestChance}.`;
  if (!other) return verdict;

  const { expected, winProbability } = findMove(ranking.moves, other)!;
  const otherMove = describeMove(rules, other, position);
  const otherChance = formatWinProbability(winProbability!, { fractionDigits: 1 });
  const averagesMore = isCostSignificant(rules, expected - best.expected);
  const describeOther = () => {
    if (winProbability === 0)
      return averagesMore ? t`“${otherMove}” averages more but cannot win.` : t`“${otherMove}” cannot win.`;
    return averagesMore
      ? t`“${otherMove}” averages more but wins ${otherChance}.`
      : t`“${otherMove}” wins ${otherChance}.`;
  };
  return `${verdict} ${describeOther()}`;
}

/** States what a final score equal to that of `goal` counts as. */
export function describeTieRule(goal: Goal) {
  if (!('targetScore' in goal)) return t`A tie counts as a shared win.`;
  const { targetScore } = goal;
  return t`Exactly ${targetScore} counts as a full win.`;
}

/** States which figure orders `ranking`, which was requested for `goal`. */
export function describeRankingBasis(ranking: Ranking, goal: Goal) {
  if (ranking.method !== 'solved') return t`Ranked by points until the last rounds.`;
  const assumption = 'opponents' in goal ? ` ${t`People are taken to play well, and bots at their level.`}` : '';
  return isRankedByWin(ranking)
    ? `${t`Ranked by the chance to win.`} ${describeTieRule(goal)}${assumption}`
    : t`Ranked by points: the chance to win no longer depends on this move.`;
}

export function describeWinSeverity() {
  const winPercent = formatWinCost(WIN_PROBABILITY_PER_POINT);
  return t`In the last rounds against opponents or a score to beat, moves are judged by the chance to win: ${winPercent} of wins counts as a point.`;
}
