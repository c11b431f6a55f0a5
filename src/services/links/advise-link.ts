import type { Goal, Opponent } from '../../engine/coach/goal.ts';
import { BOT_LEVELS } from '../../engine/game/game-state.ts';
import { assertSheet, getMaxJokerCount } from '../../engine/rules/assert-position.ts';
import type { Card } from '../../engine/rules/card.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import type { EngineErrorDetail } from '../../engine/rules/errors.ts';
import { findCategory } from '../../engine/rules/names.ts';
import { getMaxThrowCount, type Position } from '../../engine/rules/position.ts';
import { THROWS_PER_TURN } from '../../engine/rules/rule-sets.ts';
import { resolveRules, type Rules, type RulesSpec } from '../../engine/rules/rules.ts';
import { getErrorDetail, ServiceError, type LinkErrorDetail } from '../errors.ts';
import {
  addChecksum,
  createLink,
  parseCount,
  parseFields,
  parseRules,
  getRulesFields,
  type LinkFields,
} from './link-fields.ts';

/** The value of `dice` before a turn's first throw. */
export const UNTHROWN = 'none';

const OPPONENT_FIELDS = ['opponent1', 'opponent2', 'opponent3', 'opponent4', 'opponent5'];

/** The first item of an opponent who is no bot. */
const HUMAN = 'human';

/** The Adviser's input, which may be incomplete or invalid as a position. */
export interface AdviserInput {
  rules: Rules;
  /** The unparsed text of the dice field. */
  dice: string;
  throwsLeft?: number;
  card: Card;
  upperSum?: number;
  extraBonus?: number;
  /** The filled categories known to have earned part of `extraBonus`. */
  jokerCategories?: readonly CategoryId[];
  /** Its opponents are always valid under `rules`. */
  goal?: Goal;
}

/** Throws a coded error if `query` is invalid. `defaultRules` applies if it specifies no rules. */
export function parseAdviseLink(query: string, defaultRules: RulesSpec): AdviserInput {
  const { rules: id, dice = '', left, card = '', upper, extra, jokers, ...otherFields } = parseFields(query);
  const selectFields = (isGoal: boolean) =>
    Object.fromEntries(Object.entries(otherFields).filter(([key]) => /^(target$|beat$|opponent)/.test(key) === isGoal));
  const options = selectFields(false);
  const usesDefaultRules = id === undefined && Object.keys(options).length === 0;
  const rules = usesDefaultRules ? resolveRules(defaultRules) : parseRules(id ?? defaultRules.id, options);
  const input = {
    rules,
    dice,
    throwsLeft: parseCount({ field: 'left' }, left),
    card: parseCard(rules, card),
    upperSum: parseCount({ field: 'upper' }, upper),
    extraBonus: parseCount({ field: 'extra' }, extra),
    goal: parseGoalFields(rules, selectFields(true)),
  };
  return jokers ? { ...input, jokerCategories: parseJokerCategories(input, jokers) } : input;
}

function parseGoalFields(rules: Rules, fields: LinkFields): Goal | undefined {
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  if (keys.length === 0) return undefined;
  if (keys.every((key) => OPPONENT_FIELDS.includes(key)))
    return { opponents: keys.sort().map((key) => parseOpponentField(rules, key, fields[key]!)) };
  if (keys.length === 1 && fields.target) return { targetScore: parseCount({ field: 'target' }, fields.target)! };
  if (keys.length === 1 && fields.beat) return { scoreToBeat: parseCount({ field: 'beat' }, fields.beat)! };
  throw new ServiceError({ code: 'LINK_GOAL_INVALID' });
}

/** Adds the name of `field` to a coded error of `parseOpponent`. */
function parseOpponentField(rules: Rules, field: string, text: string) {
  try {
    return parseOpponent(rules, text);
  } catch (error) {
    const cause = getErrorDetail(error) as LinkErrorDetail | EngineErrorDetail | undefined;
    throw cause ? new ServiceError({ code: 'LINK_OPPONENT_INVALID', field, cause }, { cause: error }) : error;
  }
}

