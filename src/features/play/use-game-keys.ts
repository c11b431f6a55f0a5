import { useKeyDown } from '../../components/ui/use-key-down.ts';
import { getPosition } from '../../engine/game/game-state.ts';
import { requestHint } from '../../stores/coach/advice.ts';
import { getActiveGame, isLocalTurn, setActionError } from '../../stores/game/game.ts';
import { updateDraft, throwDice, undoLastEdit } from '../../stores/game/moves.ts';
import { useSettings } from '../../stores/settings.ts';
import {
  cancelKeepPrompt,
  closeDialog,
  endTurn,
  isReferenceDialog,
  openKeepPrompt,
  openDialog,
  submitThrow,
  useOverlays,
} from './overlay-state.ts';

function handleEnter() {
  const { record, state } = getActiveGame();
  if (useOverlays.getState().keep) submitThrow();
  else if (record.dice === 'real' || getPosition(state).throwsLeft === 0) endTurn();
  else if (state.dice.length === 0) throwDice();
  else openKeepPrompt();
}

function handleDigit(digit: string) {
  const { record, state, draft } = getActiveGame();
  if (record.dice === 'real') updateDraft({ dice: [...draft.dice, Number(digit)] });
  else if (state.dice.length === 0) setActionError({ code: 'DICE_NOT_THROWN' });
  else if (getPosition(state).throwsLeft === 0) endTurn(digit);
  else openKeepPrompt(digit);
}

const createDialogToggle = (kind: 'scoreboard' | 'shorthands') => () =>
  useOverlays.getState().dialog?.kind === kind ? closeDialog() : openDialog({ kind });

/** These also work in the keep prompt, which accepts no letters, and over the scoreboard and the shorthands. */
const LETTER_COMMANDS = new Map([
  ['s', createDialogToggle('scoreboard')],
  ['h', createDialogToggle('shorthands')],
  ['e', () => endTurn()],
  ['?', requestHint],
]);

const KEEP_EDIT_KEY = /^(\d|,|Backspace|Delete)$/;

const focusKeepInput = () => document.querySelector<HTMLElement>('#keep')?.focus();

function findKeyCommand({ key, target }: KeyboardEvent) {
  const focusedElement = target as Element;
  const { dialog, keep } = useOverlays.getState();
  const { shortcuts } = useSettings.getState();
  const game = getActiveGame();
  const letterCommand = LETTER_COMMANDS.get(key.toLowerCase());

  if (document.querySelector('dialog[open]')) return shortcuts && isReferenceDialog(dialog) ? letterCommand : undefined;
  if (keep && key === 'Escape') return cancelKeepPrompt;
  if (focusedElement.matches('input, textarea')) return keep && letterCommand;
  if (key === 'Enter') return isLocalTurn(game) && !focusedElement.closest('button, a') ? handleEnter : undefined;
  if (key === 'Backspace' && game.record.dice === 'real')
    return () => updateDraft({ dice: game.draft.dice.slice(0, -1) });
  if (keep && KEEP_EDIT_KEY.test(key)) return focusKeepInput;
  if (!shortcuts) return undefined;
  if (/^[1-6]$/.test(key)) return isLocalTurn(game) ? () => handleDigit(key) : undefined;
  return key.toLowerCase() === 'u' ? undoLastEdit : letterCommand;
}

function handleKeyDown(event: KeyboardEvent) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const command = findKeyCommand(event);
  if (!command) return;
  // The key's default action then edits the text of the input that has regained the focus.
  if (command !== focusKeepInput) event.preventDefault();
  if (!event.repeat) command();
}

export const useGameKeys = () => useKeyDown(handleKeyDown);
