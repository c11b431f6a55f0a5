import { isAllAlikeCategory, type Category, type CategoryId } from './categories.ts';
import { FACES, sumValues } from './dice.ts';
import { createEngineError } from './errors.ts';
import {
  RULE_SET_IDS,
  RULE_SETS,
  type Mechanics,
  type Options,
  type OptionValue,
  type RuleSetId,
} from './rule-sets.ts';
import { formatValue, freezeDeep, parseObject } from './validation.ts';

/** A rule set and its options as plain JSON, to be stored or sent to a worker. */
export interface RulesSpec {
  id: RuleSetId;
  options: Options;
}

export interface Rules extends Mechanics, RulesSpec {
  /** Identifies the variant by its id and non-default options, such as `yahtzee?joker=free`. Stable across releases. */
  key: string;
  /** In English, for the library's users. */
  name: string;
  /** `name` with any non-default options, such as "Yahtzee (free joker)". */
  title: string;
  /** Restricts which open categories are legal. */
  order: Order;
  /** The coach reads tables that were solved for other points, so it judges no move. */
  isApproximate: boolean;
}

const variantCache = new Map<string, Rules>();

/** Throws on an unknown id, option or value. Equal arguments give the same frozen object. */
export function getRules(id: string, options: Readonly<Record<string, unknown>> = {}): Rules {
  if (typeof id !== 'string') throw new TypeError(`id must be a string, not ${formatValue(id)}.`);
  options = parseObject('options', options);
  const ruleSetId = RULE_SET_IDS.find((knownId) => knownId === id);
  if (!ruleSetId)
    throw createEngineError(
      { code: 'UNKNOWN_RULE_SET', id },
      `Unknown rule set “${id}”: choose ${RULE_SET_IDS.join(', ')}.`,
    );
  const ruleSet = RULE_SETS[ruleSetId];

  const selections = Object.entries(ruleSet.options).map(([option, { choices }]) => {
    const values = choices.map(({ value }) => value);
    const choice = choices[options[option] === undefined ? 0 : findValueIndex(option, options[option], values)]!;
    return { option, isDefault: choice === choices[0], ...choice };
  });
  const ownOptions = Object.fromEntries(selections.map(({ option, value }) => [option, value]));
  const houseOptions = listHouseOptions({ id: ruleSetId, options: ownOptions });

  const unknownOption = Object.keys(options).find(
    (key) => !Object.hasOwn(ownOptions, key) && !houseOptions.some(({ name }) => name === key),
  );
  if (unknownOption !== undefined)
    throw createEngineError(
      { code: 'UNKNOWN_OPTION', option: unknownOption, ruleSetId },
      `${ruleSet.name} has no option “${unknownOption}”.`,
    );

  const changes: Record<string, OptionValue> = {};
  for (const houseOption of houseOptions) {
    const { name: option, defaultValue } = houseOption;
    if (options[option] === undefined || options[option] === defaultValue) continue;
    const value = (changes[option] = parseHouseValue(houseOption, options[option]));
    selections.push({ option, value, isDefault: false, tag: `${option} ${value}` });
  }

  // Sorted, so that the key does not depend on the order in which options are declared.
  const query = selections.flatMap(({ option, value, isDefault }) => (isDefault ? [] : `${option}=${value}`)).sort();
  const key = query.length ? `${id}?${query.join('&')}` : id;
  let rules = variantCache.get(key);
  if (!rules) {
    const { name } = ruleSet;
    const tags = selections.flatMap(({ tag }) => tag ?? []);
    const title = tags.length ? `${name} (${tags.join(', ')})` : name;
    const mechanics = applyHouseOptions(ruleSet.createMechanics(ownOptions), changes);
    rules = { id: ruleSetId, options: { ...ownOptions, ...changes }, key, name, title, ...mechanics };
    variantCache.set(key, freezeDeep(rules));
  }
  return rules;
}

/** Throws unless `value` is one of `allowedValues`. */
function findValueIndex(option: string, value: unknown, allowedValues: OptionValue[]) {
  const index = allowedValues.indexOf(value as OptionValue);
  if (index >= 0) return index;
  const formattedValue = formatValue(value);
  throw createEngineError(
    { code: 'INVALID_OPTION_VALUE', option, formattedValue, allowedValues },
    `The option ${option} cannot be ${formattedValue}: choose ${allowedValues.join(', ')}.`,
  );
}

