import { t } from '@lingui/core/macro';
import type { OptionValue, RuleSetId } from '../../engine/rules/rule-sets.ts';

export const getRuleSetSummary = (id: RuleSetId): string =>
  ({
    yahtzee: t`The American classic, with jokers`,
    yatzy: t`The Nordic classic, with pairs`,
    maxi: t`Six dice and twenty rounds`,
    simple: t`Nordic scoring, no bonus to track`,
    kata: t`American scoring, no jokers`,
    yacht: t`Twelve rounds, as on consoles`,
  })[id];

interface OptionLabels {
  label: string;
  /** One line: for a boolean option what it does, and otherwise what each value does. */
  description: string | Record<string, string>;
  /** By option value. Omitted for a boolean option. */
  valueLabels?: Record<string, string>;
}

const getOptionLabels = (): Record<RuleSetId, Record<string, OptionLabels>> => ({
  yahtzee: {
    joker: {
      label: t`Joker`,
      description: {
        forced: t`A second Yahtzee is a wild card, but its own upper category comes first.`,
        free: t`A second Yahtzee is a wild card that you may put in any open category.`,
        none: t`A second Yahtzee is an ordinary roll, with no extra points.`,
      },
      valueLabels: {
        forced: t({ message: 'Forced', context: 'joker rule' }),
        free: t({ message: 'Free', context: 'joker rule' }),
        none: t({ message: 'None', context: 'joker rule' }),
      },
    },
  },
  yatzy: {
    fourAsTwoPairs: { label: t`Four alike count as two pairs`, description: t`4 4 4 4 5 then scores 16 in Two pairs.` },
    fiveAsFullHouse: {
      label: t`Five alike count as a full house`,
      description: t`4 4 4 4 4 then scores 20 in Full house.`,
    },
  },
  maxi: {
    edition: {
      label: t`Edition`,
      description: {
        standard: t`Throws that you do not use carry over to your next turn.`,
        finnish: t`Three throws a turn, and a bonus of 50 at 75 or more.`,
      },
      valueLabels: { standard: t`Saved throws`, finnish: t({ message: 'Finnish', context: 'edition' }) },
    },
  },
  simple: {},
  yacht: {},
  kata: {
    threeYatzys: { label: t`Three Yatzys to score`, description: t`Two more Yatzy categories, and so 15 rounds.` },
    upperBonus: { label: t`Bonus of 35 above 63`, description: t`Earned when Ones to Sixes add up to 64 or more.` },
  },
});

export const getOptionLabel = (id: RuleSetId, option: string) => getOptionLabels()[id][option]!.label;

export const getOptionValueLabel = (id: RuleSetId, option: string, value: OptionValue) =>
  getOptionLabels()[id][option]!.valueLabels![String(value)]!;

export function getOptionDescription(id: RuleSetId, option: string, value: OptionValue) {
  const { description } = getOptionLabels()[id][option]!;
  return typeof description === 'string' ? description : description[String(value)]!;
}
