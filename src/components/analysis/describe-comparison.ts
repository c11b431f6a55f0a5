import { t } from '@lingui/core/macro';
import { findMove, isCostSignificant, isWinCostSignificant, judgeMove } from '../../engine/coach/move-cost.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import { selectFigures, type Figure } from '../../engine/explain/lesson-figures.ts';
import { getOutlookValue, findLesson } from '../../engine/explain/lesson.ts';
import type { Outlook } from '../../engine/explain/outlook.ts';
import type { Position } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { describeMove } from '../describe-move.tsx';
import { formatDecimal, formatTenths, formatWinProbability, formatCost, getCostFractionDigits } from '../formatters.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
import { describeLesson } from './describe-lesson.ts';
import { describeWinComparison } from './describe-win.ts';

export interface FigureRow {
  label: string;
  /** Undefined while they are being computed. */
  values?: readonly number[];
  formatValue: (value: number) => string;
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
    case 'bonus-points':
      return { label: t`Bonus, in points`, values, formatValue: formatTenths };
    case 'saved-throws':
      return { label: t`Throws saved`, values, formatValue: formatTenths };
  }
}

interface ComparisonText {
  advice: string;
  reason?: string;
  verdict: string;
  savedThrowNote?: string;
  rows: FigureRow[];
  needsBonusProbabilities?: boolean;
}

/** In points. A smaller value would be formatted as 0.0. */
const MIN_SAVED_THROW_WORTH = 0.05;

function describeOutlookMove({ move, ends }: Outlook, position: Position) {
  const isZero = move.kind === 'score' && position.dice.length > 0 && ends[0]!.points === 0;
  if (!isZero) return describeMove(move, position);
  const categoryName = getCategoryLabel(move.category);
  return t`0 in ${categoryName}`;
}

/** Words the lesson card for `best` against `other`. It goes by win probability if `ranking` does. */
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
  const bestMove = describeOutlookMove(best, position);
  const otherMove = describeOutlookMove(other, position);
  if (isByWin ? !isWinCostSignificant(judgement.winCost) : !isCostSignificant(rules, cost)) {
    const verdict = isByWin
      ? t`“${bestMove}” and “${otherMove}” win equally often.`
      : t`“${bestMove}” and “${otherMove}” are equally good.`;
    return { advice: describeLesson({ code: 'TIE' })[0], verdict, rows: [] };
  }

  const lesson = findLesson(rules, position, best, other, isByWin ? 'win' : 'points');
  const [advice, reason] = describeLesson(lesson);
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
    // `reason` assumes playing on for points, so it is omitted.
    return { advice, verdict: describeWinComparison(rules, position, ranking!, other.move)!, rows };
  }

  const margin = formatCost(cost);
  const savedThrowPoints = formatTenths(best.savedThrowWorth);
  const savedThrowNote =
    best.savedThrowWorth >= MIN_SAVED_THROW_WORTH
      ? t`A saved throw is worth about ${savedThrowPoints} points just now.`
      : undefined;
  return {
    advice,
    reason,
    savedThrowNote,
    verdict: t`“${bestMove}” beats “${otherMove}” by ${margin} points.`,
    rows: figures.map((figure) => describeFigure(figure, fractionDigits, bonusProbabilities)),
    needsBonusProbabilities: figures.some(({ kind }) => kind === 'bonus-probability'),
  };
}
