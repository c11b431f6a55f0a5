import { t } from '@lingui/core/macro';
import { computeBonusProgress, getUpperSum, type Sheet } from '../../engine/rules/card.ts';
import type { Rules } from '../../engine/rules/rules.ts';

function describePace({ pace, isEarned, isMissed }: ReturnType<typeof computeBonusProgress>) {
  const points = Math.abs(pace);
  if (isEarned) return '✓';
  if (isMissed) return t({ message: 'missed', comment: 'The upper bonus can no longer be reached' });
  if (pace > 0) return t({ message: `${points} ahead`, comment: 'Points above the pace for the upper bonus' });
  if (pace < 0) return t({ message: `${points} behind`, comment: 'Points below the pace for the upper bonus' });
  return t({ message: 'on pace', comment: 'Exactly on course for the upper bonus' });
}

/** The upper sum against the bonus threshold. `title` defaults to the bonus's points, unless they are hidden. */
export function UpperProgress({ rules, sheet, title }: { rules: Rules; sheet: Sheet; title?: string }) {
  const upper = getUpperSum(sheet);
  if (!rules.bonus) return <span className="grow text-[0.8125rem] font-semibold">{t`Upper ${upper}`}</span>;
  const { threshold, points, hidden } = rules.bonus;
  const progress = computeBonusProgress(sheet, threshold, rules.diceCount);
  const pace = progress.isStarted && describePace(progress);
  return (
    <div key={`${upper} ${pace}`} className="upper-progress">
      <b>{title ?? (hidden ? t`Upper sum` : t`Bonus +${points}`)}</b>
      <small>
        {t({ message: `${upper} of ${threshold}`, comment: 'The upper sum, and the sum that earns the bonus' })}
        {pace && <span className={progress.pace > 0 ? 'text-success' : ''}> · {pace}</span>}
      </small>
      <i style={{ backgroundSize: `${(100 * upper) / threshold}%` }} />
    </div>
  );
}
