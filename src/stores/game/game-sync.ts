// Writes the active game to storage, and merges the copies that other tabs and the archive hold.
import { isGameOver, getPosition, type GameState } from '../../engine/game/game-state.ts';
import { getActions, isAction } from '../../engine/game/log.ts';
import type { ParsedGame } from '../../engine/game/parse-record.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { replayActions } from '../../engine/game/replay.ts';
import { getFinishTime, getPlayTime } from '../../engine/statistics/summary.ts';
import { getToday } from '../../services/calendar.ts';
import { syncGame } from '../../services/storage/archive.ts';
import { createForkKey } from '../../services/storage/keys.ts';
import { resolveCopies } from '../../services/storage/merge.ts';
import {
  ARCHIVE_CHANGED_KEY,
  clearTabGameKey,
  getTabGameKey,
  setTabGameKey,
  hasUnsavedSlots,
  setLastPlayedKey,
  getSlotKey,
  readSlotText,
  writeSlot,
  readSlot,
} from '../../services/storage/slots.ts';
import { EMPTY_DRAFT, loadDraft, saveDraft } from './draft.ts';
import { emitLogEvents } from './game-events.ts';
import { type EventOrigin } from './game.ts';
import { getActiveGame, setActionError, useGame, type Draft, type Game } from './game.ts';

/** The text of the active game's slot when this tab last read or wrote it. */
let lastSlotText: string | undefined;

/** A correction, a seat change or their undo keeps the draft, unless the turn passes to another player. */
export function getNextDraft(
  previous: Game | undefined,
  key: string,
  record: GameRecord,
  states: readonly GameState[],
): Draft {
  if (
    previous?.key !== key ||
    previous.states.length !== states.length ||
    previous.state.player !== states.at(-1)!.player
  )
    return loadDraft(key, record, states.at(-1)!);
  if (previous.states === states || previous.draft === EMPTY_DRAFT) return previous.draft;
  return { ...previous.draft, throws: Math.min(previous.draft.throws, getPosition(states.at(-1)!).throwsLeft) };
}

export function setActiveGame(key: string, record: GameRecord, states: readonly GameState[] = replayActions(record)) {
  const { game, actionError } = useGame.getState();
  const state = states.at(-1)!;
  const actions = game?.states === states ? game.actions : getActions(record.log);
  lastSlotText = readSlotText(key);
  if (game?.key !== key && !isGameOver(state)) setLastPlayedKey(key);
  if (isGameOver(state)) clearTabGameKey(getTabGameKey());
  else setTabGameKey(key);
  useGame.setState({
    game: { key, record, actions, states, state, draft: getNextDraft(game, key, record, states) },
    // A flag from the archive must not withdraw the message that the player is reading.
    actionError: game?.record.log === record.log && game.record.held === record.held ? actionError : undefined,
    isDeleted: false,
    isUnsaved: hasUnsavedSlots(),
  });
  // A draft that outlasts a correction or a seat change is stored again with the new log length.
  if (getActiveGame().draft !== EMPTY_DRAFT) saveDraft(getActiveGame());
}

export function saveActiveGame(key: string, record: GameRecord, states: readonly GameState[] = replayActions(record)) {
  writeSlot(key, record);
  setActiveGame(key, record, states);
}

/** The active game resolved against `copy` from storage, or undefined if they are forks. */
function mergeWithActiveGame(copy: ParsedGame) {
  const { record, state } = getActiveGame();
  const [merged, fork] = resolveCopies([{ record, state }, copy]);
  return fork ? undefined : merged!.record;
}

/** The times of the first action and the first end, if `log` and `state` are the first to have them. */
function getMilestones(previous: ParsedGame, log: GameRecord['log'], state: GameState) {
  const now = Date.now();
  const isFirstAction = getPlayTime(previous.record) === undefined && log.some(isAction);
  const finishedAt = getFinishTime(previous) ?? (isGameOver(state) ? now : undefined);
  return {
    ...(isFirstAction && { playedAt: now, playedOn: getToday() }),
    ...(finishedAt !== undefined && { finishedAt }),
  };
}

/** Changes the active game and saves it, unless another tab has extended its log first. */
export function updateActiveGame(
  changes: Partial<GameRecord>,
  states = getActiveGame().states,
  origin: EventOrigin = 'local',
) {
  const game = getActiveGame();
  if (game.table) return game.table.writeChanges(changes, origin);
  const { key, record } = game;
  const text = readSlotText(key);
  const isChanged = text !== undefined && text !== lastSlotText;
  const otherCopy = isChanged ? readSlot(key)?.value : undefined;
  const merged = isChanged ? otherCopy && mergeWithActiveGame(otherCopy) : record;
  if (merged && merged.log.length > record.log.length) {
    setActiveGame(key, merged);
    emitLogEvents(getActiveGame(), record.log.length);
    return setActionError({ code: 'GAME_CHANGED_IN_OTHER_TAB' });
  }
  const milestones = changes.log && getMilestones(game, changes.log, states.at(-1)!);
  // A fork or an unreadable record in the slot must not be overwritten.
  saveActiveGame(merged ? key : createForkKey(record.id), { ...(merged ?? record), ...changes, ...milestones }, states);
  emitLogEvents(getActiveGame(), record.log.length, origin);
  if (Object.keys(changes).some((field) => field !== 'held')) void syncActiveGame();
}

/** Merges the active game's slot into the archive, and applies any log entries or flags that only the archive has. */
export async function syncActiveGame() {
  const { key, table } = useGame.getState().game ?? {};
  if (key === undefined || table) return;
  // Yields to the event loop, so that the move is rendered first.
  await new Promise((resolve) => setTimeout(resolve));
  // If the archive fails, the slot still holds the game and the next sync retries.
  const stored = await syncGame(key).catch(() => readSlot(key)?.value);
  useGame.setState({ isUnsaved: hasUnsavedSlots() });
  if (useGame.getState().game?.key !== key || getActiveGame().table || !stored) return;
  const { record, states } = getActiveGame();
  if (stored === 'deleted') return useGame.setState({ isDeleted: true });

  const merged = mergeWithActiveGame(stored);
  if (!merged) return;
  if (merged.log.length > record.log.length) setActiveGame(key, merged);
  else if (merged.helped !== record.helped || merged.replayed !== record.replayed) setActiveGame(key, merged, states);
  emitLogEvents(getActiveGame(), record.log.length);
}

export function handleStorageEvent({ key }: StorageEvent) {
  const activeKey = useGame.getState().game?.key;
  if (activeKey !== undefined && (key === getSlotKey(activeKey) || key === ARCHIVE_CHANGED_KEY)) void syncActiveGame();
}