function parseHouseValue(houseOption: HouseOption, value: unknown): OptionValue {
  const option = houseOption.name;
  if (houseOption.kind !== 'integer') {
    const values = houseOption.kind === 'choice' ? [...houseOption.values] : [false, true];
    return values[findValueIndex(option, value, values)]!;
  }
  const { min, max } = houseOption;
  const isNumber = typeof value === 'number';
  // Adding 0 normalizes -0.
  if (isNumber && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  throw createEngineError(
    { code: 'OPTION_OUT_OF_RANGE', option, value: isNumber ? value : formatValue(value), min, max },
    `The option ${option} must be an integer from ${min} to ${max}, not ${formatValue(value)}.`,
  );
}

/** Throws unless `rules` was returned by `getRules`. */
export function assertRules(rules: Rules) {
  if (!rules || variantCache.get(rules.key) !== rules) {
    throw new TypeError(`rules must be an object returned by getRules(), not ${formatValue(rules)}.`);
  }
}

export const resolveRules = ({ id, options }: RulesSpec) => getRules(id, options);

export const getRulesSpec = ({ id, options }: RulesSpec): RulesSpec => ({ id, options });

export const getCategory = (rules: Rules, id: CategoryId): Category | undefined =>
  rules.categories.find((category) => category.id === id);

/** Every rule set under every combination of its own options, without house options. */
export const listVariants = (): Rules[] =>
  RULE_SET_IDS.flatMap((id) =>
    Object.entries(RULE_SETS[id].options)
      .reduce<Options[]>(
        (combinations, [key, { choices }]) =>
          combinations.flatMap((combination) => choices.map(({ value }) => ({ ...combination, [key]: value }))),
        [{}],
      )
      .map((options) => getRules(id, options)),
  );

const ORDERS = ['free', 'forced', 'upper-first'] as const;
type Order = (typeof ORDERS)[number];

const MAX_POINTS = 200;

/** `defaultValue` is the value under the rule set's own options. */
export type HouseOption = { name: string } & (
  | { kind: 'integer'; defaultValue: number; min: number; max: number }
  | { kind: 'choice'; defaultValue: string; values: readonly string[] }
  | { kind: 'boolean'; defaultValue: boolean }
);

/** The option that sets a category's fixed points, such as `smallStraightPoints`. */
const getPointsOptionName = (category: Category, diceCount: number) =>
  `${isAllAlikeCategory(category, diceCount) ? 'allAlike' : category.id.replace(/-(.)/, (_, letter: string) => letter.toUpperCase())}Points`;

/** The house options that apply to a rule set under its own options. */
export function listHouseOptions({ id, options }: RulesSpec): HouseOption[] {
  const { diceCount, categories, bonus, joker } = RULE_SETS[id].createMechanics(options);
  const houseOptions: HouseOption[] = [{ name: 'order', kind: 'choice', defaultValue: 'free', values: ORDERS }];
  const addInteger = (name: string, defaultValue: number, min: number, max = MAX_POINTS) =>
    houseOptions.push({ name, kind: 'integer', defaultValue, min, max });
  if (bonus) {
    addInteger('bonusThreshold', bonus.threshold, 1, sumValues(FACES) * diceCount);
    addInteger('bonusPoints', bonus.points, 0);
  }
  for (const category of categories) {
    if (typeof category.payout === 'number' && !category.repeats)
      addInteger(getPointsOptionName(category, diceCount), category.payout, 1);
  }
  houseOptions.push({ name: 'allAlikeAddsDice', kind: 'boolean', defaultValue: false });
  if (joker) addInteger('jokerBonus', joker.extra, 0);
  return houseOptions;
}

/** `changes` holds the validated house options that differ from their default values. */
function applyHouseOptions(mechanics: Mechanics, changes: Options) {
  const { diceCount, categories, bonus, joker } = mechanics;
  const points = changes as Partial<Record<string, number>>;
  const order = (changes.order ?? 'free') as Order;
  // An order leaves few enough states to solve on the device.
  const presolved = mechanics.presolved && order === 'free';
  return {
    ...mechanics,
    order,
    presolved,
    isApproximate: Boolean(presolved) && Object.keys(changes).length > 0,
    bonus: bonus && {
      ...bonus,
      threshold: points.bonusThreshold ?? bonus.threshold,
      points: points.bonusPoints ?? bonus.points,
    },
    joker: joker && { ...joker, extra: points.jokerBonus ?? joker.extra },
    categories: categories.map((category): Category => {
      if (typeof category.payout !== 'number') return category;
      const payout = points[getPointsOptionName(category, diceCount)] ?? category.payout;
      const addsDice = changes.allAlikeAddsDice && isAllAlikeCategory(category, diceCount);
      return { ...category, payout, ...(addsDice && { addsDice: true }) };
    }),
  };
}
