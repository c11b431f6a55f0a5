import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import type { Goal } from '../../engine/coach/goal.ts';
import { isRankedByWin } from '../../engine/coach/move-cost.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import type { Move, Position } from '../../engine/rules/position.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { getCoachQuery } from '../../stores/coach/queries.ts';
import { CoachStatus } from '../ui/coach-status.tsx';
import { AccuracyNote } from './accuracy-note.tsx';
import { describeComparison, type FigureRow } from './describe-comparison.ts';
import { describeTieRule } from './describe-win.ts';

/** Compares the best move with another. The higher value of each row is bold. */
function FigureTable({ rows, otherHeading }: { rows: readonly FigureRow[]; otherHeading: string }) {
  return (
    <table className="w-full text-right tabular-nums">
      <thead className="text-xs text-muted">
        <tr>
          <th scope="col">
            <span className="sr-only">
              {t({ message: 'Figure', comment: 'Column heading: the quantity that is compared' })}
            </span>
          </th>
          {[t({ message: 'Best', context: 'move' }), otherHeading].map((heading) => (
            <th key={heading} scope="col" className="w-16 font-normal">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, values, formatValue }) => {
          const cells = values?.map((value) => formatValue(value)) ?? ['…', '…'];
          const highestIndex = values && cells[0] !== cells[1] ? values.indexOf(Math.max(...values)) : undefined;
          return (
            <tr key={label}>
              <th scope="row" className="py-1 text-left font-normal">
                {label}
              </th>
              {cells.map((cell, index) => (
                <td key={`${index} ${cell}`} className={index === highestIndex ? 'font-bold' : ''}>
                  {cell}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface Props {
  rules: Rules;
  position: Position;
  /** The best move and at most one other. */
  moves: Move[];
  /** If it goes by win probability, so does the comparison of `moves`. */
  ranking?: Ranking;
  /** Adds the tie rule if `ranking` goes by win probability. Omitted beside a `MoveList`, which states it. */
  goal?: Goal;
  /** Set if the other move is not the player's. */
  isAlternative?: boolean;
}

/** The lesson card: one reusable sentence, then the figures that decide between `moves`. */
export function MoveExplanation({ rules, position, moves, ranking, goal, isAlternative }: Props) {
  const outlooks = useQuery(getCoachQuery('explain', getRulesSpec(rules), position, moves));
  const [best, other] = outlooks.data ?? [];
  const describeMoves = (bonusProbabilities?: number[]) =>
    best && other && describeComparison(rules, position, [best, other], ranking, bonusProbabilities);
  const bonus = useQuery({
    ...getCoachQuery('computeBonusProbabilities', getRulesSpec(rules), position, moves),
    enabled: !!describeMoves()?.needsBonusProbabilities,
  });
  const comparison = describeMoves(bonus.data);
  // Reserves the card's usual height while it loads.
  const heightClass = rules.presolved ? 'min-h-64' : 'min-h-52';
  if (!comparison)
    return <p className={heightClass}>{best ? t`This is the only move.` : <CoachStatus query={outlooks} />}</p>;

  const { advice, reason, verdict, savedThrowNote, rows } = comparison;
  const otherHeading = isAlternative
    ? t({ message: 'Other', context: 'move' })
    : t({ message: 'Yours', context: 'move' });
  return (
    <div className={`flex flex-col gap-1 text-sm ${heightClass}`}>
      <p className="text-[0.9375rem]">
        <b>{advice}</b> {reason}
      </p>
      {rows.length > 0 && <FigureTable rows={rows} otherHeading={otherHeading} />}
      <p className="text-muted">
        {verdict} {savedThrowNote} {goal && ranking && isRankedByWin(ranking) && describeTieRule(goal)}
      </p>
      {bonus.error && <CoachStatus query={bonus} />}
      <AccuracyNote rules={rules} />
    </div>
  );
}
