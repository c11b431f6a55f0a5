import { t } from '@lingui/core/macro';
import { useId } from 'react';
import { Avatar } from '../../components/avatar.tsx';
import { DiceDrawing } from '../../components/dice/dice-drawing.tsx';
import type { CurrentSeat } from '../../engine/game/game-state.ts';
interface Props {
  /** The opponent, if any. */
  seat?: CurrentSeat;
  title: string;
  detail: string;
  link: string;
  /** The game waits for this device. */
  isUrgent: boolean;
}

export function WaitingRow({ seat, title, detail, link, isUrgent }: Props) {
  const id = useId();
  return (
    <li className="surface flex items-center gap-2.5 p-2.5 narrow:flex-wrap wide:p-4">
      {seat ? <Avatar seat={seat} /> : <DiceDrawing dice={[5]} className="size-9 shrink-0" />}
      <p id={id} className="w-0 min-w-24 grow leading-5 *:block">
        <b className="line-clamp-2 wrap-anywhere">{title}</b>{' '}
        <span className="truncate text-sm text-muted">{detail}</span>
      </p>
      <a href={link} aria-describedby={id} className={`button px-3 ${isUrgent ? 'primary' : ''}`}>
        {isUrgent ? t`Go on` : t({ message: 'Open', context: 'verb' })}
      </a>
    </li>
  );
}
