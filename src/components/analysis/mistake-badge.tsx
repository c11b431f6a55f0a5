import { t } from '@lingui/core/macro';
import { getMistakeSize, getSeverity, type MistakeSize, type MoveLoss } from '../../engine/coach/move-cost.ts';
import { formatCost, formatWinCost } from '../formatters.ts';

const SIZE_CLASSES = {
  slip: 'bg-[#ffe7b3] text-[#6b4000]',
  mistake: 'bg-[#fbdcd3] text-[#932812]',
  blunder: 'bg-[#b3341c] text-white',
};

function formatLabel(size: MistakeSize, loss: string) {
  if (size === 'slip') return t({ message: `Slip −${loss}`, comment: 'A small mistake and what it lost' });
  return size === 'mistake' ? t`Mistake −${loss}` : t`Blunder −${loss}`;
}

/** The size and loss of a mistake, such as "Mistake −6.4". `judgement` may be a `Decision` or a `Judgement`. */
export function MistakeBadge({ judgement }: { judgement: MoveLoss }) {
  const size = getMistakeSize(getSeverity(judgement));
  const winPercent = judgement.basis === 'win' && formatWinCost(judgement.winCost);
  return (
    <b className={`shrink-0 rounded-full px-2.5 text-xs/5.5 whitespace-nowrap ${SIZE_CLASSES[size]}`}>
      {formatLabel(size, winPercent ? t`${winPercent} of wins` : formatCost(judgement.pointCost))}
    </b>
  );
}
