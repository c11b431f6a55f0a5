import { plural, t } from '@lingui/core/macro';
import { useRef } from 'react';
import { parseFaces } from '../../engine/rules/dice.ts';
import { editRoll } from './adviser-store.ts';
import { captureResult } from '../../services/errors.ts';
import { UNTHROWN, type AdviserInput } from '../../services/links/advise-link.ts';
import { isUnthrown, getThrowsLeft, getThrowsRange, setInputDice } from './adviser-input.ts';
import { useSettings } from '../../stores/settings.ts';
import { Keypad } from '../../components/dice/keypad.tsx';
import { Checkbox, Stepper } from '../../components/ui/form-controls.tsx';
import { useKeyDown } from '../../components/ui/use-key-down.ts';

export interface AdviserInputProps {
  input: AdviserInput;
}

export function DiceInput({ input }: AdviserInputProps) {
  const { rules } = input;
  const { diceCount } = rules;
  const diceText = isUnthrown(input) ? '' : input.dice;
  const faces = captureResult(() => parseFaces(diceText)).value ?? [];
  const setDiceText = (dice: string) => editRoll(setInputDice(input, dice));

  const inputRef = useRef<HTMLInputElement>(null);
  // Moving the focus during keydown makes the browser deliver that key to the dice field.
  useKeyDown(({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !/^(\d|Backspace)$/.test(key) || !useSettings.getState().shortcuts) return;
    if ((target as Element).closest('input[inputmode], dialog')) return;
    const startsNewRoll = key !== 'Backspace' && faces.length >= diceCount;
    inputRef.current!.focus();
    inputRef.current!.setSelectionRange(startsNewRoll ? 0 : diceText.length, diceText.length);
  });

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <input
          ref={inputRef}
          id="dice"
          aria-label={t`Dice`}
          placeholder={plural(diceCount, { one: '# die', other: '# dice' })}
          inputMode="numeric"
          autoComplete="off"
          maxLength={40}
          value={diceText}
          onChange={({ target }) => setDiceText(target.value)}
          className="field w-0 min-w-24 grow text-lg font-bold tracking-wider placeholder:font-normal"
        />
        <Stepper
          label={t`Throws left`}
          value={getThrowsLeft(input)}
          {...getThrowsRange(input)}
          onChange={(throwsLeft) => editRoll({ ...input, throwsLeft })}
        />
      </div>
      <Keypad
        // After a complete roll, `face` starts a new roll.
        onFace={(face) => setDiceText([...(faces.length < diceCount ? faces : []), face].join(''))}
        onErase={() => setDiceText(faces.slice(0, -1).join(''))}
      />
      {rules.savesThrows && (
        <Checkbox
          label={t`Before the first throw`}
          isOn={isUnthrown(input)}
          onChange={(isOn) => setDiceText(isOn ? UNTHROWN : '')}
        />
      )}
    </>
  );
}
