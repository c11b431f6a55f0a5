// Translated names of categories, rule sets and variants. The engine's English names serve the library only.
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { CategoryId } from '../../engine/rules/categories.ts';
import { RULE_SETS, type RuleSetId, type OptionValue } from '../../engine/rules/rule-sets.ts';
import { resolveRules, type RulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { formatList } from '../formatters.ts';

const CATEGORY_LABELS: Record<CategoryId, MessageDescriptor> = {
  ones: msg({ message: 'Ones', context: 'category' }),
  twos: msg({ message: 'Twos', context: 'category' }),
  threes: msg({ message: 'Threes', context: 'category' }),
  fours: msg({ message: 'Fours', context: 'category' }),
  fives: msg({ message: 'Fives', context: 'category' }),
  sixes: msg({ message: 'Sixes', context: 'category' }),
  'one-pair': msg({ message: 'One pair', context: 'category' }),
  'two-pairs': msg({ message: 'Two pairs', context: 'category' }),
  'three-pairs': msg({ message: 'Three pairs', context: 'category' }),
  'three-of-a-kind': msg({ message: 'Three of a kind', context: 'category' }),
  'four-of-a-kind': msg({ message: 'Four of a kind', context: 'category' }),
  'five-of-a-kind': msg({ message: 'Five of a kind', context: 'category' }),
  'small-straight': msg({ message: 'Small straight', context: 'category' }),
  'large-straight': msg({ message: 'Large straight', context: 'category' }),
  'full-straight': msg({ message: 'Full straight', context: 'category' }),
  'full-house': msg({ message: 'Full house', context: 'category' }),
  hut: msg({ message: 'Hut 2+3', context: 'category' }),
  house: msg({ message: 'House 3+3', context: 'category' }),
  tower: msg({ message: 'Tower 2+4', context: 'category' }),
  chance: msg({ message: 'Chance', context: 'category' }),
  yahtzee: msg({ message: 'Yahtzee', context: 'category' }),
  yatzy: msg({ message: 'Yatzy', context: 'category' }),
  'yatzy-2': msg({ message: 'Yatzy 2', context: 'category' }),
  'yatzy-3': msg({ message: 'Yatzy 3', context: 'category' }),
  yacht: msg({ message: 'Yacht', context: 'category' }),
  'maxi-yahtzee': msg({ message: 'Maxi Yahtzee', context: 'category' }),
};

const RULE_SET_NAMES: Record<RuleSetId, MessageDescriptor> = {
  yahtzee: msg({ message: 'Yahtzee', context: 'rule set' }),
  yatzy: msg({ message: 'Yatzy', context: 'rule set' }),
  maxi: msg({ message: 'Maxi Yatzy', context: 'rule set' }),
  simple: msg({ message: 'Simple Yahtzee', context: 'rule set' }),
  kata: msg({ message: 'Kata Yatzy', context: 'rule set' }),
  yacht: msg({ message: 'Yacht', context: 'rule set' }),
};

/** Keyed by `option=value`. Default values have no tag. */
const VARIANT_TAGS: Partial<Record<string, MessageDescriptor>> = {
  'joker=free': msg`free joker`,
  'joker=none': msg`no joker`,
  'fourAsTwoPairs=true': msg`four as two pairs`,
  'fiveAsFullHouse=true': msg`five as full house`,
  'edition=finnish': msg({ message: 'Finnish', context: 'edition of Maxi Yatzy' }),
  'threeYatzys=true': msg`three Yatzys`,
  'upperBonus=true': msg`upper bonus`,
};

export const getCategoryLabel = (id: CategoryId) => i18n._(CATEGORY_LABELS[id]);

export const getRuleSetName = (id: RuleSetId) => i18n._(RULE_SET_NAMES[id]);

/**
 * Returns the rule set's name with a tag for each non-default option, such as "Yahtzee (free joker)".
 * `houseTag` stands for all house options; `getFullVariantTitle` lists them.
 */
export function getVariantTitle(spec: RulesSpec, houseTag = t`house rules`) {
  const { id, options } = resolveRules(spec);
  const ruleSetName = getRuleSetName(id);
  const tags = Object.entries(options)
    .flatMap(([option, value]) => VARIANT_TAGS[`${option}=${value}`] ?? [])
    .map((tag) => i18n._(tag));
  if (Object.keys(options).some((option) => !(option in RULE_SETS[id].options))) tags.push(houseTag);
  if (tags.length === 0) return ruleSetName;
  const tagList = formatList(tags);
  return t`${ruleSetName} (${tagList})`;
}

/** The names that a prompt accepts for `id` in the active language, the displayed one first. */
export function getTypedNames(id: CategoryId): string[] {
  const pairs = t({
    message: 'three-of-a-kind=trips',
    comment: 'Not shown. Other names that players type, as comma-separated id=name pairs, with ids from docs/rules.md',
  }).split(',');
  return [
    getCategoryLabel(id),
    ...pairs.map((pair) => pair.split('=')).flatMap(([key, name]) => (key!.trim() === id ? name! : [])),
  ];
}

/** `label` names the editor's field, and `tag` states `value` in a title. */
function getHouseOptionText(name: string, value: OptionValue = '') {
  const points = String(value);
  return {
    order: { label: t`Order of categories`, tag: value === 'forced' ? t`in order` : t`upper first` },
    bonusThreshold: { label: t`Upper sum for the bonus`, tag: t`bonus at ${points}` },
    bonusPoints: { label: t`Points for the bonus`, tag: t`bonus pays ${points}` },
    smallStraightPoints: { label: t`Points for a small straight`, tag: t`small straight ${points}` },
    largeStraightPoints: { label: t`Points for a large straight`, tag: t`large straight ${points}` },
    fullStraightPoints: { label: t`Points for a full straight`, tag: t`full straight ${points}` },
    fullHousePoints: { label: t`Points for a full house`, tag: t`full house ${points}` },
    allAlikePoints: { label: t`Points for all alike`, tag: t`all alike ${points}` },
    allAlikeAddsDice: { label: t`All alike also pays its dice`, tag: t`all alike plus dice` },
    jokerBonus: { label: t`Extra points for a joker`, tag: t`joker extra ${points}` },
  }[name]!;
}

export const getHouseOptionLabel = (name: string) => getHouseOptionText(name).label;

export const getOrderLabel = (order: OptionValue) =>
  order === 'free' ? t`Any order` : order === 'forced' ? t`In order` : t`Upper first`;

/** The house options of `rules` as a list, such as "in order, bonus at 42". Empty if it has none. */
export const formatHouseRules = ({ id, options }: Rules) =>
  formatList(
    Object.entries(options).flatMap(([name, value]) =>
      name in RULE_SETS[id].options ? [] : getHouseOptionText(name, value).tag,
    ),
  );

/** Unique for each variant, unlike `getVariantTitle`. */
export function getFullVariantTitle(spec: RulesSpec) {
  const rules = resolveRules(spec);
  return getVariantTitle(rules, formatHouseRules(rules));
}
