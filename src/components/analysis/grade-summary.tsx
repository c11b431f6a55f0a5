import { plural, t } from '@lingui/core/macro';
import type { Grade, GradeLetter } from '../../engine/training/grade.ts';
import { formatTenths } from '../formatters.ts';

export const describeBestMoves = ({ bestMoveCount, decisionCount }: Grade) =>
  t`${bestMoveCount} of ${plural(decisionCount, { one: '# best move', other: '# best moves' })}`;

/** Compares the loss with that of the bot nearest to `letter`. */
function describeLoss({ letter, cost, botLosses }: Grade) {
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
