// Publishes the events of new log entries, so that no subscriber has to compare states.
import { create } from 'zustand';
import { listSeatEvents, type GameEvent } from '../../engine/game/events.ts';
import { isGameOver } from '../../engine/game/game-state.ts';
import { getEdits, isSeatChange } from '../../engine/game/log.ts';
import { replayToEnd } from '../../engine/game/replay.ts';
import { applyAction } from '../../engine/game/transition.ts';
import type { Game, EventOrigin } from './game.ts';

export type ActiveGameEvent = GameEvent | { kind: 'undone' } | { kind: 'corrected' } | { kind: 'seat-change-undone' };

/** `game` already includes every entry of the update that produced `event`. */
type GameEventListener = (event: ActiveGameEvent, game: Game, origin: EventOrigin) => void;

const listeners = new Set<GameEventListener>();

/** Calls `listener` for log entries added here or in another tab. Returns a function that unsubscribes it. */
export function subscribeToGameEvents(listener: GameEventListener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The events of `game.actions[actionIndex]`, or none if the index is out of range. */
export function getActionEvents({ actions, states }: Pick<Game, 'actions' | 'states'>, actionIndex: number) {
  const action = actions[actionIndex];
  return action ? applyAction(states[actionIndex]!, action).events! : [];
}

function getLogEntryEvents(game: Game, logIndex: number): ActiveGameEvent[] {
  const { log } = game.record;
  const entry = log[logIndex]!;
  const replayPrefix = (entryCount: number) => replayToEnd({ ...game.record, log: log.slice(0, entryCount) });
  if (isSeatChange(entry)) return listSeatEvents(replayPrefix(logIndex), entry, replayPrefix(logIndex + 1));
  if (entry.kind === 'undo') {
    const revertedEdit = getEdits(log.slice(0, logIndex)).at(-entry.count);
    return [{ kind: revertedEdit && isSeatChange(revertedEdit) ? 'seat-change-undone' : 'undone' }];
  }
  if (entry.kind === 'correct') return [{ kind: 'corrected' }];
  if (logIndex === log.length - 1) return getActionEvents(game, game.actions.length - 1);
  // A later entry may have reverted this one, so its state need not be in `game.states`.
  return applyAction(replayPrefix(logIndex), entry).events ?? [];
}

/** Emits the events of the log entries from `startIndex` onwards. */
export function emitLogEvents(game: Game, startIndex: number, origin: EventOrigin = 'remote') {
  for (let logIndex = startIndex; logIndex < game.record.log.length; logIndex++) {
    for (const event of getLogEntryEvents(game, logIndex))
      listeners.forEach((listener) => listener(event, game, origin));
  }
}

interface Effects {
  /** The `states` after the latest live action. An undo or a reload creates another array. */
  liveStates?: Game['states'];
  /** The celebration on screen. */
  celebration?: { kind: string; text: string; playerName?: string };
}

export const useEffects = create<Effects>(() => ({}));

export const useIsLive = ({ states }: Game) => useEffects(({ liveStates }) => liveStates === states);

/**
 * Calls `listener` after each live action: one made in this tab or at its table, other than by an instant or skipped bot. The last
 * action of a game is live at any speed. Returns a function that unsubscribes.
 */
export function subscribeToLiveActions(listener: (game: Game) => void) {
  const unsubscribe = subscribeToGameEvents((event, game, origin) => {
    if (origin === 'remote' || (event.kind !== 'dice-thrown' && event.kind !== 'category-scored')) return;
    if (origin === 'instant' && !isGameOver(game.state)) return;
    useEffects.setState({ liveStates: game.states });
    listener(game);
  });
  return () => {
    unsubscribe();
    useEffects.setState({}, true);
  };
}
