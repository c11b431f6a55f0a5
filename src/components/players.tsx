import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import type { CurrentSeat, Seat, BotLevel } from '../engine/game/game-state.ts';
import { OWNER_ID } from '../engine/game/identity.ts';
import { getOwnerName } from '../stores/owner.ts';

const BOT_LABELS = { easy: msg`Easy bot`, medium: msg`Medium bot`, perfect: msg`Perfect bot` };

/** The same in every language. */
const BOT_NAMES = { easy: 'Pip', medium: 'Dot', perfect: 'Ace' };

export const getBotName = (level: BotLevel) => BOT_NAMES[level];

export const getBotLevelLabel = (level: BotLevel) => i18n._(BOT_LABELS[level]);

/** Whether messages address `seat` as “you”. They need their own wording, since a pronoun is inflected and a name is not. */
export const isSecondPerson = ({ id, name }: Seat) => id === OWNER_ID && !name && !getOwnerName();

/** The seat's own name, or else its default name in the active language. */
export function getSeatName({ name, id, bot, number: seatNumber = 1, hasTwin }: Seat & Partial<CurrentSeat>) {
  if (name) return name;
  if (!bot && id === OWNER_ID) return getOwnerName() || t({ message: 'You', context: 'default player name' });
  const botName = bot && getBotName(bot);
  if (!botName) return t`Player ${seatNumber}`;
  return hasTwin ? `${botName} ${seatNumber}` : botName;
}

/** A person's name across games, in which the owner has their present name and a bot that of its level. */
export const getPersonName = (seat: CurrentSeat) =>
  getSeatName(seat.bot || seat.id === OWNER_ID ? { ...seat, name: '', hasTwin: false } : seat);

/** The name, marked if the player has left the game. */
export function getSeatLabel(seat: CurrentSeat) {
  const playerName = getSeatName(seat);
  if (seat.helped && !seat.hasLeft) return t`${playerName} (took a hint)`;
  return seat.hasLeft ? t({ message: `${playerName} (left)`, comment: 'This player has left the game' }) : playerName;
}

/** Splits `name` before each character at which it first differs from one of `otherNames`. */
export function splitAtDifferences(name: string, otherNames: readonly string[]) {
  const characters = Array.from(name);
  const indices = otherNames.map((other) => {
    const otherCharacters = Array.from(other);
    return characters.findIndex((character, index) => character !== otherCharacters[index]);
  });
  const starts = [...new Set([0, ...indices])].filter((index) => index >= 0).sort((a, b) => a - b);
  return starts.map((start, index) => characters.slice(start, starts[index + 1]).join(''));
}

/** The name of `player`, whole if it fits. Otherwise each part is truncated by itself, so that no two names look alike. */
export function FittedName({ seats, player }: { seats: readonly CurrentSeat[]; player: number }) {
  const names = seats.map(getSeatName);
  return (
    <bdi
      translate="no"
      className={`flex max-w-full min-w-0 overflow-hidden whitespace-pre ${seats[player]!.hasLeft ? 'line-through' : ''}`}
    >
      {splitAtDifferences(names[player]!, names).map((part, index) => (
        <span key={index} className={part.length > 2 ? 'min-w-[1.55em] overflow-hidden text-ellipsis' : 'shrink-0'}>
          {part}
        </span>
      ))}
      {seats[player]!.helped && (
        <span className="shrink-0" title={t`Took a hint`}>
          ★<span className="sr-only"> {t`Took a hint`}</span>
        </span>
      )}
    </bdi>
  );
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
