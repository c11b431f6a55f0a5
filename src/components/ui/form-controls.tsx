import { useId, type ReactNode } from 'react';

interface Props<Value> {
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
}: Props<Value>) {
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
  <label className="flex min-h-9 break-inside-avoid items-center gap-2.5">
    <input
      type="checkbox"
      className="size-5 shrink-0"
      checked={isOn}
      onChange={({ target }) => onChange(target.checked)}
    />
    {label}
  </label>
);
