import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import type { CurrentSeat, Seat } from '../engine/game/game-state.ts';
import { OWNER_ID } from '../engine/game/identity.ts';
import { getOwnerName } from '../stores/owner.ts';

const BOT_LABELS = { easy: msg`Easy bot`, medium: msg`Medium bot`, perfect: msg`Perfect bot` };

export const getBotName = (level: NonNullable<Seat['bot']>) => i18n._(BOT_LABELS[level]);

/** Whether messages address `seat` as “you”. They need their own wording, since a pronoun is inflected and a name is not. */
export const isSecondPerson = ({ id, name }: Seat) => id === OWNER_ID && !name && !getOwnerName();

/** The seat's own name, or else its default name in the active language. */
export function getSeatName({ name, id, bot, number: seatNumber = 1, hasTwin }: Seat & Partial<CurrentSeat>) {
  if (name) return name;
  if (!bot && id === OWNER_ID) return getOwnerName() || t({ message: 'You', context: 'default player name' });
  const botName = bot && getBotName(bot);
  if (!botName) return t`Player ${seatNumber}`;
  return hasTwin ? t`${botName} ${seatNumber}` : botName;
}

/** A person's name across games, in which the owner has their present name and a bot that of its level. */
export const getPersonName = (seat: CurrentSeat) =>
  getSeatName(seat.bot || seat.id === OWNER_ID ? { ...seat, name: '', hasTwin: false } : seat);

/** The name, marked if the player has left the game. */
export function getSeatLabel(seat: CurrentSeat) {
  const playerName = getSeatName(seat);
  return seat.hasLeft ? t({ message: `${playerName} (left)`, comment: 'This player has left the game' }) : playerName;
}

/** Abbreviates “Player 5” to “P5”, because truncation would drop the distinguishing digit. */
const abbreviateName = (name: string) => name.replace(/^(\p{L})[\p{L} ]+ (\d)$/u, '$1$2');

/** Returns a distinct label for each seat, whose distinguishing characters survive truncation to `maxLength`. */
export function abbreviateSeatNames(seats: readonly Seat[], maxLength = 4) {
  const names = seats.map((seat) => Array.from(abbreviateName(getSeatName(seat))));
  const labels = names.map((name) => {
    const uniqueIndex = name.findIndex((_, end) =>
      names.every((other) => other === name || name.slice(0, end + 1).some((char, index) => char !== other[index])),
    );
    if (name.length <= maxLength || (uniqueIndex >= 0 && uniqueIndex < maxLength - 2)) return name.join('');
    const start = uniqueIndex < 0 ? name.length - 2 : uniqueIndex;
    return `${name[0]}…${name.slice(start, start + 2).join('')}`;
  });
  // Seat numbers for all, because numbering only the duplicates could produce another seat's label.
  return new Set(labels).size < labels.length ? names.map((name, player) => `${name[0]}${player + 1}`) : labels;
}

/** Renders a player's name with bidirectional isolation and a maximum width. */
export function PlayerName({ children }: { children: string }) {
  return (
    <span className="inline-block max-w-full align-bottom">
      <bdi translate="no" className="block max-w-[9em] truncate">
        {children}
      </bdi>
    </span>
  );
}

/** U+FFFC OBJECT REPLACEMENT CHARACTER */
const NAME_PLACEHOLDER = '\uFFFC';

/** Renders the message that `formatMessage` returns, with a PlayerName in the position of its argument. */
export function PlayerMessage({
  name,
  formatMessage,
}: {
  name: string;
  formatMessage: (playerName: string) => string;
}) {
  const [prefix, suffix] = formatMessage(NAME_PLACEHOLDER).split(NAME_PLACEHOLDER);
  return (
    <>
      {prefix}
      {suffix !== undefined && <PlayerName>{name}</PlayerName>}
      {suffix}
    </>
  );
}

/** By seat number. Each has a contrast ratio above 4.5 on the page's background, and under `text-pip`. */
const PLAYER_COLORS = ['#ffc04d', '#a5c8ff', '#8fe3c2', '#ffb8a8', '#dcc0ff', '#d9ee7a'];

export const getPlayerColor = ({ number }: CurrentSeat) => PLAYER_COLORS[number - 1];

/** Sets `--player`, which the classes `player-tint` and `player-tag` read. Without `seat`, to the first colour. */
export const getPlayerStyle = (seat?: CurrentSeat) =>
  ({ '--player': seat ? getPlayerColor(seat) : PLAYER_COLORS[0] }) as CSSProperties;
