// Pure edits of a variant's options, for the rules editor.
import { listHouseOptions, getRules, type HouseOption, type Rules, type RulesSpec } from './rules.ts';
import { RULE_SETS, type Options, type OptionValue } from './rule-sets.ts';

export type IntegerOption = Extract<HouseOption, { kind: 'integer' }>;

function removeHouseOptions({ id, options }: RulesSpec) {
  return getRules(id, Object.fromEntries(Object.entries(options).filter(([name]) => name in RULE_SETS[id].options)));
}

/** Replaces the house options of `rules` with those entries of `houseOptions` that apply to it. */
function replaceHouseOptions(rules: RulesSpec, houseOptions: Options) {
  const baseRules = removeHouseOptions(rules);
  const entries = listHouseOptions(baseRules).map(({ name, defaultValue }) => [
    name,
    houseOptions[name] ?? defaultValue,
  ]);
  return getRules(rules.id, { ...baseRules.options, ...(Object.fromEntries(entries) as Options) });
}

/** Drops the house options that `value` makes inapplicable, such as `jokerBonus` under `joker=none`. */
export function setRuleOption(rules: Rules, name: string, value: OptionValue) {
  const options = { ...rules.options, [name]: value };
  return replaceHouseOptions({ id: rules.id, options }, options);
}

export const listChangedHouseOptions = (rules: Rules) =>
  listHouseOptions(rules).filter(({ name }) => name in rules.options);

/** Returns undefined unless `text` is an integer from `min` to `max`. */
export function parseIntegerOption({ min, max }: IntegerOption, text: string) {
  const value = Number(text);
  return /^\s*\d+\s*$/.test(text) && value >= min && value <= max ? value : undefined;
}

/** The ready-made variants of `rules`. Forced order lowers the threshold by one die of each face: 63 to 42, 84 to 63. */
export const getPresets = (rules: Rules) => ({
  standard: replaceHouseOptions(rules, {}),
  inOrder: replaceHouseOptions(rules, { order: 'forced', bonusThreshold: rules.diceCount === 6 ? 63 : 42 }),
  upperFirst: replaceHouseOptions(rules, { order: 'upper-first' }),
});
