import { t } from '@lingui/core/macro';
import { getMistakeSize, getSeverity, type MistakeSize, type MoveLoss } from '../../engine/coach/move-cost.ts';
import { formatSignedInteger, formatWinProbability } from '../formatters.ts';

const SIZE_CLASSES = {
  slip: 'bg-[#ffe7b3] text-[#6b4000]',
  mistake: 'bg-[#fbdcd3] text-[#932812]',
  blunder: 'bg-[#b3341c] text-white',
};

const getSizeLabel = (size: MistakeSize) =>
  ({ slip: t({ message: 'Slip', comment: 'A small mistake' }), mistake: t`Mistake`, blunder: t`Blunder` })[size];

/** In whole points or whole percentage points. Empty if that would be 0. */
function formatLoss({ basis, pointCost, winCost }: MoveLoss) {
  if (basis === 'points') return pointCost < 0.5 ? '' : formatSignedInteger(-pointCost);
  const winPercent = formatWinProbability(winCost, { isCertain: true });
  return winCost < 0.005 ? '' : `−${t`${winPercent} of wins`}`;
}

/** The size and loss of a mistake, such as "Mistake −6". `judgement` may be a `Decision` or a `Judgement`. */
export function MistakeBadge({ judgement }: { judgement: MoveLoss }) {
  const size = getMistakeSize(getSeverity(judgement));
  return (
    <b className={`max-w-full shrink-0 rounded-xl px-2.5 text-sm/6 ${SIZE_CLASSES[size]}`}>
      {getSizeLabel(size)} {formatLoss(judgement)}
    </b>
  );
}
