// Creates race links, and decides which game one opens.
import fnv1a from '@sindresorhus/fnv1a';
import { isGameOver } from '../../engine/game/game-state.ts';
import { OWNER_SEAT } from '../../engine/game/identity.ts';
import { getActions } from '../../engine/game/log.ts';
import { computeChallengerScore } from '../../engine/game/race.ts';
import { createRecord, type Challenger, type GameRecord, type Racer } from '../../engine/game/record.ts';
import { replayToEnd } from '../../engine/game/replay.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import { assessGames } from '../../engine/statistics/counting.ts';
import { summarizeGame } from '../../engine/statistics/summary.ts';
import { ServiceError } from '../../services/errors.ts';
import { createRaceLink, encodeMoves, truncateName, type Race } from '../../services/links/race-link.ts';
import { createForkKey, createId } from '../../services/storage/keys.ts';
import type { StoredGame } from '../../services/storage/read-record.ts';
import { getOwnerLinkId, getOwnerName, isOwnerLinkId, mergeOwner } from '../owner.ts';

const MAX_ID_LENGTH = 64;

/** The name under which `record` is sent. Empty if neither its seat nor the owner has one. */
export const getSenderName = (record: GameRecord) => truncateName(replayToEnd(record).seats[0]!.name || getOwnerName());

const createSender = ({ log, helped, replayed }: GameRecord, name: string): Racer => ({
  name,
  id: getOwnerLinkId(),
  helped,
  replayed,
  log: getActions(log),
});

export const createInvitationLink = (record: GameRecord, name: string) =>
  createRaceLink({ ...record, sender: createSender(record, name), gameId: record.id });

/** `record` must have a `challenger`. */
export function createReplyLink(record: GameRecord, name: string) {
  const reply = { recipient: record.challenger!, gameId: record.id, finishedAt: record.updatedAt };
  return createRaceLink({ ...record, sender: createSender(record, name), reply });
}

/** Records that the owner is `racer`, as on a device that has not imported their games. */
export const claimRacer = ({ name, id }: Racer) => mergeOwner({ name, formerNames: [], linkIds: id ? [id] : [] });

/** A stored game to open, a new record to store under `key`, or a reply between two other people. */
export type RaceTarget = { game: StoredGame } | { key: string; record: GameRecord } | { foreignRace: Race };

/** A read-only copy of the owner's game beside `challenger`'s. `id` and `time` are equal on every device, so copies merge. */
function createCopy({ rules, seed }: Race, own: Omit<Racer, 'name'>, challenger: Challenger, id: string, time: number) {
  const origin = { id: id.slice(0, MAX_ID_LENGTH), startedAt: time, seed };
  const { log, helped = false, replayed = false } = own;
  const record = {
    ...createRecord({ rules, seats: [OWNER_SEAT], dice: 'virtual' }, origin),
    log,
    helped,
    replayed,
    challenger,
    isReply: true,
  };
  // Its id is a deleted key if the same link has been opened and its copy deleted before.
  return { key: createForkKey(record.id), record };
}

/**
 * `seedGames` are the stored games on the race's seed. With `isClaimed`, the owner is a reply's recipient whatever its id.
 * Throws if the link is the owner's own and its game is not on this device.
 */
export function findRaceTarget(race: Race, seedGames: readonly StoredGame[], isClaimed = false): RaceTarget {
  const { rules, seed, daily, sender, reply } = race;
  const games = seedGames.filter(
    ({ record, state }) => state.rules === resolveRules(rules) && state.seats.length === 1 && !record.start,
  );
  const encodeLog = (log: GameRecord['log']) => encodeMoves(resolveRules(rules), getActions(log));
  const hasMovesOf = (racer: Racer, { log }: Pick<GameRecord, 'log'>) => encodeLog(racer.log) === encodeLog(log);
  const findGame = (isMatch: (record: GameRecord) => boolean | undefined) =>
    games.find(({ record }) => isMatch(record));

  const senderGameId = reply?.gameId ?? race.gameId;
  const replyId = reply && `reply-${reply.gameId}`.slice(0, MAX_ID_LENGTH);
  const isSender = (other: Racer | undefined) =>
    other && (other.id && sender.id ? other.id === sender.id : other.name === sender.name) && hasMovesOf(sender, other);
  const game =
    findGame(({ id }) => id === senderGameId || id === replyId) ??
    findGame((record) => isSender(record.challenger) && (!reply || hasMovesOf(reply.recipient, record))) ??
    // An invitation without an id identifies its game only by the moves.
    findGame((record) => !senderGameId && !record.isReply && hasMovesOf(sender, record));
  if (game) return { game };
  if (isOwnerLinkId(sender.id)) throw new ServiceError({ code: 'GAME_ON_OTHER_DEVICE' });

  if (reply) {
    const sentRecord = findGame((record) => !record.isReply && hasMovesOf(reply.recipient, record))?.record;
    if (!sentRecord && !isClaimed && !isOwnerLinkId(reply.recipient.id)) return { foreignRace: race };
    // A link without an id has no flags either.
    const own = reply.recipient.id ? reply.recipient : { ...sentRecord, ...reply.recipient };
    return createCopy(race, own, sender, replyId!, reply.finishedAt);
  }

  const summaries = assessGames(games.map(summarizeGame));
  const firstAttempt = games.find(({ state }, index) => isGameOver(state) && !summaries[index]!.exclusion)?.record;
  if (firstAttempt) {
    const id = `race-${fnv1a(`${sender.id ?? sender.name} ${encodeLog(sender.log)}`).toString(36)}-${firstAttempt.id}`;
    const own = { ...firstAttempt, log: getActions(firstAttempt.log) };
    return createCopy(race, own, { ...sender, awaitsReply: true }, id, firstAttempt.updatedAt);
  }
  const origin = { id: createId(), startedAt: Date.now(), seed, daily, target: computeChallengerScore(race, sender) };
  return {
    key: origin.id,
    record: { ...createRecord({ rules, seats: [OWNER_SEAT], dice: 'virtual' }, origin), challenger: sender },
  };
}
