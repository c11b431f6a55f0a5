import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FACES } from '../../engine/rules/dice.ts';
import { Icon } from '../ui/icon.tsx';
import { DiceDrawing } from './dice-drawing.tsx';

interface Props {
  onFace: (face: number) => void;
  onErase: () => void;
  isDisabled?: boolean;
  /** Replaces the faces, if truthy. */
  children?: ReactNode;
}

/** Enters the faces of real dice. */
export const Keypad = ({ onFace, onErase, isDisabled, children }: Props) => (
  <fieldset
    disabled={isDisabled}
    aria-label={t`Enter the dice`}
    className="grid min-w-0 grid-cols-7 gap-1 narrow:grid-cols-4 *:px-0 wide:*:min-h-13"
  >
    {children ? (
      <div className="col-span-6 grid narrow:col-span-3">{children}</div>
    ) : (
      FACES.map((face) => (
        <button key={face} type="button" aria-label={t`Add a ${face}`} className="button" onClick={() => onFace(face)}>
          <DiceDrawing dice={[face]} className="size-8 wide:size-10" />
        </button>
      ))
    )}
    <button type="button" aria-label={t`Remove the last die`} className="button" onClick={onErase}>
      <Icon name="erase" />
    </button>
  </fieldset>
);
