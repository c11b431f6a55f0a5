import { t } from '@lingui/core/macro';
import { useId, memo } from 'react';
import { setRuleOption } from '../../engine/rules/house-rule-edits.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId, type OptionValue } from '../../engine/rules/rule-sets.ts';
import { getRules, type Rules } from '../../engine/rules/rules.ts';
import { RadioGroup, Checkbox } from '../ui/form-controls.tsx';
import { HouseRulesEditor } from './house-rules-editor.tsx';
import { getRuleSetName } from './rule-names.ts';
import { getRuleSetSummary, getOptionDescription, getOptionLabel, getOptionValueLabel } from './rule-set-labels.ts';

/** A radio group that shows the summary of every rule set. */
function RuleSetCards({ value, onChange }: { value: RuleSetId; onChange: (id: RuleSetId) => void }) {
  const groupId = useId();
  return (
    <fieldset className="grid min-w-0 gap-1">
      <legend className="sr-only">{t`Rule set`}</legend>
      {RULE_SET_IDS.map((id) => (
        <label
          key={id}
          className={`flex items-center gap-3 rounded-xl border px-3 py-1.5 leading-5 ${id === value ? 'border-success bg-success/10' : 'border-transparent bg-raised hover:border-line'}`}
        >
          <input
            type="radio"
            name={groupId}
            aria-label={getRuleSetName(id)}
            aria-describedby={groupId + id}
            checked={id === value}
            onChange={() => onChange(id)}
            className="size-5 shrink-0"
          />
          <b className="min-w-0 font-semibold">
            {getRuleSetName(id)}
            <span id={groupId + id} className="block text-[0.8125rem] leading-4 font-normal text-muted">
              {getRuleSetSummary(id)}
            </span>
          </b>
        </label>
      ))}
    </fieldset>
  );
}

function RuleSetSummary({ id }: { id: RuleSetId }) {
  const summary = getRuleSetSummary(id);
  return (
    <p className="text-sm text-muted">{t({ message: `${summary}.`, comment: 'A rule set’s summary as a sentence' })}</p>
  );
}

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
  /** Shows the summary of every rule set, instead of only the selected one's. */
  isExpanded?: boolean;
  /** The name that a link gives to `rules`. */
  linkedName?: string;
}

export const RulesPicker = memo(({ rules, onChange, isExpanded, linkedName }: Props) => (
  <>
    {isExpanded ? (
      <RuleSetCards value={rules.id} onChange={(id) => onChange(getRules(id))} />
    ) : (
      <>
        <RadioGroup
          label={t`Rule set`}
          isLabelHidden
          className="grid grid-cols-3 leading-5 *:px-1 *:text-center narrow:flex narrow:flex-col"
          choices={RULE_SET_IDS.map((id) => ({ value: id, label: getRuleSetName(id) }))}
          value={rules.id}
          onChange={(id) => onChange(getRules(id))}
        />
        <RuleSetSummary id={rules.id} />
      </>
    )}
    {Object.entries(RULE_SETS[rules.id].options).map(([option, { choices }]) => {
      const label = getOptionLabel(rules.id, option);
      const selectedValue = rules.options[option]!;
      const setOption = (value: OptionValue) => onChange(setRuleOption(rules, option, value));
      const isBoolean = typeof selectedValue === 'boolean';
      return (
        <div key={option}>
          {isBoolean ? (
            <Checkbox label={label} isOn={selectedValue} onChange={setOption} />
          ) : (
            <RadioGroup
              label={label}
              choices={choices.map(({ value }) => ({ value, label: getOptionValueLabel(rules.id, option, value) }))}
              value={selectedValue}
              onChange={setOption}
            />
          )}
          <p className={`text-sm text-muted ${isBoolean ? '-mt-1.5 pl-7.5' : 'mt-1.5'}`}>
            {getOptionDescription(rules.id, option, selectedValue)}
          </p>
        </div>
      );
    })}
    <HouseRulesEditor rules={rules} onChange={onChange} linkedName={linkedName} />
  </>
));
