import { t } from '@lingui/core/macro';
import { useState, useId, useRef } from 'react';
import { parseIntegerOption, removeHouseOptions, type IntegerOption } from '../../engine/rules/house-rule-edits.ts';
import type { OptionValue } from '../../engine/rules/rule-sets.ts';
import { listHouseOptions, type HouseOption, type Rules } from '../../engine/rules/rules.ts';
import { AccuracyNote } from '../analysis/accuracy-note.tsx';
import { Checkbox, RadioGroup, ErrorMessage } from '../ui/form-controls.tsx';
import { getHouseOptionLabel, getOrderLabel } from './rule-names.ts';
import { SavedRulesPanel } from './saved-rules-panel.tsx';

interface HouseRulesEditorProps {
  rules: Rules;
  onOptionChange: (name: string, value: OptionValue) => void;
  /** Called for saved rules, and for a return to the usual ones. */
  onReplace: (rules: Rules) => void;
  /** The name that a link gives to `rules`. */

  linkedName?: string;
}

export function HouseRulesEditor({ rules, onOptionChange, onReplace, linkedName = '' }: HouseRulesEditorProps) {
  const [draft, setDraft] = useState<{ id: string; texts: Record<string, string | undefined> }>();
  const invalidTexts = draft?.id === rules.id ? draft.texts : {};
  const options = listHouseOptions(rules);
  const usualRules = removeHouseOptions(rules);

  const selectRules = (selectedRules: Rules) => {
    setDraft(undefined);
    onReplace(selectedRules);
  };
  const renderField = (option: HouseOption) => {
    const { name } = option;
    const label = getHouseOptionLabel(name);
    const value = rules.options[name] ?? option.defaultValue;
    const setValue = (newValue: OptionValue, invalidText?: string) => {
      setDraft({ id: rules.id, texts: { ...invalidTexts, [name]: invalidText } });
      if (newValue !== value) onOptionChange(name, newValue);
    };
    if (option.kind === 'boolean')
      return <Checkbox key={name} label={label} isOn={value === true} onChange={setValue} />;
    if (option.kind === 'integer')
      return (
        <IntegerOptionField
          key={name}
          option={option}
          value={Number(value)}
          invalidText={invalidTexts[name]}
          onChange={setValue}
        />
      );
    return (
      <RadioGroup<OptionValue>
        key={name}
        label={label}
        className="grid grid-cols-3 text-sm leading-4 *:px-1 *:text-center narrow:grid-cols-1"
        choices={option.values.map((order) => ({ value: order, label: getOrderLabel(order) }))}
        value={value}
        onChange={setValue}
      />
    );
  };

  return (
    <div className="flex flex-col gap-2.5">
      {options.map(renderField)}
      {rules.isApproximate && <AccuracyNote rules={rules} />}
      {rules !== usualRules && (
        <button
          type="button"
          className="button"
          onClick={() => selectRules(usualRules)}
        >{t`Clear the house rules`}</button>
      )}
      <SavedRulesPanel
        rules={rules}
        initialName={linkedName}
        hasInvalidField={options.some(({ name }) => invalidTexts[name] !== undefined)}
        onSelect={selectRules}
      />
    </div>
  );
}

interface IntegerOptionFieldProps {
  option: IntegerOption;
  value: number;
  /** Shown instead of `value`. It blocks the submission of the enclosing form. */
  invalidText: string | undefined;
  onChange: (value: number, invalidText?: string) => void;
}

function IntegerOptionField({ option, value, invalidText, onChange }: IntegerOptionFieldProps) {
  const id = useId();
  // Invalid text restores this value, so that typing 250 does not leave its prefix 25 in effect.
  const valueAtFocus = useRef(value);
  const { name, min, max, defaultValue } = option;
  const errorMessage = invalidText === undefined ? '' : t`Enter a whole number from ${min} to ${max}.`;
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-x-2">
      <div className="leading-5">
        <label htmlFor={id}>{getHouseOptionLabel(name)}</label>
        <p className="text-sm text-muted">{t`Usually ${defaultValue}`}</p>
      </div>
      <input
        id={id}
        ref={(input) => input?.setCustomValidity(errorMessage)}
        inputMode="numeric"
        autoComplete="off"
        aria-invalid={!!errorMessage}
        aria-describedby={errorMessage ? `${id}-error` : undefined}
        className={`field w-20 text-center ${value === defaultValue ? '' : 'font-extrabold'}`}
        value={invalidText ?? value}
        onFocus={() => void (valueAtFocus.current = value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        onChange={({ target }) => {
          const parsedValue = parseIntegerOption(option, target.value);
          if (parsedValue === undefined) onChange(valueAtFocus.current, target.value);
          else onChange(parsedValue);
        }}
      />
      {errorMessage && <ErrorMessage id={`${id}-error`}>{errorMessage}</ErrorMessage>}
    </div>
  );
}
