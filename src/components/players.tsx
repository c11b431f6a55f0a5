import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import type { CurrentSeat, Seat } from '../engine/game/game-state.ts';
import { DEFAULT_PLAYER_NAME } from '../stores/settings.ts';

const BOT_LABELS = { easy: msg`Easy bot`, medium: msg`Medium bot`, perfect: msg`Perfect bot` };

export const getBotName = (level: NonNullable<Seat['bot']>) => i18n._(BOT_LABELS[level]);

export const isDefaultName = (name: string) => name === DEFAULT_PLAYER_NAME;

/** Translates DEFAULT_PLAYER_NAME, which is stored in English. Any other `name` is returned unchanged. */
export const getDisplayName = (name: string) =>
  isDefaultName(name) ? t({ message: 'You', context: 'default player name' }) : name;

/** The display name, marked if the player has left the game. */
export function getSeatLabel({ name, hasLeft }: CurrentSeat) {
  const playerName = getDisplayName(name);
  return hasLeft ? t({ message: `${playerName} (left)`, comment: 'This player has left the game' }) : playerName;
}

/** Abbreviates “Player 5” to “P5”, because truncation would drop the distinguishing digit. */
const abbreviateName = (name: string) => name.replace(/^(\p{L})[\p{L} ]+ (\d)$/u, '$1$2');

/** Returns a distinct label for each seat, whose distinguishing characters survive truncation to `maxLength`. */
export function abbreviateSeatNames(seats: readonly Seat[], maxLength = 4) {
  const names = seats.map(({ name }) => Array.from(abbreviateName(getDisplayName(name))));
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

/** Renders a stored player name with bidirectional isolation and a maximum width. */
export function PlayerName({ children }: { children: string }) {
  const displayName = getDisplayName(children);
  return (
    <span className="inline-block max-w-full align-bottom">
      <bdi className="block max-w-[9em] truncate">{displayName}</bdi>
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

/** By seat index. Each has a contrast ratio above 4.5 on the page's background, and under `text-pip`. */
export const PLAYER_COLORS = ['#ffc04d', '#a5c8ff', '#8fe3c2', '#ffb8a8', '#dcc0ff', '#d9ee7a'];

/** Sets `--player`, which the classes `player-tint` and `player-tag` read. */
export const getPlayerStyle = (player: number) => ({ '--player': PLAYER_COLORS[player] }) as CSSProperties;
