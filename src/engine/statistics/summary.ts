import { getPersonId, OWNER_ID } from '../game/identity.ts';
import { isAction } from '../game/log.ts';
import type { ParsedGame } from '../game/parse-record.ts';
import type { PlayerAnalysis } from '../review/player-analysis.ts';
import { findWinners, isGameOver, type CurrentSeat } from '../game/game-state.ts';
import { computeChallengerScore, getChallengerSeat } from '../game/race.ts';
import { allowsJoining, type GameRecord, type Racer } from '../game/record.ts';
import { computeTotals } from '../rules/card.ts';

/** What the lists and the statistics show of a game. It is only a cache: raise this when the shape changes, and all are rebuilt. */
export const SUMMARY_VERSION = 6;

export interface PlayerSummary extends CurrentSeat {
  id: string;
  score: number;
  /** Set in a finished game with opponents. Equal totals share the win. */
  isWinner?: boolean;
  /** Set for a human in a finished game. Comma-separated in card order, since a string is cloned faster than an array. */
  categoryPoints?: string;
  hasBonus?: boolean;
  /** Set for a human once the game has been reviewed, if a decision is on record. */
  analysis?: PlayerAnalysis;
}

export interface GameSummary extends Pick<
  GameRecord,
  | 'id'
  | 'updatedAt'
  | 'rules'
  | 'seed'
  | 'helped'
  | 'replayed'
  | 'guessed'
  | 'daily'
  | 'target'
  | 'playedOn'
  | 'isReply'
  | 'isShared'
> {
  version: number;
  key: string;
  logLength: number;
  variantKey: string;
  isReal: boolean;
  /** The time of the first action. Undefined before it. */
  playedAt?: number;
  /** When the game first ended, even if its end has been undone. */
  finishedAt?: number;
  /** Played on from a position. */
  isUnranked?: boolean;
  /** Why the game does not count. Never stored: `assessGames` sets it, since it depends on the other games. */
  exclusion?: 'unranked' | 'copy' | 'fork' | 'replay';
  /** Left out once the game is over. */
  round?: number;
  players: PlayerSummary[];
  isReviewed?: boolean;
  /** The other player of a race. Not in `players`, since their score counts in no statistics on this device. */
  challenger?: PlayerSummary & Pick<Racer, 'helped' | 'replayed'>;
}

export const isFinished = ({ round }: GameSummary) => round === undefined;

/** A record without `finishedAt` has only the time of its last action. */
export const getFinishTime = ({ record, state }: ParsedGame) =>
  record.finishedAt ?? (isGameOver(state) ? record.updatedAt : undefined);

export const getPlayTime = ({ playedAt, startedAt, log }: GameRecord) =>
  playedAt ?? (log.some(isAction) ? startedAt : undefined);

function summarizeChallenger(record: GameRecord, challenger: Racer) {
  const seat = getChallengerSeat(challenger);
  const { helped, replayed } = challenger;
  return { ...seat, id: getPersonId(seat), helped, replayed, score: computeChallengerScore(record, challenger) };
}

export function summarizeGame({ key, record, state }: ParsedGame & { key: string }): GameSummary {
  const { id, updatedAt, playedOn, rules, seed, helped, replayed, guessed, daily, target, isReply, isShared } = record;
  const isOver = isGameOver(state);
  // Only the owner plays a daily game, a challenge or a position, whatever name an older record has for them.
  const ownerId = allowsJoining(record) || state.seats.length > 1 ? undefined : OWNER_ID;
  return {
    version: SUMMARY_VERSION,
    id,
    key,
    logLength: record.log.length,
    rules,
    guessed,
    target,
    playedAt: getPlayTime(record),
    playedOn,
    finishedAt: getFinishTime({ record, state }),
    updatedAt,
    seed,
    helped,
    replayed,
    daily,
    isReply,
    isShared,
    variantKey: state.rules.key,
    isReal: record.dice === 'real',
    isUnranked: record.start && true,
    challenger: record.challenger && summarizeChallenger(record, record.challenger),
    round: isOver ? undefined : state.round,
    players: state.seats.map((seat, playerIndex) => {
      const sheet = state.sheets[playerIndex]!;
      const { total, running, bonus } = computeTotals(state.rules, sheet);
      const personId = getPersonId({ id: ownerId, ...seat });
      if (!isOver || seat.hasLeft) return { ...seat, id: personId, score: running };
      const player: PlayerSummary = { ...seat, id: personId, score: total };
      if (state.order.length > 1) player.isWinner = findWinners(state).includes(playerIndex);
      if (seat.bot) return player;
      player.categoryPoints = state.rules.categories.map((category) => sheet.card[category.id]).join();
      if (bonus > 0) player.hasBonus = true;
      return player;
    }),
  };
}

/** `analyses` is indexed by seat. Those of bots and of players who left are dropped. */
export const addAnalyses = (summary: GameSummary, analyses: readonly (PlayerAnalysis | undefined)[]): GameSummary => ({
  ...summary,
  players: summary.players.map((player, index) =>
    player.bot || player.hasLeft ? player : { ...player, analysis: analyses[index] },
  ),
  isReviewed: true,
});
