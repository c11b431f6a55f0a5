import { t } from '@lingui/core/macro';
import { useId, useState } from 'react';
import { setRuleOption, applyChosenOptions, getChosenOptions } from '../../engine/rules/house-rule-edits.ts';
import { RULE_SETS, RULE_SET_IDS, type OptionValue, type RuleSetId } from '../../engine/rules/rule-sets.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Checkbox, RadioGroup } from '../ui/form-controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { HouseRulesEditor } from './house-rules-editor.tsx';
import { formatHouseRules, getRuleSetName, getVariantTitle } from './rule-names.ts';
import { getOptionDescription, getOptionLabel, getOptionValueLabel, getRuleSetSummary } from './rule-set-labels.ts';
const MAIN_RULE_SET_IDS: RuleSetId[] = ['yahtzee', 'yatzy', 'maxi'];
const OTHER_RULE_SET_IDS = RULE_SET_IDS.filter((id) => !MAIN_RULE_SET_IDS.includes(id));

interface RuleSetCardsProps {
  ids: RuleSetId[];
  /** The `name` of the radio buttons. */
  groupId: string;
  value: RuleSetId;
  onChange: (id: RuleSetId) => void;
}

const RuleSetCards = ({ ids, groupId, value, onChange }: RuleSetCardsProps) => (
  <div className="grid gap-1">
    {ids.map((id) => (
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
          <span id={groupId + id} className="block text-sm/4.5 font-normal text-muted">
            {getRuleSetSummary(id)}
          </span>
        </b>
      </label>
    ))}
  </div>
);

/** The options of the rule set itself, such as the joker. */
const RuleSetOptions = ({ rules, onChange }: { rules: Rules; onChange: (name: string, value: OptionValue) => void }) =>
  Object.entries(RULE_SETS[rules.id].options).map(([option, { choices }]) => {
    const label = getOptionLabel(rules.id, option);
    const selectedValue = rules.options[option]!;
    const setOption = (value: OptionValue) => onChange(option, value);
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
  });

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
  /** The name that a link gives to `rules`. If defined, the house rules start expanded. */
  linkedName?: string;
}

export function RulesPicker({ rules, onChange, linkedName }: Props) {
  // Includes the options that do not apply to `rules`, so that they return with their rule set.
  const [chosenOptions, setChosenOptions] = useState(() => getChosenOptions(rules));
  const groupId = useId();
  const changeRuleSet = (id: RuleSetId) => onChange(applyChosenOptions(id, chosenOptions));
  const changeOption = (name: string, value: OptionValue) => {
    const { [name]: _, ...otherOptions } = chosenOptions;
    // A change of the rule set's own option can make a remembered house option apply again.
    const nextRules =
      name in RULE_SETS[rules.id].options
        ? applyChosenOptions(rules.id, { ...chosenOptions, [name]: value })
        : setRuleOption(rules, name, value);
    setChosenOptions({ ...otherOptions, ...getChosenOptions(nextRules) });
    onChange(nextRules);
  };
  const replaceRules = (nextRules: Rules) => {
    setChosenOptions(getChosenOptions(nextRules));
    onChange(nextRules);
  };
  const cardProps = { groupId, value: rules.id, onChange: changeRuleSet };
  return (
    <fieldset className="min-w-0">
      <legend className="sr-only">{t`Rule set`}</legend>
      <RuleSetCards ids={MAIN_RULE_SET_IDS} {...cardProps} />
      <Disclosure
        name="more-rules"
        summary={t`More rules`}
        isInitiallyOpen={
          !MAIN_RULE_SET_IDS.includes(rules.id) ||
          Object.keys(chosenOptions).some((name) => name in RULE_SETS[rules.id].options)
        }
      >
        <RuleSetCards ids={OTHER_RULE_SET_IDS} {...cardProps} />
        <RuleSetOptions rules={rules} onChange={changeOption} />
      </Disclosure>
      <Disclosure
        name="house-rules"
        isInitiallyOpen={linkedName !== undefined}
        summary={
          <>
            {t`House rules`} <span className="text-sm font-normal text-muted">{formatHouseRules(rules)}</span>
          </>
        }
      >
        <HouseRulesEditor
          rules={rules}
          linkedName={linkedName}
          onOptionChange={changeOption}
          onReplace={replaceRules}
        />
      </Disclosure>
    </fieldset>
  );
}

/** Names `rules`, and opens the picker. */
export function RulesButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const variantTitle = getVariantTitle(props.rules);
  return (
    <>
      <button
        aria-label={t`Rules: ${variantTitle}`}
        className="button max-w-44 min-w-0 gap-1 rounded-full border-y-4 bg-clip-padding pr-2 hover:border-transparent text-sm *:last:size-4 wide:max-w-72"
        onClick={() => setOpen(true)}
      >
        <span className="truncate">{variantTitle}</span>
        <Icon name="down" />
      </button>
      {isOpen && (
        <Dialog title={t`Rules`} isOnTop onClose={() => setOpen(false)}>
          <form
            className="grid gap-2"
            onSubmit={(event) => {
              event.preventDefault();
              setOpen(false);
            }}
          >
            <RulesPicker {...props} />
            <button className="button primary">{t`Done`}</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
