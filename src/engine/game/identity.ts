// Who sits in a seat: see "Players" in docs/formats.md.
import type { CurrentSeat, Seat } from './game-state.ts';

/** The person whose games a device holds. An export that is imported has the same owner. */
export const OWNER_ID = 'owner';

export const OWNER_SEAT: Seat = { name: '', id: OWNER_ID, number: 1 };

/** A regular's id comes from the name they first played under, so that two devices agree on it. */
export const createNameId = (name: string) => `name:${name.trim().normalize().toLowerCase()}`;

const LINK_ID_PREFIX = 'link:';

/** The id of a device's owner in a race or at a shared table, from the id that their links carry. */
export const createLinkPersonId = (linkId: string) => LINK_ID_PREFIX + linkId;

/** Whether `id` is someone whose own games are on another device. */
export const isLinkPersonId = (id: string) => id.startsWith(LINK_ID_PREFIX);

export function getPersonId({ id, name, bot, number }: CurrentSeat) {
  if (bot) return `bot:${bot}`;
  return id ?? (name ? createNameId(name) : `seat:${number}`);
}

// A seat without `number` holds its default name as text, in the language of the day it was stored.
const STORED_OWNER_NAME = 'You';
const STORED_PERSON_PATTERN = /^(?:Player|Spelare|Spiller|Pelaaja|Spieler) ([1-6])$/;
const STORED_BOT_PATTERN =
  /^(?:(?:Easy|Medium|Perfect|Let|Middel|Perfekt) bot|(?:Lätt|Medelsvår|Lett|Middels|Perfekt) robot|(?:Helppo|Keskitason|Täydellinen) botti|(?:Leichter|Mittlerer|Perfekter) Bot)(?: ([1-6]))?$/;

function clearStoredDefaultName(seat: Seat): Seat {
  if (seat.number !== undefined || seat.id !== undefined) return seat;
  if (!seat.bot && seat.name === STORED_OWNER_NAME) return { name: '', id: OWNER_ID };
  const match = (seat.bot ? STORED_BOT_PATTERN : STORED_PERSON_PATTERN).exec(seat.name);
  return match ? { ...seat, name: '', ...(match[1] && { number: Number(match[1]) }) } : seat;
}

/** The lowest number that none of `seats` has. */
export function findFreeNumber(seats: readonly Seat[]) {
  let number = 1;
  while (seats.some((seat) => seat.number === number)) number++;
  return number;
}

/** Gives each stored seat a distinct number, and clears the default names that were stored as text. */
export function resolveSeats(storedSeats: readonly Seat[]): CurrentSeat[] {
  const seats = storedSeats.map(clearStoredDefaultName);
  for (const [index, seat] of seats.entries()) {
    const isUnique = seat.number && seats.findIndex(({ number }) => number === seat.number) === index;
    const hasTwin = seat.bot && seats.filter(({ bot }) => bot === seat.bot).length > 1;
    seats[index] = { ...seat, number: isUnique ? seat.number : findFreeNumber(seats), ...(hasTwin && { hasTwin }) };
  }
  return seats as CurrentSeat[];
}

/** The part of `seat` that another game stores for the same player. */
export const getStoredSeat = ({ hasTwin: _hasTwin, hasLeft: _hasLeft, helped: _helped, ...seat }: CurrentSeat): Seat =>
  seat;
