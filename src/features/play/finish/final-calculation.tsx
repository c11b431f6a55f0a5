import { t } from '@lingui/core/macro';
import { roundReviewTerms, type PlayerReview } from '../../../engine/review/review.ts';
import type { Grade } from '../../../engine/training/grade.ts';
import { computeTotals } from '../../../engine/rules/card.ts';
import type { Game } from '../../../stores/game/game.ts';
import {
  formatSignedTenths,
  formatSignedInteger,
  formatTenths,
  formatWinCost,
} from '../../../components/formatters.ts';
import { abbreviateSeatNames, getSeatName } from '../../../components/players.tsx';

interface Props {
  game: Game;
  reviews?: PlayerReview[];
  grades?: (Grade | undefined)[];
  hasGradeRows: boolean;
  hasReviewFailed: boolean;
}

const formatBestMoveRatio = (grade: Grade | undefined) =>
  grade ? `${grade.bestMoveCount}/${grade.decisionCount}` : '–';

/** The totals, including a hidden bonus, and luck and skill once `reviews` has loaded. */
export function FinalCalculation({ game: { record, state }, reviews, grades, hasGradeRows, hasReviewFailed }: Props) {
  const { rules, order, seats } = state;
  const playerTotals = state.sheets.map((sheet) => computeTotals(rules, sheet));
  const renderRow = (label: string, getValue: (player: number) => number | string | undefined, className = '') => (
    <tr className={className}>
      <th scope="row" className="py-0.5 text-left [font-weight:inherit]">
        {label}
      </th>
      {order.map((player) => (
        <td key={`${player} ${getValue(player)}`}>{getValue(player) ?? (hasReviewFailed ? '–' : '…')}</td>
      ))}
    </tr>
  );
  const isCompact = order.length > 3;
  const terms = reviews?.map((review) => roundReviewTerms(review, isCompact ? 0 : 1));
  const hasGoal = order.length > 1 || record.target !== undefined;
  const hasSacrifice = !!terms && order.some((player) => terms[player]!.sacrifice > 0);
  // Two columns have room for a whole bot name.
  const columnLabels = abbreviateSeatNames(seats, order.length > 2 ? 4 : 11);
  const formatPar = isCompact ? String : formatTenths;
  const formatDelta = (points: number | undefined) =>
    points === undefined ? undefined : isCompact ? formatSignedInteger(points) : formatSignedTenths(points);

  return (
    <table
      className={`w-full table-fixed text-right ${isCompact ? 'text-xs wide:text-sm' : ''} ${order.length > 1 ? 'narrow:w-72' : ''}`}
    >
      <caption className="sr-only">{t`Final calculation`}</caption>
      <thead className={order.length === 1 ? 'sr-only' : ''}>
        <tr>
          <th className={isCompact ? 'w-16' : 'w-24'}>
            <span className="sr-only">
              {t({ message: 'Part', comment: 'Column header: a part of the final score' })}
            </span>
          </th>
          {order.map((player) => (
            <th key={player} scope="col" aria-label={getSeatName(seats[player]!)} className="pl-2 text-[0.875em]">
              <bdi className="block truncate">{columnLabels[player]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {renderRow(t`Upper`, (player) => playerTotals[player]!.upper)}
        {rules.bonus &&
          renderRow(
            t`Bonus`,
            (player) => playerTotals[player]!.bonus,
            rules.bonus.hidden ? 'hidden-bonus font-bold text-accent' : '',
          )}
        {renderRow(t`Lower`, (player) => playerTotals[player]!.lower)}
        {order.some((player) => playerTotals[player]!.extra > 0) &&
          renderRow(t`Jokers`, (player) => playerTotals[player]!.extra)}
        {renderRow(t`Total`, (player) => playerTotals[player]!.total, 'border-y border-line text-[1.15em] font-bold')}
      </tbody>
      {/* Three or four rows share one height, so that a late fourth row shifts nothing. */}
      <tbody
        key={String(hasSacrifice)}
        className={`text-muted [&_th]:py-0 ${hasGoal && !hasSacrifice ? '*:h-8' : '*:h-6'}`}
      >
        {renderRow(
          t({ message: 'Par', comment: 'The average score of perfect play' }),
          (player) => terms && formatPar(terms[player]!.par),
        )}
        {renderRow(t`Luck`, (player) => formatDelta(terms?.[player]!.luck))}
        {renderRow(t`Skill`, (player) => formatDelta(terms && -terms[player]!.cost))}
        {hasSacrifice && renderRow(t`For the win`, (player) => formatDelta(-terms![player]!.sacrifice))}
      </tbody>
      {hasGradeRows && (
        <tbody className="border-t border-line">
          {renderRow(t`Best moves`, (player) => grades && formatBestMoveRatio(grades[player]))}
          {hasGoal &&
            renderRow(
              t({ message: 'Wins lost', comment: 'Row heading: the chance to win that mistakes cost' }),
              (player) => grades && (grades[player] ? formatWinCost(grades[player].winCost) : '–'),
            )}
          {record.dice === 'virtual' &&
            renderRow(t`Grade`, (player) => grades && (grades[player]?.letter ?? '–'), 'font-bold')}
        </tbody>
      )}
    </table>
  );
}
