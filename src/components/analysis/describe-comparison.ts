import { t, ph } from '@lingui/core/macro';
import { findMove, isCostSignificant, isWinCostSignificant, judgeMove } from '../../engine/coach/move-cost.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import { selectFigures, type Figure } from '../../engine/explain/lesson-figures.ts';
import { getOutlookValue, findLesson } from '../../engine/explain/lesson.ts';
import type { Outlook } from '../../engine/explain/outlook.ts';
import type { Position, Move } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { describeMove } from '../describe-move.tsx';
import {
  formatDecimal,
  formatTenths,
  formatWinProbability,
  getCostFractionDigits,
  formatOdds,
  formatWholeCost,
  formatMargin,
} from '../formatters.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
import { describeWinComparison } from './describe-win.ts';

export interface FigureRow {
  label: string;
  /** Undefined while they are being computed. */
  values?: readonly number[];
  formatValue: (value: number) => string;
  /** The sum of the rows above. */
  isSum?: boolean;
}

function describeFigure(figure: Figure, fractionDigits: number, bonusProbabilities?: readonly number[]): FigureRow {
  if (figure.kind === 'bonus-probability')
    return { label: t`Chance of the bonus`, values: bonusProbabilities, formatValue: formatWinProbability };
  const { values } = figure;
  const formatValue = (points: number) => formatDecimal(points, fractionDigits);
  switch (figure.kind) {
    case 'category': {
      const categoryName = getCategoryLabel(figure.category);
      return { label: t`Scores in ${categoryName}`, values, formatValue: formatWinProbability };
    }
    case 'turn':
      return { label: t`Points this turn`, values, formatValue };
    case 'later':
      return { label: t`Points in later turns`, values, formatValue };
    case 'sum':
      return { label: t`Together`, values, formatValue, isSum: true };
    case 'bonus-points':
      return { label: t`Of which the bonus`, values, formatValue: formatTenths };
    case 'saved-throws':
      return { label: t`Throws saved`, values, formatValue: formatTenths };
  }
}

interface ComparisonText {
  verdict: string;
  savedThrowNote?: string;
  rows: FigureRow[];
  needsBonusProbabilities?: boolean;
}

/** In points. A smaller value would be formatted as 0.0. */
const MIN_SAVED_THROW_WORTH = 0.05;

/** The figures of `best` against `other`. It goes by win probability if `ranking` does. */
export function describeComparison(
  rules: Rules,
  position: Position,
  [best, other]: readonly [Outlook, Outlook],
  ranking?: Ranking,
  bonusProbabilities?: readonly number[],
): ComparisonText {
  const judgement = ranking && judgeMove(rules, ranking, other.move);
  const isByWin = judgement?.basis === 'win';
  const cost = getOutlookValue(best) - getOutlookValue(other);
  const bestMove = describeMove(rules, best.move, position);
  const otherMove = describeMove(rules, other.move, position);
  if (isByWin ? !isWinCostSignificant(judgement.winCost) : !isCostSignificant(rules, cost)) {
    const verdict = isByWin
      ? t`“${bestMove}” and “${otherMove}” win equally often.`
      : t`“${bestMove}” and “${otherMove}” are equally good.`;
    return { verdict, rows: [] };
  }

  const lesson = findLesson(rules, position, best, other, isByWin ? 'win' : 'points');

  const fractionDigits = isByWin ? 1 : getCostFractionDigits(cost);
  const figures = selectFigures(rules, lesson, best, other, fractionDigits);
  if (isByWin) {
    const rankedMoves = [best, other].map(({ move }) => findMove(ranking!.moves, move)!);
    const rows = [
      {
        label: t`Chance to win`,
        values: rankedMoves.map(({ winProbability }) => winProbability!),
        formatValue: (probability: number) => formatWinProbability(probability, { fractionDigits: 1 }),
      },
      {
        label: t`Expected final score`,
        values: rankedMoves.map(({ expected }) => expected),
        formatValue: formatTenths,
      },
    ];
    return { verdict: describeWinComparison(rules, position, ranking!, other.move)!, rows };
  }

  const margin = formatMargin(getOutlookValue(best), getOutlookValue(other));
  const savedThrowPoints = formatTenths(best.savedThrowWorth);
  const savedThrowNote =
    best.savedThrowWorth >= MIN_SAVED_THROW_WORTH
      ? t`A saved throw is worth about ${savedThrowPoints} points just now.`
      : undefined;
  return {
    savedThrowNote,
    verdict: t`“${bestMove}” beats “${otherMove}” by ${margin} points.`,
    rows: figures.map((figure) => describeFigure(figure, fractionDigits, bonusProbabilities)),
    needsBonusProbabilities: figures.some(({ kind }) => kind === 'bonus-probability'),
  };
}

/** What `move` loses against the best of `ranking`, with no decimals. */
export function describeMoveCost(rules: Rules, ranking: Ranking, move: Move) {
  const { basis, pointCost, isMistake } = judgeMove(rules, ranking, move);
  if (!isMistake) return rules.isApproximate ? undefined : t`That is just as good.`;
  if (basis === 'points') return t`That costs ${ph({ cost: formatWholeCost(pointCost) })}.`;
  const rankedMove = findMove(ranking.moves, move)!;
  if (rankedMove.winProbability === 0) return t`That cannot win.`;
  const [odds, bestOdds] = [rankedMove, ranking.moves[0]!].map(({ winProbability }) => formatOdds(winProbability!)) as [
    string,
    string,
  ];
  return odds === bestOdds ? t`That wins a little less often.` : t`Your chance to win is then: ${odds}.`;
}
