import type { CategoryId } from '../rules/categories.ts';
import { createEngineError, type ActionError } from '../rules/errors.ts';
import { resolveRules } from '../rules/rules.ts';
import type { TurnEntry } from './actions.ts';
import { createGameState, createStateAt, type GameState, type CurrentSeat } from './game-state.ts';
import { resolveSeats } from './identity.ts';
import { getActions, getEdits, isAction, isSeatChange, type Correction, type Undo } from './log.ts';
import type { GameRecord } from './record.ts';
import { applySeatChange } from './seats.ts';
import { computeNextState } from './transition.ts';

/** The corrected entry is legal, but the later entry with these values then fails with `error`. */
export interface CorrectionConflict {
  code: 'CORRECTION_CONFLICT';
  player: number;
  seat: CurrentSeat;
  round: number;
  category: CategoryId;
  points: number;
  error: ActionError;
}

export type CorrectionError = ActionError | CorrectionConflict;

export type GameLog = Pick<GameRecord, 'rules' | 'seats' | 'log' | 'start' | 'isReply' | 'isShared'>;

/** The states up to the first illegal action, and why it is illegal. */
function replayUntilError({ rules: rulesSpec, seats, log, start }: GameLog) {
  const rules = resolveRules(rulesSpec);
  const states: GameState[] = [
    { ...(start ? createStateAt(rules, start) : createGameState(rules, seats.length)), seats: resolveSeats(seats) },
  ];
  const actions = getActions(log);
  for (const edit of getEdits(log)) {
    const index = states.length - 1;
    if (isSeatChange(edit)) {
      const state = applySeatChange(states[index]!, edit);
      if (!state) return { states, error: { code: 'ILLEGAL_SEAT_CHANGE' } as const };
      states[index] = state;
    } else if (isAction(edit)) {
      const { state, error } = computeNextState(states[index]!, actions[index]!);
      if (!state) return { states, error };
      states.push(state);
    }
  }
  return { states };
}

/**
 * The state before each action in effect, and then the current one. A seat change is no action: it alters the state
 * that precedes the next one. Throws if an entry is illegal.
 */
export function replayActions(log: GameLog): GameState[] {
  const { states, error } = replayUntilError(log);
  if (error) {
    const actionIndex = states.length - 1;
    throw createEngineError(
      { code: 'RECORD_ILLEGAL_ACTION', actionIndex, error },
      `The action at index ${actionIndex} is illegal: ${JSON.stringify(error)}.`,
    );
  }
  return states;
}

export const replayToEnd = (log: GameLog) => replayActions(log).at(-1)!;

/**
 * The entry that reverts the last correction, seat change or person's score, and the bots' actions since.
 * Undefined once a person has thrown again.
 */
export function createUndo(record: GameLog, states: readonly GameState[] = replayActions(record)): Undo | undefined {
  if (record.isReply || record.isShared) return undefined;
  const edits = getEdits(record.log);
  const index = edits.findLastIndex((edit, editIndex) => {
    if (!isAction(edit)) return true;
    // Every later edit is an action, so both lists have the same offset from their end.
    const { seats, player } = states.at(editIndex - edits.length - 1)!;
    return !seats[player]!.bot;
  });
  return index < 0 || edits[index]!.kind === 'throw' ? undefined : { kind: 'undo', count: edits.length - index };
}

/** Returns undefined if `correction` is legal. */
export function findCorrectionError(record: GameLog, correction: Correction): CorrectionError | undefined {
  const log = [...record.log, correction];
  const { states, error } = replayUntilError({ ...record, log });
  const failedIndex = states.length - 1;
  if (!error || correction.changes.some(({ index }) => index === failedIndex)) return error;
  const { player, round } = states.at(-1)!;
  const { category, points } = getActions(log)[failedIndex] as TurnEntry;
  return {
    code: 'CORRECTION_CONFLICT',
    player,
    seat: replayToEnd(record).seats[player]!,
    round,
    category,
    points,
    error,
  };
}
