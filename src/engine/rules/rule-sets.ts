import {
  createCategory,
  CHANCE,
  createGroupsPattern,
  createRunPattern,
  UPPER_CATEGORIES,
  type Category,
  type CategoryId,
} from './categories.ts';

export const THROWS_PER_TURN = 3;

export type OptionValue = string | boolean | number;
export type Options = Readonly<Record<string, OptionValue>>;

/** Everything that decides a score. The game, the solver and the Rules page read nothing else. */
export interface Mechanics {
  diceCount: number;
  /** In card order. */
  categories: readonly Category[];
  /** Earned at `threshold` or more. A hidden bonus is added only in the final calculation. */
  bonus?: { threshold: number; points: number; hidden?: boolean };
  /** All dice alike once `category` is filled. `extra` is earned if that category holds points. */
  joker?: { category: CategoryId; forced: boolean; extra: number };
  /** Unspent throws carry over, and a turn may end unthrown. */
  savesThrows?: boolean;
  /** Too large to solve on a player's device, so the coach reads packed tables. */
  presolved?: boolean;
}

export interface OptionDefinition {
  /** The default comes first. `tag` tells a variant from the plain rules. */
  choices: readonly { value: OptionValue; tag?: string }[];
}

export interface RuleSet {
  name: string;
  options: Readonly<Record<string, OptionDefinition>>;
  createMechanics(options: Options): Mechanics;
}

const createBooleanOption = (tag: string): OptionDefinition => ({
  choices: [{ value: false }, { value: true, tag }],
});

const createFiveAlikeCategory = (id: CategoryId) => createCategory(id, createGroupsPattern([5]), 50);

const NORDIC_STRAIGHTS = [
  createCategory('small-straight', createRunPattern('12345'), 15),
  createCategory('large-straight', createRunPattern('23456'), 20),
];

const createNordicCategories = ({ fourAsTwoPairs, fiveAsFullHouse }: Options) => [
  ...UPPER_CATEGORIES,
  createCategory('one-pair', createGroupsPattern([2])),
  createCategory('two-pairs', createGroupsPattern([2, 2], fourAsTwoPairs === true)),
  createCategory('three-of-a-kind', createGroupsPattern([3])),
  createCategory('four-of-a-kind', createGroupsPattern([4])),
  ...NORDIC_STRAIGHTS,
  createCategory('full-house', createGroupsPattern([3, 2], fiveAsFullHouse === true)),
  CHANCE,
];

const FOUR_IN_A_ROW = createRunPattern('1234', '2345', '3456');
const FIVE_IN_A_ROW = createRunPattern('12345', '23456');

const AMERICAN_CATEGORIES = [
  ...UPPER_CATEGORIES,
  createCategory('three-of-a-kind', createGroupsPattern([3]), 'all'),
  createCategory('four-of-a-kind', createGroupsPattern([4]), 'all'),
  createCategory('full-house', createGroupsPattern([3, 2]), 25),
  createCategory('small-straight', FOUR_IN_A_ROW, 30),
  createCategory('large-straight', FIVE_IN_A_ROW, 40),
  CHANCE,
];

const MAXI_CATEGORIES = [
  ...UPPER_CATEGORIES,
  createCategory('one-pair', createGroupsPattern([2])),
  createCategory('two-pairs', createGroupsPattern([2, 2])),
  createCategory('three-pairs', createGroupsPattern([2, 2, 2])),
  createCategory('three-of-a-kind', createGroupsPattern([3])),
  createCategory('four-of-a-kind', createGroupsPattern([4])),
  createCategory('five-of-a-kind', createGroupsPattern([5])),
  ...NORDIC_STRAIGHTS,
  createCategory('full-straight', createRunPattern('123456'), 21),
  createCategory('hut', createGroupsPattern([3, 2])),
  createCategory('house', createGroupsPattern([3, 3])),
  createCategory('tower', createGroupsPattern([4, 2])),
  CHANCE,
  createCategory('maxi-yahtzee', createGroupsPattern([6]), 100),
];

const EXTRA_YATZY_CATEGORIES = (['yatzy-2', 'yatzy-3'] as const).map((id): Category => ({
  ...createFiveAlikeCategory(id),
  repeats: 'yatzy',
}));

const DEFINITIONS = {
  yahtzee: {
    name: 'Yahtzee',
    options: {
      joker: {
        choices: [{ value: 'forced' }, { value: 'free', tag: 'free joker' }, { value: 'none', tag: 'no joker' }],
      },
    },
    createMechanics: ({ joker }) => ({
      diceCount: 5,
      categories: [...AMERICAN_CATEGORIES, createFiveAlikeCategory('yahtzee')],
      bonus: { threshold: 63, points: 35 },
      joker: joker === 'none' ? undefined : { category: 'yahtzee', forced: joker === 'forced', extra: 100 },
    }),
  },
  yatzy: {
    name: 'Yatzy',
    options: {
      fourAsTwoPairs: createBooleanOption('four as two pairs'),
      fiveAsFullHouse: createBooleanOption('five as full house'),
    },
    createMechanics: (options) => ({
      diceCount: 5,
      categories: [...createNordicCategories(options), createFiveAlikeCategory('yatzy')],
      bonus: { threshold: 63, points: 50 },
    }),
  },
  maxi: {
    name: 'Maxi Yatzy',
    options: {
      edition: {
        choices: [{ value: 'standard' }, { value: 'finnish', tag: 'Finnish' }],
      },
    },
    createMechanics: ({ edition }) => ({
      diceCount: 6,
      categories: MAXI_CATEGORIES,
      presolved: true,
      ...(edition === 'finnish'
        ? { bonus: { threshold: 75, points: 50, hidden: true } }
        : { bonus: { threshold: 84, points: 100, hidden: true }, savesThrows: true }),
    }),
  },
  simple: {
    name: 'Simple Yahtzee',
    options: {},
    createMechanics: () => ({
      diceCount: 5,
      categories: [...createNordicCategories({}), createFiveAlikeCategory('yahtzee')],
    }),
  },
  kata: {
    name: 'Kata Yatzy',
    options: {
      threeYatzys: createBooleanOption('three Yatzys'),
      upperBonus: createBooleanOption('upper bonus'),
    },
    createMechanics: ({ threeYatzys, upperBonus }) => ({
      diceCount: 5,
      categories: [
        ...AMERICAN_CATEGORIES,
        createFiveAlikeCategory('yatzy'),
        ...(threeYatzys ? EXTRA_YATZY_CATEGORIES : []),
      ],
      // The sum must exceed 63.
      bonus: upperBonus ? { threshold: 64, points: 35 } : undefined,
    }),
  },
  yacht: {
    name: 'Yacht',
    options: {},
    createMechanics: () => ({
      diceCount: 5,
      categories: [
        ...UPPER_CATEGORIES,
        createCategory('four-of-a-kind', createGroupsPattern([4]), 'all'),
        createCategory('full-house', createGroupsPattern([3, 2], true), 'all'),
        createCategory('small-straight', FOUR_IN_A_ROW, 15),
        createCategory('large-straight', FIVE_IN_A_ROW, 30),
        CHANCE,
        createFiveAlikeCategory('yacht'),
      ],
      bonus: { threshold: 63, points: 35 },
    }),
  },
} satisfies Record<string, RuleSet>;

export type RuleSetId = keyof typeof DEFINITIONS;

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = DEFINITIONS;

export const RULE_SET_IDS = Object.keys(RULE_SETS) as RuleSetId[];
