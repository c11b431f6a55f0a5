import { plural, t } from '@lingui/core/macro';
import { WIN_PROBABILITY_PER_POINT } from '../../engine/coach/move-cost.ts';
import type { Grade, GradeLetter } from '../../engine/training/grade.ts';
import { formatCost, formatTenths, formatWinCost } from '../formatters.ts';

export const describeBestMoves = ({ bestMoveCount, decisionCount }: Grade) =>
  t`${bestMoveCount} of ${plural(decisionCount, { one: '# best move', other: '# best moves' })}`;

export function describeWinSeverity() {
  const winPercent = formatWinCost(WIN_PROBABILITY_PER_POINT);
  return t`In the last rounds against opponents or a score to beat, moves are judged by the chance to win: ${winPercent} of wins counts as a point.`;
}

/** A smaller `cost` would show as 0.0 points. */
const MIN_SHOWN_COST = 0.05;

function describeWinLoss({ letter, cost, winCost, severity }: Grade) {
  const lostPoints = formatTenths(cost);
  const winPercent = formatWinCost(winCost);
  const gradedPoints = formatCost(severity);
  const loss =
    cost < MIN_SHOWN_COST
      ? t`Mistakes cost ${winPercent} of wins.`
      : t`Mistakes cost ${lostPoints} points and ${winPercent} of wins.`;
  return letter ? `${loss} ${t`Graded as ${gradedPoints} points.`}` : loss;
}

/** States the lost win probability, or else compares the loss with that of the bot nearest to `letter`. */
function describeLoss(grade: Grade) {
  const { letter, cost, winCost, botLosses } = grade;
  if (winCost > 0) return describeWinLoss(grade);
  const lostPoints = formatTenths(cost);
  if (!botLosses && letter !== 'A+') return t`Mistakes cost ${lostPoints} points.`;
  if (!letter) return t`Real dice get no grade: holds are not recorded.`;
  if (letter === 'A+') return t`As good as the perfect bot.`;
  const isNearEasy = letter === 'D' || letter === 'E';
  const botLoss = Math.round(isNearEasy ? botLosses!.easy : botLosses!.medium);
  return isNearEasy
    ? t`Mistakes cost ${lostPoints} points. The easy bot loses about ${botLoss}.`
    : t`Mistakes cost ${lostPoints} points. The medium bot loses about ${botLoss}.`;
}

/** For rules with `isApproximate`, in place of any verdict. */
export const describeUnjudgedMoves = () =>
  t`The coach judges no move under these house rules, so luck includes your choices.`;

const getLetterClass = (letter: GradeLetter) =>
  letter < 'C' ? 'bg-success text-background' : letter === 'C' ? 'bg-amber text-pip' : 'bg-danger text-background';

export function GradeSummary({ grade }: { grade: Grade }) {
  const { letter, bestMoveCount, decisionCount } = grade;
  return (
    <div className="flex min-h-18 items-center gap-3 text-left">
      {letter && (
        <b
          className={`grid size-16 shrink-0 place-items-center rounded-2xl text-4xl font-black forced-colors:border ${getLetterClass(letter)}`}
        >
          <span className="sr-only">{t`Grade ${letter}`}</span>
          <span aria-hidden>{letter}</span>
        </b>
      )}
      <div className="min-w-0 grow">
        <p className="text-lg/6 font-bold">{describeBestMoves(grade)}</p>
        <div className="my-1 h-1.5 rounded-full bg-line">
          <div
            className="h-full rounded-full bg-success"
            style={{ width: `${(100 * bestMoveCount) / decisionCount}%` }}
          />
        </div>
        <p className="text-xs text-muted">{describeLoss(grade)}</p>
      </div>
    </div>
  );
}