/** `text` is HUMAN or a bot level, then the card's items, `extra:points` and `saved:count` in any order. */
function parseOpponent(rules: Rules, text: string): Opponent {
  const [player = '', ...items] = text.split(/[,;]/).map((item) => item.trim());
  const bot = BOT_LEVELS.find((level) => level === player);
  if (!bot && player !== HUMAN) throw new ServiceError({ code: 'LINK_PLAYER_INVALID', text: player });
  const extractValue = (name: string) => {
    const index = items.findIndex((item) => item.split(/\s*[:=]/)[0] === name);
    return index < 0 ? '0' : items.splice(index, 1)[0]!.replace(/^\w+\s*[:=]?\s*/, '');
  };
  const extraBonus = parseCount({ field: 'extra' }, extractValue('extra'));
  const savedText = extractValue('saved');
  const card = parseCard(rules, items.join(), true);
  assertSheet(rules, { card, extraBonus });
  const max = getMaxThrowCount(rules, card) - THROWS_PER_TURN;
  if (!/^\d+$/.test(savedText) || Number(savedText) > max)
    throw new ServiceError({ code: 'LINK_SAVED_THROWS_INVALID', text: savedText, max });
  return { card, extraBonus, savedThrows: Number(savedText), ...(bot && { bot }) };
}

function parseJokerCategories({ rules, card, extraBonus = 0 }: AdviserInput, text: string) {
  const categoryIds = Object.keys(parseCard(rules, text)) as CategoryId[];
  const { joker } = rules;
  const isConsistent =
    (getMaxJokerCount(rules, card) === 0 || categoryIds.length * joker!.extra <= extraBonus) &&
    categoryIds.every((id) => id in card && id !== joker?.category);
  if (!isConsistent) throw new ServiceError({ code: 'LINK_JOKERS_INCONSISTENT', text });
  return categoryIds;
}

function parseCard(rules: Rules, text: string, requiresPoints = false): Card {
  const card: Partial<Record<CategoryId, number | null>> = {};
  for (const item of text.split(/[,;]/).filter((part) => part.trim())) {
    const [name = '', ...points] = item.split(/[:=]/);
    const category = findCategory(rules, name, card);
    if (category.id in card) throw new ServiceError({ code: 'LINK_CATEGORY_DUPLICATED', category: category.id });
    card[category.id] =
      points.length > 0 || requiresPoints
        ? parseCount({ field: 'card', category: category.id }, points.join(':').trim())!
        : null;
  }
  return card;
}

const formatCard = (rules: Rules, card: Card) =>
  rules.categories
    .filter(({ id }) => card[id] !== undefined)
    .map(({ id }) => (card[id] === null ? id : `${id}:${card[id]}`))
    .join();

const formatOpponent = (rules: Rules, { bot, card, extraBonus, savedThrows }: Opponent) =>
  [bot ?? HUMAN, formatCard(rules, card), extraBonus && `extra:${extraBonus}`, savedThrows && `saved:${savedThrows}`]
    .filter(Boolean)
    .join();

function getGoalFields(rules: Rules, goal: Goal) {
  if ('targetScore' in goal) return { target: goal.targetScore };
  if ('scoreToBeat' in goal) return { beat: goal.scoreToBeat };
  return Object.fromEntries(
    goal.opponents.map((opponent, index) => [OPPONENT_FIELDS[index]!, formatOpponent(rules, opponent)]),
  );
}

export function createAdviseLink({
  rules,
  dice,
  throwsLeft,
  card,
  upperSum,
  extraBonus,
  jokerCategories,
  goal,
}: AdviserInput) {
  return createLink('advise', {
    ...getRulesFields(rules),
    card: formatCard(rules, card),
    upper: upperSum,
    extra: extraBonus || undefined,
    jokers: jokerCategories?.join(','),
    ...(goal && getGoalFields(rules, goal)),
    left: throwsLeft,
    dice,
  });
}

/** The link for Copy link. The one in the address bar has no checksum, so that it stays editable. */
export const createSharedAdviseLink = (input: AdviserInput) => addChecksum(createAdviseLink(input));

/** The link that opens `position` in the Adviser. */
export const createPositionLink = (rules: Rules, position: Position, goal?: Goal) =>
  createAdviseLink({ ...position, rules, goal, dice: position.dice.join('') || UNTHROWN });
