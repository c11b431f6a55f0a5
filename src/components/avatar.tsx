import type { BotLevel, CurrentSeat } from '../engine/game/game-state.ts';
import { getPlayerStyle, getSeatName } from './players.tsx';
const BOT_FACES = {
  easy: { color: '#8fe3c2', path: 'M11 12v1M21 12v1M9 19h14c-1 8-13 8-14 0z' },
  medium: { color: '#a5c8ff', path: 'M11 13v1M21 13v1M11 21q5 4 10 0' },
  perfect: {
    color: '#ffc04d',
    path: 'M10 9a4.5 4.5 0 1 0 .01 0M22 9a4.5 4.5 0 1 0 .01 0M15 13h2M10 13.5v.01M22 13.5v.01M13 23q4 2 7-1',
  },
};

export const BotFace = ({ level, className = '' }: { level: BotLevel; className?: string }) => (
  <svg viewBox="0 0 32 32" width="2.25em" aria-hidden className={`shrink-0 forced-color-adjust-none ${className}`}>
    <rect width="32" height="32" rx="8" fill={BOT_FACES[level].color} />
    <path
      d={BOT_FACES[level].path}
      strokeLinecap="round"
      strokeLinejoin="round"
      className="fill-none stroke-pip stroke-[2.2]"
    />
  </svg>
);

/** A bot's face, or a person's initial on their colour. */
export const Avatar = ({ seat }: { seat: CurrentSeat }) =>
  seat.bot ? (
    <BotFace level={seat.bot} />
  ) : (
    <b
      aria-hidden
      data-initial={Array.from(getSeatName(seat))[0]}
      style={getPlayerStyle(seat)}
      className="player-tag grid size-9 shrink-0 place-items-center rounded-full uppercase before:content-[attr(data-initial)]"
    />
  );
