import type { Category } from './categories.ts';
import { FACES, sumValues } from './dice.ts';
import { RULE_SETS, type Mechanics, type Options } from './rule-sets.ts';
import type { RulesSpec } from './rules.ts';

const ORDERS = ['free', 'forced', 'upper-first'] as const;
export type Order = (typeof ORDERS)[number];

const MAX_POINTS = 200;

/** `usual` is the value under the rule set's own options. */
export type HouseOption = { name: string } & (
  | { kind: 'integer'; defaultValue: number; min: number; max: number }
  | { kind: 'choice'; defaultValue: string; values: readonly string[] }
  | { kind: 'boolean'; defaultValue: boolean }
);

const isAllAlikeCategory = ({ pattern }: Category, diceCount: number) =>
  pattern.kind === 'groups' && pattern.sizes[0] === diceCount;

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

/** `changes` holds the validated house options that differ from their usual values. */
export function applyHouseOptions(mechanics: Mechanics, changes: Options) {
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
