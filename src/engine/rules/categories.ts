const ALL_ALIKE_NAMES = ['yatzee', 'kniffel', 'jatsi'] as const;

/** Each category's name, its keyboard shorthand, and its usual other spellings. */
const CATEGORY_NAMES = {
  ones: ['Ones', '1', 'aces', 'ace', 'one', '1s'],
  twos: ['Twos', '2', 'deuces', 'two', '2s'],
  threes: ['Threes', '3', 'three', '3s'],
  fours: ['Fours', '4', 'four', '4s'],
  fives: ['Fives', '5', 'five', '5s'],
  sixes: ['Sixes', '6', 'six', '6s'],
  'one-pair': ['One pair', '1p', 'pair', '1 pair', '2 same', 'two of a kind', '2 of a kind'],
  'two-pairs': ['Two pairs', '2p', 'two pair', '2 pairs', '2 pair'],
  'three-pairs': ['Three pairs', '3p', 'three pair', '3 pairs', '3 pair'],
  'three-of-a-kind': ['Three of a kind', '3k', '3 of a kind', '3 same', 'three same', '3 kind', 'three kind', 'trips'],
  'four-of-a-kind': ['Four of a kind', '4k', '4 of a kind', '4 same', 'four same', '4 kind', 'four kind', 'quads'],
  'five-of-a-kind': ['Five of a kind', '5k', '5 of a kind', '5 same', 'five same', '5 kind', 'five kind'],
  'small-straight': ['Small straight', 'ss', 'sm straight', 'low straight', 'little straight', 'short straight'],
  'large-straight': ['Large straight', 'ls', 'lg straight', 'high straight', 'big straight', 'long straight'],
  'full-straight': ['Full straight', 'fs'],
  'full-house': ['Full house', 'fh'],
  hut: ['Hut 2+3', 'hut', 'fh', 'full house'],
  house: ['House 3+3', 'house', 'villa', 'castle'],
  tower: ['Tower 2+4', 'tower'],
  chance: ['Chance', 'c', 'choice'],
  yahtzee: ['Yahtzee', 'y', 'yatzy', ...ALL_ALIKE_NAMES],
  yatzy: ['Yatzy', 'y', 'yahtzee', 'yatzy 1', ...ALL_ALIKE_NAMES],
  'yatzy-2': ['Yatzy 2', 'y', 'yahtzee 2'],
  'yatzy-3': ['Yatzy 3', 'y', 'yahtzee 3'],
  yacht: ['Yacht', 'y', 'yahtzee', 'yatzy', ...ALL_ALIKE_NAMES],
  'maxi-yahtzee': [
    'Maxi Yahtzee',
    'y',
    'maxi yatzy',
    'yahtzee',
    'yatzy',
    'maxi',
    '6 same',
    'six of a kind',
    ...ALL_ALIKE_NAMES,
  ],
} as const;

export type CategoryId = keyof typeof CATEGORY_NAMES;

export const CATEGORY_IDS = Object.keys(CATEGORY_NAMES) as CategoryId[];

export type Pattern =
  | { kind: 'face'; face: number }
  /** Groups of equal dice, largest first. They show different faces unless `mayShareFace`. */
  | { kind: 'groups'; sizes: readonly number[]; mayShareFace: boolean }
  /** Any one of these runs of faces. */
  | { kind: 'run'; runs: readonly (readonly number[])[] }
  | { kind: 'any' };

export interface Category {
  id: CategoryId;
  name: string;
  shorthand: string;
  otherNames: readonly string[];
  pattern: Pattern;
  /** Fixed points, the sum of the dice in the pattern, or the sum of all dice. */
  payout: number | 'matching' | 'all';
  /** The sum of all dice is added to the fixed points. */
  addsDice?: boolean;
  /** An earlier category that this one repeats. Advice and shorthands take the first open one. */
  repeats?: CategoryId;
}

export function createCategory(id: CategoryId, pattern: Pattern, payout: Category['payout'] = 'matching'): Category {
  const [name, shorthand, ...otherNames] = CATEGORY_NAMES[id];
  return { id, name, shorthand, otherNames, pattern, payout };
}

export const getCategoryName = (id: CategoryId): string => CATEGORY_NAMES[id][0];

export const createGroupsPattern = (sizes: number[], mayShareFace = false): Pattern => ({
  kind: 'groups',
  sizes,
  mayShareFace,
});

export const createRunPattern = (...runs: string[]): Pattern => ({
  kind: 'run',
  runs: runs.map((run) => Array.from(run, Number)),
});

/** Ones to sixes, with which every card begins. */
export const UPPER_CATEGORIES = CATEGORY_IDS.slice(0, 6).map((id, index) =>
  createCategory(id, { kind: 'face', face: index + 1 }),
);

export const CHANCE = createCategory('chance', { kind: 'any' }, 'all');

export const isUpperCategory = (category: Category) => category.pattern.kind === 'face';

export const isAllAlikeCategory = ({ pattern }: Category, diceCount: number) =>
  pattern.kind === 'groups' && pattern.sizes[0] === diceCount;
