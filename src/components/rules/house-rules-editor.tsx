import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { listHouseOptions, type HouseOption } from '../../engine/rules/house-rules.ts';
import type { OptionValue } from '../../engine/rules/rule-sets.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { getPresets, setRuleOption } from '../../stores/house-rules.ts';
import { AccuracyNote } from '../analysis/accuracy-note.tsx';
import { Checkbox, RadioGroup } from '../ui/form-controls.tsx';
import { formatHouseRules, getHouseOptionLabel, getOrderLabel } from './house-rule-labels.ts';
import { IntegerOptionField } from './integer-option-field.tsx';
import { SavedRulesPanel } from './saved-rules-panel.tsx';

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
  /** The name that a link gives to `rules`. If defined, the editor starts expanded. */
  linkedName?: string;
}

/** Collapsing the editor discards invalid text; its summary always states the options in effect. */
export function HouseRulesEditor(props: Props) {
  const [isOpen, setOpen] = useState(props.linkedName !== undefined);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="-my-1 py-1">
        <b className="font-semibold">{t`House rules`}</b>{' '}
        <span className="text-sm text-muted">{formatHouseRules(props.rules)}</span>
      </summary>
      {isOpen && <HouseRulesFields {...props} />}
    </details>
  );
}

function HouseRulesFields({ rules, onChange, linkedName = '' }: Props) {
  const [draft, setDraft] = useState<{ id: string; texts: Record<string, string | undefined> }>();
  const invalidTexts = draft?.id === rules.id ? draft.texts : {};
  const options = listHouseOptions(rules);
  const { usual, inOrder, upperFirst } = getPresets(rules);
  const presets = [
    [t({ message: 'Usual', context: 'no house rules' }), usual],
    [t`In order`, inOrder],
    [t`Upper first`, upperFirst],
  ] as const;

  const selectRules = (selectedRules: Rules) => {
    setDraft(undefined);
    onChange(selectedRules);
  };
  const renderField = (option: HouseOption) => {
    const { name } = option;
    const label = getHouseOptionLabel(name);
    const value = rules.options[name] ?? option.usual;
    const setValue = (newValue: OptionValue, invalidText?: string) => {
      setDraft({ id: rules.id, texts: { ...invalidTexts, [name]: invalidText } });
      if (newValue !== value) onChange(setRuleOption(rules, name, newValue));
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
    <div className="flex flex-col gap-2.5 pt-3">
      <fieldset className="min-w-0">
        <legend className="mb-1 font-semibold">{t`Ready-made`}</legend>
        <div className="flex flex-wrap gap-1.5 text-sm *:grow">
          {presets.map(([label, preset]) => (
            <button
              key={label}
              type="button"
              aria-pressed={preset === rules}
              className={`button px-2 ${preset === rules ? 'selected' : ''}`}
              onClick={() => selectRules(preset)}
            >
              {label}
            </button>
          ))}
        </div>
      </fieldset>
      {options.map(renderField)}
      {rules.isApproximate && <AccuracyNote rules={rules} />}
      <SavedRulesPanel
        rules={rules}
        initialName={linkedName}
        hasInvalidField={options.some(({ name }) => invalidTexts[name] !== undefined)}
        onSelect={selectRules}
      />
    </div>
  );
}
