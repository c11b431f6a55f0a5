// The open prompt or dialog of the game screen, and the commands that open and close them.
import { create } from 'zustand';
import type { CategoryId } from '../../engine/rules/categories.ts';
import { parseFaces, pickDice, findDieIndices } from '../../engine/rules/dice.ts';
import type { Move } from '../../engine/rules/position.ts';
import { useAdvice } from '../../stores/coach/advice.ts';
import { captureResult } from '../../services/errors.ts';
import {
  getActiveGame,
  isLocalTurn,
  getActivePosition,
  setActionError,
  useGame,
  getInputErrorDetail,
} from '../../stores/game/game.ts';
import { applySuggestedMove, setHeldDice, submitScore, throwDice } from '../../stores/game/moves.ts';
import { getCategoryLabel } from '../../components/rules/rule-names.ts';
import { findOrderError } from '../../engine/game/transition.ts';

type Overlay =
  | { kind: 'scoreboard' | 'shorthands' | 'why' | 'menu' | 'players' | 'share' | 'latest-scores' }
  | { kind: 'category'; text: string }
  /** With real dice. `index` is that of the action to correct. */
  | { kind: 'entry'; category: CategoryId; index?: number };

export interface KeepPrompt {
  text: string;
  /** It was opened by typing a face. */
  isOpenedByDigit: boolean;
  /** The holds that Esc restores. */
  initialHeld: readonly number[];
}

export const useOverlays = create<{ dialog?: Overlay; keep?: KeepPrompt }>(() => ({}));

export const openDialog = (dialog: Overlay) => useOverlays.setState({ dialog });

export const closeDialog = () => useOverlays.setState({ dialog: undefined });

const closeOverlays = () => useOverlays.setState({}, true);

export const isReferenceDialog = (dialog: Overlay | undefined) =>
  dialog?.kind === 'scoreboard' || dialog?.kind === 'shorthands';

/** Closes overlays that a change of the game or a warning makes obsolete. Returns the function that stops this. */
export function startOverlaySync() {
  // A prompt applies only to the roll that it was opened on, whichever tab makes the next action.
  const unsubscribeFromGame = useGame.subscribe(({ game }, previous) => {
    if (game?.states === previous.game?.states) return;
    const { dialog } = useOverlays.getState();
    // Another device's move leaves an edit open, unless it has shifted the indices of the entries.
    const isUnaffected =
      game?.table?.isRemoteChange &&
      previous.game?.actions.every((action, index) => action.kind === game.actions[index]?.kind);
    const isKept =
      isReferenceDialog(dialog) ||
      ['players', 'menu', 'latest-scores'].includes(dialog?.kind ?? '') ||
      (isUnaffected && dialog?.kind === 'entry');
    useOverlays.setState(isKept ? { dialog } : {}, true);
  });
  const unsubscribeFromAdvice = useAdvice.subscribe(({ warning }) => warning && closeOverlays());
  return () => {
    unsubscribeFromGame();
    unsubscribeFromAdvice();
    closeOverlays();
  };
}

export function openKeepPrompt(text?: string) {
  const { record, state } = getActiveGame();
  useOverlays.setState({
    keep: {
      text: text ?? pickDice(state.dice, record.held).join(''),
      isOpenedByDigit: !!text,
      initialHeld: record.held,
    },
  });
}

/** Returns the indices of the dice that `text` names, or the error. */
export function parseHoldText(text: string) {
  const { record, state } = getActiveGame();
  const { value, error } = captureResult(() => findDieIndices(state.dice, parseFaces(text), record.held));
  return { value, error: error && getInputErrorDetail(error) };
}

/** Closes the keep prompt and restores the holds that it opened with. */
export function cancelKeepPrompt() {
  const { keep } = useOverlays.getState();
  useOverlays.setState({ keep: undefined });
  if (keep) setHeldDice(keep.initialHeld);
}

/** Throws the dice that are not held, unless the keep prompt is open with invalid text. */
export function submitThrow() {
  const { keep } = useOverlays.getState();
  const error = keep && parseHoldText(keep.text).error;
  if (error) setActionError(error);
  else if (!throwDice()) useOverlays.setState({ keep: undefined });
}

export function endTurn(text = '') {
  const game = getActiveGame();
  if (!isLocalTurn(game)) return;
  const mustThrow = game.record.dice === 'virtual' && game.state.dice.length === 0 && !game.state.rules.savesThrows;
  if (mustThrow) setActionError({ code: 'DICE_NOT_THROWN' });
  else openDialog({ kind: 'category', text });
}

/** Scores `category` and returns the error, if any. With real dice and no complete roll, opens the entry dialog instead. */
export function chooseCategory(category: CategoryId) {
  const game = getActiveGame();
  if (game.record.dice === 'virtual' || getActivePosition(game).dice.length > 0) return submitScore(category);
  const error = findOrderError(game.state, category);
  if (error) setActionError(error);
  else openDialog({ kind: 'entry', category });
  return error;
}

/** Rejects a tap on the card before the first throw: an unthrown turn ends only through End turn. */
export function selectCardCategory(category: CategoryId) {
  const { record, state } = getActiveGame();
  if (record.dice === 'real' || state.dice.length > 0) chooseCategory(category);
  else setActionError({ code: state.rules.savesThrows ? 'END_TURN_REQUIRED' : 'DICE_NOT_THROWN' });
}

/** Applies the suggested `move`, except that ending a turn unthrown opens the prompt for confirmation. */
export function acceptAdvice(move: Move) {
  closeDialog();
  const game = getActiveGame();
  const isUnthrown = move.kind === 'score' && game.record.dice === 'virtual' && game.state.dice.length === 0;
  if (isUnthrown) endTurn(getCategoryLabel(move.category));
  else applySuggestedMove(move);
}
