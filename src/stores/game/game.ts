// The state of this tab's active game, and its selectors.
import { create } from 'zustand';
import type { Action } from '../../engine/game/actions.ts';
import { isGameOver, getPosition, type GameState } from '../../engine/game/game-state.ts';
import type { Undo } from '../../engine/game/log.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { createUndo, type CorrectionError } from '../../engine/game/replay.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import type { Dice } from '../../engine/rules/dice.ts';
import type { EngineErrorDetail } from '../../engine/rules/errors.ts';
import type { Position } from '../../engine/rules/position.ts';
import { getErrorDetail } from '../../services/errors.ts';

const INPUT_ERROR_CODES = ['INVALID_FACE_CHARACTER', 'FACE_NOT_AVAILABLE', 'UNKNOWN_CATEGORY'] as const;

/** Why typed faces or a typed category name were rejected. */
export type InputErrorDetail = Extract<EngineErrorDetail, { code: (typeof INPUT_ERROR_CODES)[number] }>;

type StoreErrorCode =
  | 'GAME_CHANGED_IN_OTHER_TAB'
  | 'NOTHING_TO_UNDO'
  | 'COACH_DISABLED'
  | 'DICE_NOT_ENTERED'
  | 'END_TURN_REQUIRED'
  | 'HINTS_NOT_ALLOWED'
  | 'ENTRY_NOT_OWN';

/** Every rejection of a player's input during a game. */
export type ActionErrorDetail = CorrectionError | InputErrorDetail | { code: StoreErrorCode };

/** The detail of an error from `parseFaces`, `findDieIndices` or `findCategory`. Rethrows any other `error`. */
export function getInputErrorDetail(error: Error) {
  const detail = getErrorDetail(error);
  if (!INPUT_ERROR_CODES.some((code) => code === detail?.code)) throw error;
  return detail as InputErrorDetail;
}

/** The partial input of the current real-dice turn. */
export interface Draft {
  dice: Dice;
  throws: number;
}

/** Who made a log entry: this tab, an instant or skipped bot in this tab, a device at a shared table as it happens, or any other. */
export type EventOrigin = 'local' | 'instant' | 'table' | 'remote';

/** This device's part in a game at a shared table. */
export interface TableView {
  /** The people whose seats this device writes. Empty for a spectator. */
  ownPlayers: readonly number[];
  /** Those of `ownPlayers` whose entries can be corrected. */
  editablePlayers: readonly number[];
  canUndo: boolean;
  allowsHints: boolean;
  /** The latest change came from another device. */
  isRemoteChange: boolean;
  tally: { gameCount: number; winCounts: number[] };
  /** Writes the last entry of `changes.log`, the holds and the mark of a hint to their seat. */
  writeChanges: (changes: Partial<GameRecord>, origin: EventOrigin) => void;
}

export interface Game {
  /** Identifies this copy in storage and in links. */
  key: string;
  record: GameRecord;
  /** The actions in effect. */
  actions: readonly Action[];
  /** The state before each action, and then the current one. */
  states: readonly GameState[];
  state: GameState;
  draft: Draft;
  /** Set at a shared table, which stores the game in place of its slot. */
  table?: TableView;
}

interface GameStore {
  game?: Game;
  /** Why the player's last input was rejected. The next change clears it. */
  actionError?: ActionErrorDetail;
  /** A write failed for any of this tab's games, active or not. */
  isUnsaved: boolean;
  /** The active game has been deleted from History. */
  isDeleted?: boolean;
}

export const useGame = create<GameStore>(() => ({ isUnsaved: false }));

export const getActiveGame = () => useGame.getState().game!;

export const setActionError = (actionError: ActionErrorDetail | undefined) => useGame.setState({ actionError });

export const getActiveBotLevel = ({ state }: Game) => (isGameOver(state) ? undefined : state.seats[state.player]!.bot);

/** Whether `player` is a person who plays on this device. */
export const isLocalPlayer = ({ state, table }: Pick<Game, 'state' | 'table'>, player: number) =>
  table?.ownPlayers.includes(player) ?? !state.seats[player]!.bot;

export const isLocalTurn = (game: Game) => !isGameOver(game.state) && isLocalPlayer(game, game.state.player);

/** The entry that Undo would add, if any. */
export const findUndo = ({ record, states, table }: Game): Undo | undefined =>
  table?.canUndo ? { kind: 'undo', count: 1 } : createUndo(record, states);

export const canCorrectEntries = ({ record, table }: Game, player: number) =>
  table?.editablePlayers.includes(player) ?? !record.isShared;

/** The active player's position. It includes the draft's dice only if they are a complete roll. */
export function getActivePosition({ state, draft }: Game): Position {
  const position = getPosition(state);
  if (draft.dice.length < state.rules.diceCount) return position;
  return { ...position, dice: draft.dice, throwsLeft: position.throwsLeft - draft.throws };
}

/** The index of the action that filled `player`'s `category`, or -1. */
export const findEntryIndex = ({ actions, states }: Game, player: number, category: CategoryId) =>
  actions.findIndex(
    (action, index) => action.kind === 'enter' && action.category === category && states[index]!.player === player,
  );
