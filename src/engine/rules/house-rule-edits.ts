// Pure edits of a variant's options, for the rules editor.
import { listHouseOptions, getRules, type HouseOption, type Rules, type RulesSpec } from './rules.ts';
import { RULE_SETS, type Options, type OptionValue, type RuleSetId } from './rule-sets.ts';

export type IntegerOption = Extract<HouseOption, { kind: 'integer' }>;

export function removeHouseOptions({ id, options }: RulesSpec) {
  return getRules(id, Object.fromEntries(Object.entries(options).filter(([name]) => name in RULE_SETS[id].options)));
}

/** Forced order lowers the threshold by one die of each face: 63 to 42, 84 to 63. */
const getForcedThreshold = ({ diceCount }: Rules) => (diceCount === 6 ? 63 : 42);

/** The options of `rules` that a player has chosen, as opposed to defaults and to the threshold that forced order sets. */
export function getChosenOptions(rules: Rules): Options {
  const defaultOptions = getRules(rules.id).options;
  const isImplied = (name: string, value: OptionValue) =>
    value === defaultOptions[name] ||
    (name === 'bonusThreshold' && rules.order === 'forced' && value === getForcedThreshold(rules));
  return Object.fromEntries(Object.entries(rules.options).filter(([name, value]) => !isImplied(name, value)));
}

/** The rule set `id` with those of `options` that apply to it. */
function applyOptions(id: RuleSetId, options: Options) {
  const baseRules = removeHouseOptions({ id, options });
  const entries = listHouseOptions(baseRules).map((option) => {
    const value = options[option.name];
    const isInRange = option.kind !== 'integer' || parseIntegerOption(option, String(value)) !== undefined;
    return [option.name, (isInRange ? value : undefined) ?? option.defaultValue];
  });
  return getRules(id, { ...baseRules.options, ...(Object.fromEntries(entries) as Options) });
}

/** Like `applyOptions`, except that forced order brings its own threshold unless `options` has one. */
export const applyChosenOptions = (id: RuleSetId, options: Options) =>
  applyOptions(id, {
    ...(options.order === 'forced' && { bonusThreshold: getForcedThreshold(getRules(id)) }),
    ...options,
  });

/** Drops the house options that `value` makes inapplicable, such as `jokerBonus` under `joker=none`. */
export const setRuleOption = (rules: Rules, name: string, value: OptionValue) =>
  name === 'order'
    ? applyChosenOptions(rules.id, { ...getChosenOptions(rules), order: value })
    : applyOptions(rules.id, { ...rules.options, [name]: value });

export const listChangedHouseOptions = (rules: Rules) =>
  listHouseOptions(rules).filter(({ name }) => name in rules.options);

/** Returns undefined unless `text` is an integer from `min` to `max`. */
export function parseIntegerOption({ min, max }: IntegerOption, text: string) {
  const value = Number(text);
  return /^\s*\d+\s*$/.test(text) && value >= min && value <= max ? value : undefined;
}
