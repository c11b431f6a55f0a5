// Opens and creates race links.
import { getActions } from '../../engine/game/log.ts';
import { computeChallengerScore } from '../../engine/game/race.ts';
import { createRecord, type Challenger, type GameRecord } from '../../engine/game/record.ts';
import { replayToEnd } from '../../engine/game/replay.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import type { Challenge } from '../../services/links/play-link.ts';
import { createRaceLink, encodeMoves, parseRace, truncateName, type Race } from '../../services/links/race-link.ts';
import { createForkKey, createId } from '../../services/storage/keys.ts';
import type { StoredGame } from '../../services/storage/read-record.ts';
import { saveActiveGame, syncActiveGame } from './game-sync.ts';
import { getActiveGame } from './game.ts';
import { DEFAULT_PLAYER_NAME, getOwnerName } from '../settings.ts';

/** Includes any rename in the log. */
const getSeatName = (record: GameRecord) => replayToEnd(record).seats[0]!.name;

/** The name under which `record` is sent. Undefined if its seat and `ownerName` both have the default name. */
export const getSenderName = (record: GameRecord, ownerName = getOwnerName()) =>
  [getSeatName(record), ownerName].map(truncateName).find((name) => name && name !== DEFAULT_PLAYER_NAME);

export function createInvitationLink({ rules, seed, daily, log }: GameRecord, name: string) {
  return createRaceLink({ rules, seed, daily, sender: { name, log: getActions(log) } });
}

/** `record` must have a `challenger`. */
export function createReplyLink({ id, rules, seed, log, challenger, updatedAt }: GameRecord, name: string) {
  const reply = { recipient: challenger!, gameId: id, finishedAt: updatedAt };
  return createRaceLink({ rules, seed, sender: { name, log: getActions(log) }, reply });
}

const hasSameMoves = ({ rules }: Race, { log }: Challenger, otherLog: GameRecord['log']) =>
  encodeMoves(resolveRules(rules), log) === encodeMoves(resolveRules(rules), getActions(otherLog));

const getReplyId = (gameId: string) => `reply-${gameId}`.slice(0, 64);

/** Whether `record` was created by the link of `race`, or is the game that the link was sent from. */
function isLinkedRecord(race: Race, record: GameRecord) {
  const { sender, reply } = race;
  if (reply) return record.id === reply.gameId || record.id === getReplyId(reply.gameId);
  const { challenger } = record;
  return (
    (challenger?.name === sender.name && hasSameMoves(race, sender, challenger.log)) ||
    (!record.isReply && getSenderName(record) === sender.name && hasSameMoves(race, sender, record.log))
  );
}

function createRaceRecord(race: Race, games: readonly StoredGame[]): GameRecord {
  const { rules, seed, daily, sender, reply } = race;
  const createSetup = (name: string) => ({ rules, seats: [{ name }], dice: 'virtual' as const });
  if (!reply) {
    const origin = { id: createId(), startedAt: Date.now(), seed, daily, target: computeChallengerScore(race, sender) };
    return { ...createRecord(createSetup(getOwnerName()), origin), challenger: sender };
  }
  const { recipient, gameId, finishedAt } = reply;
  // The result belongs with the sent game, whose seat may have the default name.
  const sentRecord = games.find(({ record }) => !record.isReply && hasSameMoves(race, recipient, record.log))?.record;
  // The id and times come from the link, so copies made on several devices merge.
  const origin = { id: getReplyId(gameId), startedAt: finishedAt, seed };
  return {
    ...createRecord(createSetup(sentRecord ? getSeatName(sentRecord) : recipient.name), origin),
    helped: sentRecord?.helped ?? false,
    log: recipient.log,
    challenger: sender,
    isReply: true,
  };
}

/** Returns the game of a race link, and stores it unless it is among `seedGames`, the stored games on its seed. */
export function openRace(challenge: Challenge, seedGames: readonly StoredGame[]): StoredGame {
  const race = parseRace(challenge);
  const games = seedGames.filter(
    ({ record, state }) => state.rules === resolveRules(race.rules) && state.seats.length === 1 && !record.start,
  );
  const storedGame = games.find(({ record }) => isLinkedRecord(race, record));
  if (storedGame) return storedGame;
  const record = createRaceRecord(race, games);
  // A reply's id comes from its link, and would be a deleted key if the reply has been opened and deleted before.
  saveActiveGame(record.isReply ? createForkKey(record.id) : record.id, record);
  void syncActiveGame();
  return getActiveGame();
}
