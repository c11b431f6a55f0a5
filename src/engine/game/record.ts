import type { Position } from '../rules/position.ts';
import type { RulesSpec } from '../rules/rules.ts';
import type { Action } from './actions.ts';
import type { Seat } from './game-state.ts';
import type { LogEntry } from './log.ts';

export const RECORD_VERSION = 2;
/** In UTF-16 code units, as a text field counts them. */
export const MAX_NAME_LENGTH = 100;

/** The settings of a game, which a rematch reuses. */
export interface Setup {
  rules: RulesSpec;
  seats: Seat[];
  dice: 'virtual' | 'real';
}

/** A player of a race, and their finished solo game. */
export interface Racer {
  name: string;
  /** The link id of the owner who played it. */
  id?: string;
  helped?: boolean;
  /** They had seen these dice before. */
  replayed?: boolean;
  log: Action[];
}

export interface Challenger extends Racer {
  /** In a copy: the challenger sent an invitation, and has not seen the result. */
  awaitsReply?: boolean;
}

/** The last write of a game in format 1, where undo rewrote the actions. */
export interface LegacyRevision {
  revision: number;
  /** The time of that write, which may have been an undo. */
  updatedAt: number;
  /** The number of leading log entries that represent it. */
  logLength: number;
}

/** A game as it is stored and exported: see docs/formats.md. Its state is derived by replay. */
export interface GameRecord extends Setup {
  version: typeof RECORD_VERSION;
  /** Shared by every copy of the game, forks included. */
  id: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** The time and the local date of the first action. */
  playedAt?: number;
  playedOn?: string;
  /** When the game first ended. Undo does not clear it. */
  finishedAt?: number;
  /** The time of the last action. Undo and corrections leave it unchanged. */
  updatedAt: number;
  seed: number;
  /** The coach gave advice during the game. Undo does not clear it. */
  helped: boolean;
  /** A bot moved without the coach. */
  guessed?: boolean;
  /** These dice had been played on this device before. */
  replayed: boolean;
  /** The date whose daily game this is. */
  daily?: string;
  /** The score to beat, from a link. */
  target?: number;
  challenger?: Challenger;
  /** A read-only copy of a finished game, beside `challenger`'s. It counts only as a win or a loss. */
  isReply?: boolean;
  /** Played at a shared table. Every player has the same record, so it cannot be undone or corrected on one device. */
  isShared?: boolean;
  /** The initial position of an unranked solo game. Its card has no unknown points. */
  start?: Omit<Position, 'upperSum'>;
  /** Set in a game that was migrated from format 1. */
  legacy?: LegacyRevision;
  log: LogEntry[];
  /** The indices of the dice that are toggled to be held. */
  held: readonly number[];
}

export type GameOrigin = Pick<GameRecord, 'id' | 'seed' | 'startedAt' | 'daily' | 'target' | 'start'>;

export const createRecord = ({ rules, seats, dice }: Setup, origin: GameOrigin): GameRecord => ({
  version: RECORD_VERSION,
  ...origin,
  updatedAt: origin.startedAt,
  rules,
  seats,
  dice,
  helped: false,
  replayed: false,
  log: [],
  held: [],
});

/** A daily game, a challenge and a game from a position stay solo. */
export const allowsJoining = ({
  daily,
  target,
  start,
  challenger,
}: Pick<GameRecord, 'daily' | 'target' | 'start' | 'challenger'>) =>
  daily === undefined && target === undefined && !start && !challenger;
