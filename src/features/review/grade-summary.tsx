import { t } from '@lingui/core/macro';
import { formatWholeCost } from '../../components/formatters.ts';
import type { Grade, GradeLetter } from '../../engine/training/grade.ts';

/** Compares the loss with that of the bot nearest to `letter`. */
function describeBenchmark({ letter, botLosses }: Grade) {
  if (letter === 'A+') return t`As good as the perfect bot.`;
  if (!letter || !botLosses) return undefined;
  const isNearEasy = letter === 'D' || letter === 'E';
  const botLoss = Math.round(isNearEasy ? botLosses.easy : botLosses.medium);
  return isNearEasy ? t`The easy bot loses about ${botLoss}.` : t`The medium bot loses about ${botLoss}.`;
}

const getLetterClass = (letter: GradeLetter) => (letter < 'C' ? 'bg-success text-background' : 'bg-amber text-pip');

export function GradeSummary({ grade }: { grade: Grade }) {
  const { letter, cost, severity, winCost } = grade;
  const lostPoints = formatWholeCost(winCost > 0 ? severity : cost);
  return (
    <div className="flex items-center gap-3 text-left narrow:flex-wrap">
      {letter && (
        <b
          className={`grid size-16 shrink-0 place-items-center rounded-2xl text-4xl font-black forced-colors:border ${getLetterClass(letter)}`}
        >
          <span className="sr-only">{t`Grade ${letter}`}</span>
          <span aria-hidden>{letter}</span>
        </b>
      )}
      <p className="min-w-0 grow">
        <b className="block leading-5">
          {severity === 0
            ? t`No mistakes.`
            : winCost > 0
              ? t`The mistakes weigh as much as ${lostPoints}.`
              : t`Mistakes cost ${lostPoints}.`}
        </b>{' '}
        <span className="text-sm text-muted">{describeBenchmark(grade)}</span>
      </p>
    </div>
  );
}
