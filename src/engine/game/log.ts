// The append-only log of a game: see docs/formats.md.
import type { Action, TurnEntry } from './actions.ts';
import { createEngineError } from '../rules/errors.ts';
import type { SeatChange } from './seats.ts';

/** Replaces earlier real-dice entries. `index` counts the actions in effect, from 0. */
export interface Correction {
  kind: 'correct';
  changes: { index: number; entry: TurnEntry }[];
}

/** Reverts the last `count` edits that are still in effect. */
export interface Undo {
  kind: 'undo';
  count: number;
}

export type Edit = Action | Correction | SeatChange;

export type LogEntry = Edit | Undo;

export const isAction = (entry: LogEntry): entry is Action => ['throw', 'score', 'enter'].includes(entry.kind);

export const isSeatChange = (entry: LogEntry): entry is SeatChange =>
  ['join', 'leave', 'rejoin', 'rename', 'reorder'].includes(entry.kind);

/** The edits that no undo has reverted. */
export function getEdits(log: readonly LogEntry[]): Edit[] {
  const edits: Edit[] = [];
  for (const entry of log) {
    if (entry.kind !== 'undo') edits.push(entry);
    else if (entry.count <= edits.length) edits.length -= entry.count;
    else
      throw createEngineError(
        { code: 'RECORD_UNDO_OUT_OF_RANGE', undoCount: entry.count, editCount: edits.length },
        `The log undoes ${entry.count} edits where there are only ${edits.length}.`,
      );
  }
  return edits;
}

/** The actions in effect, with corrections applied. */
export function getActions(log: readonly LogEntry[]): Action[] {
  const actions: Action[] = [];
  for (const edit of getEdits(log)) {
    if (isAction(edit)) actions.push(edit);
    if (edit.kind !== 'correct') continue;
    for (const { index, entry } of edit.changes) {
      if (actions[index]?.kind !== 'enter')
        throw createEngineError(
          { code: 'RECORD_INVALID_CORRECTION', actionIndex: index },
          `A correction targets index ${index}, which has no entry of kind "enter".`,
        );
      actions[index] = entry;
    }
  }
  return actions;
}
