// In a draft, a seat with an empty name takes a default name that follows its index and bot level.
import { t } from '@lingui/core/macro';
import { getBotName } from '../../components/players.tsx';
import type { BotLevel, Seat } from '../../engine/game/game-state.ts';
import { MAX_NAME_LENGTH, type Setup } from '../../engine/game/record.ts';
import { getActiveGame } from '../../stores/game/game.ts';
import { startGame } from '../../stores/game/open-game.ts';
import { DEFAULT_PLAYER_NAME, updateSettings } from '../../stores/settings.ts';

/** `seatNumber` is 1-based, and omitted for the only bot of its level. */
export type DefaultNameFormatter = (parts: { bot?: BotLevel; seatNumber?: number }) => string;

export function getDefaultSeatName(seats: readonly Seat[], seatIndex: number, formatName: DefaultNameFormatter) {
  const { bot } = seats[seatIndex]!;
  const isOnlyOfKind = seats.filter((seat) => seat.bot === bot).length === 1;
  if (!bot && (isOnlyOfKind || seatIndex === 0)) return DEFAULT_PLAYER_NAME;
  return formatName({ bot, seatNumber: isOnlyOfKind ? undefined : seatIndex + 1 });
}

export const isNameTooLong = ({ name }: Seat) => name.trim().length > MAX_NAME_LENGTH;

/** Returns `setup` with its default names cleared. */
export const createSetupDraft = (setup: Setup, formatName: DefaultNameFormatter): Setup => ({
  ...setup,
  seats: setup.seats.map((seat, seatIndex) =>
    seat.name === getDefaultSeatName(setup.seats, seatIndex, formatName) ? { ...seat, name: '' } : seat,
  ),
});

/** With real dice every seat is a person's. The draft keeps the bot levels, for a change back to virtual dice. */
export const getEffectiveSeats = ({ seats, dice }: Setup): Seat[] =>
  dice === 'real' ? seats.map(({ name }) => ({ name })) : seats;

/** Appends `number` to `name`, which is shortened by whole code points to stay within MAX_NAME_LENGTH. */
function appendNumber(name: string, number: number) {
  const suffix = ` ${number}`;
  return (
    name
      .slice(0, MAX_NAME_LENGTH - suffix.length)
      .replace(/\p{Surrogate}$/u, '')
      .trimEnd() + suffix
  );
}

/** Returns the seats as they will play: with default names filled in, and a number after each repeated name. */
export function resolveSeats(draft: Setup, formatName: DefaultNameFormatter): Seat[] {
  const seats = getEffectiveSeats(draft);
  const names = seats.map(({ name }, seatIndex) => name.trim() || getDefaultSeatName(seats, seatIndex, formatName));
  const findNameIndex = (name: string) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase());
  return seats.map((seat, seatIndex) => {
    const name = names[seatIndex]!;
    if (findNameIndex(name) < seatIndex) {
      let number = 2;
      while (findNameIndex(appendNumber(name, number)) >= 0) number++;
      names[seatIndex] = appendNumber(name, number);
    }
    return { ...seat, name: names[seatIndex]! };
  });
}

/** Saves `draft` as the default setup and starts a game. Returns its key, or undefined if a name is too long. */
export function submitSetupDraft(draft: Setup, formatName: DefaultNameFormatter) {
  if (draft.seats.some(isNameTooLong)) return undefined;
  const setup = { ...draft, seats: resolveSeats(draft, formatName) };
  updateSettings({ setup });
  startGame(setup);
  return getActiveGame().key;
}

export const formatDefaultName: DefaultNameFormatter = ({ bot, seatNumber }) => {
  const botName = bot && getBotName(bot);
  if (seatNumber === undefined) return botName!;
  return botName ? t`${botName} ${seatNumber}` : t`Player ${seatNumber}`;
};
