// Orders two copies from format 1. Its undo shortened the actions, so the longer copy may be the older one.
import type { Action } from '../../engine/game/actions.ts';
import { getActions } from '../../engine/game/log.ts';
import type { ParsedGame } from '../../engine/game/parse-record.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { createUndo } from '../../engine/game/replay.ts';

/** Both lists come from `parseRecord`, which fixes the order of fields. */
function countCommonActions(a: readonly Action[], b: readonly Action[]) {
  const index = a.findIndex((action, actionIndex) => JSON.stringify(action) !== JSON.stringify(b[actionIndex]));
  return index < 0 ? a.length : index;
}

/** The number of actions that no sequence of undos can revert. */
function countFinalActions(record: GameRecord): number {
  const undo = createUndo(record);
  return undo ? countFinalActions({ ...record, log: [...record.log, undo] }) : getActions(record.log).length;
}

/**
 * The copy that supersedes the other by its format 1 revision, or undefined if revisions do not decide.
 * `a` and `b` must have equal setups.
 */
export function findLegacySuccessor(a: ParsedGame, b: ParsedGame): ParsedGame | undefined {
  if (!a.record.legacy || !b.record.legacy) return undefined;
  const order = a.record.legacy.revision - b.record.legacy.revision || a.record.log.length - b.record.log.length;
  const [newer, { record: older }] = order < 0 ? [b, a] : [a, b];
  const { log } = newer.record;
  const [newerLegacy, olderLegacy] = [newer.record.legacy!, older.legacy!];
  if (older.log.length !== olderLegacy.logLength) return undefined;

  const [actions, olderActions] = [getActions(log.slice(0, newerLegacy.logLength)), getActions(older.log)];
  const commonCount = countCommonActions(actions, olderActions);
  const undoCount = olderActions.length - commonCount;
  if (undoCount > 0) {
    // Each undo and each action raised the revision. With virtual dice, one undo also reverted the bots' actions.
    const minRevisionCount = (older.dice === 'real' ? undoCount : 1) + actions.length - commonCount;
    const isAncestor =
      newerLegacy.revision - olderLegacy.revision >= minRevisionCount &&
      olderLegacy.updatedAt <= newerLegacy.updatedAt &&
      commonCount >= countFinalActions(older);
    if (!isAncestor) return undefined;
  }
  // A log that has grown since its migration is never rewritten, because other copies may extend it.
  if (log.length > actions.length || (undoCount === 0 && older.log.length === commonCount)) return newer;

  // Extending the older log makes the prefix rule agree, even against a copy that has no `legacy`.
  const undoEntries = undoCount > 0 ? [{ kind: 'undo', count: undoCount } as const] : [];
  const mergedLog = [...older.log, ...undoEntries, ...actions.slice(commonCount)];
  const legacy = { ...newerLegacy, logLength: mergedLog.length };
  return { ...newer, record: { ...newer.record, log: mergedLog, legacy } };
}
