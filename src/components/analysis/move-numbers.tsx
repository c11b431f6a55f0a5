import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import type { Ranking } from '../../engine/coach/ranking.ts';
import type { Outlook } from '../../engine/explain/outlook.ts';
import type { Position } from '../../engine/rules/position.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { getCoachQuery } from '../../stores/coach/queries.ts';
import { CoachStatus } from '../ui/coach-status.tsx';
import { describeComparison, type FigureRow } from './describe-comparison.ts';
/** Compares the best move with another. The higher value of each row is bold. */
function FigureTable({ rows, otherHeading }: { rows: readonly FigureRow[]; otherHeading: string }) {
  return (
    <table className="w-full text-right tabular-nums">
      <thead className="text-sm text-muted">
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
        {rows.map(({ label, values, formatValue, isSum }) => {
          const cells = values?.map((value) => formatValue(value)) ?? ['…', '…'];
          const highestIndex = values && cells[0] !== cells[1] ? values.indexOf(Math.max(...values)) : undefined;
          return (
            <tr key={label} className={isSum ? 'border-y border-line' : ''}>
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
  ranking: Ranking;
  /** Of the best move, and of the one that it is compared with. */
  outlooks: [Outlook, Outlook];
  isOwnMove: boolean;
}

/** The figures that decide between two moves. */
export function MoveNumbers({ rules, position, ranking, outlooks, isOwnMove }: Props) {
  const describeMoves = (bonusProbabilities?: number[]) =>
    describeComparison(rules, position, outlooks, ranking, bonusProbabilities);
  const bonus = useQuery({
    ...getCoachQuery(
      'computeBonusProbabilities',
      getRulesSpec(rules),
      position,
      outlooks.map(({ move }) => move),
    ),
    enabled: !!describeMoves().needsBonusProbabilities,
  });
  const { verdict, savedThrowNote, rows } = describeMoves(bonus.data);
  const otherHeading = isOwnMove ? t({ message: 'Yours', context: 'move' }) : t({ message: 'Other', context: 'move' });
  return (
    <>
      {rows.length > 0 && <FigureTable rows={rows} otherHeading={otherHeading} />}
      <p className="text-muted">
        {verdict} {savedThrowNote}
      </p>
      {bonus.error && <CoachStatus query={bonus} />}
    </>
  );
}
