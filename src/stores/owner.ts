// The person whose games this device holds.
import type { CurrentSeat } from '../engine/game/game-state.ts';
import { createNameId, OWNER_ID, createLinkPersonId, getPersonId } from '../engine/game/identity.ts';
import { findPersonId } from '../engine/statistics/counting.ts';
import type { GameSummary } from '../engine/statistics/summary.ts';
import type { Owner } from '../services/storage/backup-format.ts';
import { createId } from '../services/storage/keys.ts';
import { updateSettings, useSettings } from './settings.ts';

/** Keeps a race link short. It has only to differ among friends. */
const LINK_ID_LENGTH = 8;

/** Empty unless the owner has chosen a name. */
export const getOwnerName = () => useSettings.getState().ownerName.trim();

/** The ids beside OWNER_ID under which the owner has played, the most certain first. */
export function listOwnerIds() {
  const { ownerLinkIds, formerOwnerNames } = useSettings.getState();
  return [
    ...ownerLinkIds.map(createLinkPersonId),
    ...[getOwnerName(), ...formerOwnerNames].filter(Boolean).map(createNameId),
  ];
}

/** The owner's index in `seats`, or else that of the first person, or else 0. */
export function findOwnPlayer(seats: readonly CurrentSeat[]) {
  const indices = [OWNER_ID, ...listOwnerIds()].map((id) => seats.findIndex((seat) => getPersonId(seat) === id));
  return [...indices, seats.findIndex(({ bot }) => !bot)].find((index) => index >= 0) ?? 0;
}

/** The id that this device puts in race links. The first call creates it. */
export function getOwnerLinkId() {
  if (useSettings.getState().ownerLinkIds.length === 0)
    updateSettings({ ownerLinkIds: [createId().slice(-LINK_ID_LENGTH)] });
  return useSettings.getState().ownerLinkIds[0]!;
}

export const isOwnerLinkId = (id: string | undefined) => useSettings.getState().ownerLinkIds.includes(id!);

/** The owner as an export carries them, with an id for the links that this device has yet to send. */
export function getOwner(): Owner {
  const linkIds = [...new Set([getOwnerLinkId(), ...useSettings.getState().ownerLinkIds])];
  return { name: getOwnerName(), formerNames: useSettings.getState().formerOwnerNames, linkIds };
}

/** Games under `formerName` stay the owner's. */
export function renameOwner(name: string, formerName: string) {
  const formerNames = new Set([...useSettings.getState().formerOwnerNames, formerName]);
  updateSettings({
    ownerName: name,
    formerOwnerNames: [...formerNames].filter((other) => other && other !== name.trim()),
  });
}

/** Records that `other` is the owner too. Its name is adopted if this device has none, or has one that `other` has given up. */
export function mergeOwner(other: Owner) {
  const ownName = getOwnerName();
  const { formerOwnerNames, ownerLinkIds } = useSettings.getState();
  const name = !ownName || (other.name && other.formerNames.includes(ownName)) ? other.name : ownName;
  const names = new Set([...formerOwnerNames, ...other.formerNames, ownName, other.name]);
  updateSettings({
    ownerName: name,
    formerOwnerNames: [...names].filter((formerName) => formerName && formerName !== name),
    ownerLinkIds: [...new Set([...ownerLinkIds, ...other.linkIds])],
  });
}

/** Whether `other` has played against this device's owner in `games`. */
export function isOpponent(other: Owner, games: readonly GameSummary[]) {
  const otherIds = other.linkIds.filter((id) => !isOwnerLinkId(id)).map(createLinkPersonId);
  return games.some(
    ({ players }) => players.some(({ id }) => id === OWNER_ID) && players.some(({ id }) => otherIds.includes(id)),
  );
}

/** The owner or the regular whom a typed `name` means, if any. `games` are newest first. */
export const identifyPerson = (games: readonly GameSummary[], name: string) =>
  getOwnerName() && createNameId(name) === createNameId(getOwnerName()) ? OWNER_ID : findPersonId(games, name);
