import { t } from '@lingui/core/macro';
import { useId, type ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface RadioGroupProps<Value> {
  label: string;
  choices: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  isLabelHidden?: boolean;
  className?: string;
}

/** Radio buttons styled as a row of buttons. */
export function RadioGroup<Value>({
  label,
  choices,
  value,
  onChange,
  isLabelHidden,
  className = 'flex flex-wrap *:grow',
}: RadioGroupProps<Value>) {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={isLabelHidden ? 'sr-only' : 'mb-1 font-semibold'}>{label}</legend>
      <div className={`gap-1.5 ${className}`}>
        {choices.map((choice, index) => (
          <label
            key={index}
            className={`button relative max-w-full px-3 outline-offset-1 outline-accent has-focus-visible:outline-3 ${choice.value === value ? 'selected' : ''}`}
          >
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const Checkbox = ({
  label,
  isOn,
  onChange,
}: {
  label: ReactNode;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) => (
  <label className="flex min-h-11 items-center gap-2.5">
    <input
      type="checkbox"
      className="size-5 shrink-0"
      checked={isOn}
      onChange={({ target }) => onChange(target.checked)}
    />
    {label}
  </label>
);

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Formats the value as "`value` of `max`". */
  showsMax?: boolean;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, showsMax, onChange }: StepperProps) {
  const renderStepButton = (icon: 'minus' | 'plus', buttonLabel: string, isAtLimit: boolean, nextValue: number) => (
    <button
      type="button"
      aria-label={buttonLabel}
      aria-disabled={isAtLimit}
      className="button px-2"
      onClick={() => isAtLimit || onChange(Math.min(Math.max(nextValue, min), max))}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div className="flex items-center narrow:w-full">
      {renderStepButton('minus', t`${label}: fewer`, value <= min, value - 1)}
      <output className="min-w-20 grow px-1.5 narrow:min-w-0 text-center text-sm leading-tight text-muted">
        {label}{' '}
        <b className="block text-lg leading-tight text-foreground">{showsMax ? t`${value} of ${max}` : value}</b>
      </output>
      {renderStepButton('plus', t`${label}: more`, value >= max, value + 1)}
    </div>
  );
}

export const revealElement = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** Scrolls into view whenever its text changes, clear of a sticky button. */
export const ErrorMessage = ({ id, children }: { id?: string; children: string }) => (
  <p
    key={children}
    ref={revealElement}
    id={id}
    role="alert"
    className="col-span-full w-full scroll-mb-20 text-sm font-semibold wrap-anywhere text-danger"
  >
    {children}
  </p>
);

interface SelectProps {
  label: string;
  choices: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
}

export const Select = ({ label, choices, value, onChange }: SelectProps) => (
  <select
    aria-label={label}
    className="field border-line px-2"
    value={value}
    onChange={({ target }) => onChange(target.value)}
  >
    {choices.map(([choiceValue, choiceLabel]) => (
      <option key={choiceValue} value={choiceValue}>
        {choiceLabel}
      </option>
    ))}
  </select>
);
