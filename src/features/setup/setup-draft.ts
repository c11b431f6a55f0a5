// Turns the seats of the New game form into those of a game.
import { getSeatName } from '../../components/players.tsx';
import type { CurrentSeat, Seat } from '../../engine/game/game-state.ts';
import { createNameId, getStoredSeat, OWNER_ID, resolveSeats } from '../../engine/game/identity.ts';
import { MAX_NAME_LENGTH, type Setup } from '../../engine/game/record.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { createId } from '../../services/storage/keys.ts';
import { getActiveGame } from '../../stores/game/game.ts';
import { startGame } from '../../stores/game/open-game.ts';
import { identifyPerson } from '../../stores/owner.ts';
import { updateSettings } from '../../stores/settings.ts';

export const isNameTooLong = ({ name }: Seat) => name.trim().length > MAX_NAME_LENGTH;

/** In a draft, a seat keeps its `id` until its name is edited. */
export const createSetupDraft = (setup: Setup): Setup => ({
  ...setup,
  seats: resolveSeats(setup.seats).map(getStoredSeat),
});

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

/** With real dice every seat is a person's. An unnamed person is the owner if they are the only one or have number 1. */
export function getEffectiveSeats({ seats: draftSeats, dice }: Setup): CurrentSeat[] {
  const seats = resolveSeats(
    draftSeats.map(({ bot, ...seat }) => ({
      ...seat,
      name: seat.name.trim(),
      ...(dice === 'virtual' && bot && { bot }),
    })),
  );
  const people = seats.filter(({ bot }) => !bot);
  const hasOwner = people.some(({ id, name }) => (id ?? (name && identifyPerson([], name))) === OWNER_ID);
  const owner = hasOwner
    ? undefined
    : people.find(({ name, number }) => !name && (people.length === 1 || number === 1));
  return seats.map((seat) => (seat === owner ? { ...seat, id: OWNER_ID } : seat));
}

/** Returns the seats of `draft` with a number after each repeated name. */
export function numberRepeatedNames(draft: Setup) {
  const seats = getEffectiveSeats(draft);
  const findNameIndex = (name: string) =>
    seats.findIndex((seat) => createNameId(getSeatName(seat)) === createNameId(name));
  for (const [seatIndex, seat] of seats.entries()) {
    const name = getSeatName(seat);
    if (findNameIndex(name) === seatIndex) continue;
    let number = 2;
    while (findNameIndex(appendNumber(name, number)) >= 0) number++;
    seats[seatIndex] = { ...seat, name: appendNumber(name, number) };
  }
  return seats;
}

/** Gives each newly named person the id of whoever has played under that name in `games`, or else a new one. */
export function identifySeats(seats: readonly CurrentSeat[], games: readonly GameSummary[]) {
  const seatedIds = new Set(seats.map(({ id }) => id));
  return seats.map(getStoredSeat).map((seat) => {
    if (seat.id || seat.bot || !seat.name) return seat;
    const id =
      [identifyPerson(games, seat.name), createNameId(seat.name)].find(
        (candidate) => candidate && !seatedIds.has(candidate),
      ) ?? createId();
    seatedIds.add(id);
    return { ...seat, id };
  });
}

/** Saves `draft` as the default setup and starts a game. Returns its key, or undefined if a name is too long. */
export function submitSetupDraft(draft: Setup, games: readonly GameSummary[]) {
  if (draft.seats.some(isNameTooLong)) return undefined;
  const setup = { ...draft, seats: identifySeats(numberRepeatedNames(draft), games) };
  updateSettings({ setup });
  startGame(setup);
  return getActiveGame().key;
}
