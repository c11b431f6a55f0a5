// A human player's inputs to the active game: moves, undo, corrections and seat changes.
import { createHoldMove, getActionMove, createThrowAction, type Action } from '../../engine/game/actions.ts';
import { getStoredSeat } from '../../engine/game/identity.ts';
import type { Correction } from '../../engine/game/log.ts';
import { allowsJoining } from '../../engine/game/record.ts';
import { findCorrectionError, replayActions } from '../../engine/game/replay.ts';
import { applySeatChange, type SeatChange } from '../../engine/game/seats.ts';
import { applyAction } from '../../engine/game/transition.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import { findDieIndices } from '../../engine/rules/dice.ts';
import { findLegalScore } from '../../engine/rules/legal-scores.ts';
import type { Move } from '../../engine/rules/position.ts';
import { checkMove } from '../coach/advice.ts';
import { updateSettings, useSettings } from '../settings.ts';
import { saveDraft } from './draft.ts';
import { subscribeToGameEvents } from './game-events.ts';
import { updateActiveGame } from './game-sync.ts';
import {
  getActiveGame,
  isLocalTurn,
  getActivePosition,
  setActionError,
  useGame,
  findUndo,
  type EventOrigin,
  type Draft,
} from './game.ts';

/** Applies and saves a human's or a bot's `action`, without a move check. */
export function commitAction(action: Action, changes = {}, origin?: EventOrigin) {
  const { record, states, state } = getActiveGame();
  const result = applyAction(state, action);
  if (!result.state) return setActionError(result.error);
  const held = action.kind === 'throw' ? action.held : [];
  updateActiveGame(
    { ...changes, log: [...record.log, action], held, updatedAt: Date.now() },
    [...states, result.state],
    origin,
  );
}

/** Commits `action` after the move check. Returns the error if it is illegal. */
export function submitAction(action: Action) {
  const game = getActiveGame();
  if (!isLocalTurn(game)) return undefined;
  const { error } = applyAction(game.state, action);
  if (error) setActionError(error);
  else checkMove(action, getActionMove(action, game.state.dice), (changes) => commitAction(action, changes));
  return error;
}

export function throwDice() {
  const { record, state } = getActiveGame();
  return submitAction(createThrowAction(state, record.seed, record.held));
}

export function submitScore(category: CategoryId) {
  const game = getActiveGame();
  if (game.record.dice === 'virtual') return submitAction({ kind: 'score', category });
  const { rules } = game.state;
  const { card, dice } = getActivePosition(game);
  const points = findLegalScore(rules, card, dice, category)?.points ?? 0;
  const throws = rules.savesThrows ? (dice.length > 0 ? game.draft.throws : 0) : undefined;
  return submitAction({ kind: 'enter', category, points, dice: dice.length > 0 ? dice : undefined, throws });
}

export function setHeldDice(dieIndices: readonly number[]) {
  const game = getActiveGame();
  if (!isLocalTurn(game) || game.state.dice.length === 0) return;
  if (dieIndices.join() === game.record.held.join()) setActionError(undefined);
  else updateActiveGame({ held: dieIndices });
}

export function toggleHold(dieIndex: number) {
  const { held } = getActiveGame().record;
  setHeldDice(
    held.includes(dieIndex) ? held.filter((other) => other !== dieIndex) : [...held, dieIndex].sort((a, b) => a - b),
  );
}

/** The hold move for the currently held dice. */
export const getHoldMove = ({ record, state } = getActiveGame()) => createHoldMove(state.dice, record.held);

/** Applies a ranked `move`. A hold only sets the held dice, or with real dice the draft's faces. */
export function applySuggestedMove(move: Move) {
  const { record, state, draft } = getActiveGame();
  if (move.kind === 'score') submitScore(move.category);
  else if (record.dice === 'real') updateDraft({ dice: move.dice, throws: draft.dice.length ? draft.throws + 1 : 1 });
  else if (state.dice.length === 0) throwDice();
  else setHeldDice(findDieIndices(state.dice, move.dice, record.held));
}

export function updateDraft(changes: Partial<Draft>) {
  const game = getActiveGame();
  const draft = { ...game.draft, ...changes };
  if (draft.dice.length > game.state.rules.diceCount || !isLocalTurn(game)) return;
  useGame.setState({ game: { ...game, draft }, actionError: undefined });
  saveDraft(getActiveGame());
}

export function undoLastEdit() {
  const { record } = getActiveGame();
  const entry = findUndo(getActiveGame());
  if (!entry) return setActionError({ code: 'NOTHING_TO_UNDO' });
  const log = [...record.log, entry];
  const nextStates = replayActions({ ...record, log });
  updateActiveGame({ log, held: nextStates.at(-1)!.throws.at(-1)?.held ?? [] }, nextStates);
}

/** Returns the error if the correction is illegal. */
export function correctEntries(changes: Correction['changes']) {
  const { record } = getActiveGame();
  const correction: Correction = { kind: 'correct', changes };
  const error = findCorrectionError(record, correction);
  const log = [...record.log, correction];
  if (!error) updateActiveGame({ log }, replayActions({ ...record, log }));
  return error;
}

/** Appends `change` to the log, or returns the error code. */
export function commitSeatChange(change: SeatChange) {
  const { record, state } = getActiveGame();
  const nextState = applySeatChange(state, change);
  if (!nextState) return 'ILLEGAL_SEAT_CHANGE';
  const log = [...record.log, change];
  updateActiveGame({ log, held: nextState.dice.length > 0 ? record.held : [] }, replayActions({ ...record, log }));
  return undefined;
}

/** Keeps New game's seats equal to the table's, after each change of players or its undo. Returns a function that stops it. */
export const startSetupSync = () =>
  subscribeToGameEvents(({ kind }, { record, state }, origin) => {
    if (
      (kind !== 'seat-changed' && kind !== 'seat-change-undone') ||
      origin === 'remote' ||
      record.isShared ||
      !allowsJoining(record)
    )
      return;
    const seats = state.order.map((player) => getStoredSeat(state.seats[player]!));
    updateSettings({ setup: { ...useSettings.getState().setup, seats, dice: record.dice } });
  });
