// Renames and latecomers, from typed names.
import { getSeatName } from '../../../components/players.tsx';
import { createNameId, findFreeNumber, getPersonId } from '../../../engine/game/identity.ts';
import { MAX_NAME_LENGTH } from '../../../engine/game/record.ts';
import type { GameSummary } from '../../../engine/statistics/summary.ts';
import { getActiveGame } from '../../../stores/game/game.ts';
import { commitSeatChange } from '../../../stores/game/moves.ts';
import { createId } from '../../../services/storage/keys.ts';
import { identifyPerson } from '../../../stores/owner.ts';

export type SeatErrorCode = 'NAME_EMPTY' | 'NAME_TOO_LONG' | 'NAME_TAKEN' | 'ILLEGAL_SEAT_CHANGE';

const listOtherSeats = (ownPlayer?: number) => getActiveGame().state.seats.filter((_, player) => player !== ownPlayer);

function findNameError(name: string, ownPlayer?: number): SeatErrorCode | undefined {
  if (!name) return 'NAME_EMPTY';
  if (name.length > MAX_NAME_LENGTH) return 'NAME_TOO_LONG';
  const isTaken = listOtherSeats(ownPlayer).some((seat) => createNameId(getSeatName(seat)) === createNameId(name));
  return isTaken ? 'NAME_TAKEN' : undefined;
}

/** The first of `candidateIds` that no other seat has. */
function selectFreeId(candidateIds: (string | undefined)[], ownPlayer?: number) {
  const seatedIds = listOtherSeats(ownPlayer).map(getPersonId);
  return candidateIds.find((id) => id && !seatedIds.includes(id)) ?? createId();
}

/** A player stays the same person under a new name, unless it is the name of someone who has played in `games`. */
export function renamePlayer(games: readonly GameSummary[], player: number, text: string) {
  const name = text.trim();
  const seat = getActiveGame().state.seats[player]!;
  if (name === getSeatName(seat)) return undefined;
  const ownId = seat.id ?? createNameId(seat.name || name);
  const id = seat.bot ? undefined : selectFreeId([identifyPerson(games, name), ownId], player);
  return findNameError(name, player) ?? commitSeatChange({ kind: 'rename', player, name, id });
}

export function addPlayer(games: readonly GameSummary[], text: string) {
  const name = text.trim();
  const id = selectFreeId([identifyPerson(games, name), createNameId(name)]);
  const number = findFreeNumber(listOtherSeats());
  return findNameError(name) ?? commitSeatChange({ kind: 'join', seat: { name, id, number } });
}
