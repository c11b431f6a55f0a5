import type { ParsedGame } from '../game/parse-record.ts';
import type { PlayerAnalysis } from '../review/player-analysis.ts';
import { findWinners, isGameOver, type CurrentSeat } from '../game/game-state.ts';
import { computeChallengerScore } from '../game/race.ts';
import type { GameRecord } from '../game/record.ts';
import { computeTotals } from '../rules/card.ts';

/** What History and Progress show of a game. It is only a cache: raise this when the shape changes, and all are rebuilt. */
export const SUMMARY_VERSION = 3;

export interface PlayerSummary extends CurrentSeat {
  score: number;
  /** Set in a finished game if the player began it under another name. */
  initialName?: string;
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
  'id' | 'updatedAt' | 'rules' | 'seed' | 'helped' | 'replayed' | 'guessed' | 'daily' | 'target'
> {
  version: number;
  key: string;
  logLength: number;
  variantKey: string;
  isReal: boolean;
  /** Set for a daily game, which extends the streak only if it was started by its date. */
  startedAt?: number;
  /** Played on from a position, so it counts in no statistics. */
  isUnranked?: boolean;
  /** Left out once the game is over. */
  round?: number;
  players: PlayerSummary[];
  isReviewed?: boolean;
  /** The other player of a race. Not in `players`, since their score counts in no statistics on this device. */
  challenger?: PlayerSummary;
}

export const isFinished = ({ round }: GameSummary) => round === undefined;

export function summarizeGame({ key, record, state }: ParsedGame & { key: string }): GameSummary {
  const { id, updatedAt, rules, seed, helped, replayed, guessed, daily, target } = record;
  const isOver = isGameOver(state);
  return {
    version: SUMMARY_VERSION,
    id,
    key,
    logLength: record.log.length,
    rules,
    guessed,
    target,
    updatedAt,
    seed,
    helped,
    replayed,
    daily,
    ...(daily && { startedAt: record.startedAt }),
    variantKey: state.rules.key,
    isReal: record.dice === 'real',
    isUnranked: record.isReply || (record.start && true),
    ...(record.challenger && {
      challenger: { name: record.challenger.name, score: computeChallengerScore(record, record.challenger) },
    }),
    round: isOver ? undefined : state.round,
    players: state.seats.map((seat, playerIndex) => {
      const sheet = state.sheets[playerIndex]!;
      const { total, running, bonus } = computeTotals(state.rules, sheet);
      if (!isOver || seat.hasLeft) return { ...seat, score: running };
      const player: PlayerSummary = { ...seat, score: total };
      const initialName = record.seats[playerIndex]?.name ?? seat.name;
      if (initialName !== seat.name) player.initialName = initialName;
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
