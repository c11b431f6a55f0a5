import { t } from '@lingui/core/macro';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { pickDice } from '../../../engine/rules/dice.ts';
import { setActionError, useGame, type Game } from '../../../stores/game/game.ts';
import { setHeldDice } from '../../../stores/game/moves.ts';
import { parseHoldText, submitThrow, useOverlays, type KeepPrompt as Prompt } from '../overlay-state.ts';
import { formatActionError } from '../../../components/errors/format-action-error.ts';

/** The holds as text. The text and the toggles mirror each other. */
export function KeepPrompt({ game: { record, state }, prompt }: { game: Game; prompt: Prompt }) {
  const inputRef = useRef<HTMLInputElement>(null);
  const actionError = useGame((store) => store.actionError);
  const heldFaces = pickDice(state.dice, record.held).join('');

  const updateText = (text: string) => {
    useOverlays.setState({ keep: { ...prompt, text } });
    const { value, error } = parseHoldText(text);
    if (value) setHeldDice(value);
    else setActionError(error);
  };

  const initializeInput = useEffectEvent((field: HTMLInputElement) => {
    field.focus();
    // Existing holds are selected, so that typing replaces them. A digit that opened the prompt is not.
    if (!prompt.isOpenedByDigit) return field.select();
    field.setSelectionRange(prompt.text.length, prompt.text.length);
    updateText(prompt.text);
  });
  useLayoutEffect(() => initializeInput(inputRef.current!), []);

  const previousHeldRef = useRef(record.held);
  const syncTextWithHolds = useEffectEvent(() => {
    const isChangedByToggle =
      previousHeldRef.current !== record.held && parseHoldText(prompt.text).value?.join() !== record.held.join();
    previousHeldRef.current = record.held;
    if (isChangedByToggle) useOverlays.setState({ keep: { ...prompt, text: heldFaces } });
  });
  useLayoutEffect(() => syncTextWithHolds(), [record.held]);

  return (
    <form
      className="relative flex items-center gap-2 narrow:flex-wrap narrow:py-1"
      onSubmit={(event) => {
        event.preventDefault();
        submitThrow();
      }}
    >
      <label htmlFor="keep" className="font-semibold">
        {t({ message: 'Keep', comment: 'Label of the field for the faces to hold' })}
      </label>
      <input
        ref={inputRef}
        id="keep"
        value={prompt.text}
        onChange={({ target }) => updateText(target.value)}
        inputMode="numeric"
        autoComplete="off"
        maxLength={40}
        aria-describedby="keep-note"
        aria-invalid={!!actionError}
        className="field min-h-8 w-24 shrink-0 tracking-widest wide:min-h-10 wide:w-36"
      />
      <span
        id="keep-note"
        role="alert"
        className={`w-48 text-left narrow:w-full text-xs wide:w-60 wide:text-sm ${actionError ? 'text-danger' : 'text-muted'}`}
      >
        {actionError ? formatActionError(actionError) : t`Enter throws the rest`}
      </span>
    </form>
  );
}
