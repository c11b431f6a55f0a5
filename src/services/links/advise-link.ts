import { getMaxJokerCount } from '../../engine/rules/assert-position.ts';
import type { Card } from '../../engine/rules/card.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import { findCategory } from '../../engine/rules/names.ts';
import type { Position } from '../../engine/rules/position.ts';
import { resolveRules, type Rules, type RulesSpec } from '../../engine/rules/rules.ts';
import { ServiceError } from '../errors.ts';
import { addChecksum, createLink, parseCount, parseFields, parseRules, getRulesFields } from './link-fields.ts';

/** The value of `dice` before a turn's first throw. */
export const UNTHROWN = 'none';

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
  /** The final score to reach or exceed. */
  targetScore?: number;
}

/** Throws a coded error if `query` is invalid. `defaultRules` applies if it specifies no rules. */
export function parseAdviseLink(query: string, defaultRules: RulesSpec): AdviserInput {
  const { rules: id, dice = '', left, card = '', upper, extra, jokers, target, ...options } = parseFields(query);
  const usesDefaultRules = id === undefined && Object.keys(options).length === 0;
  const rules = usesDefaultRules ? resolveRules(defaultRules) : parseRules(id ?? defaultRules.id, options);
  const input = {
    rules,
    dice,
    throwsLeft: parseCount({ field: 'left' }, left),
    card: parseCard(rules, card),
    upperSum: parseCount({ field: 'upper' }, upper),
    extraBonus: parseCount({ field: 'extra' }, extra),
    targetScore: parseCount({ field: 'target' }, target),
  };
  return jokers ? { ...input, jokerCategories: parseJokerCategories(input, jokers) } : input;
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

function parseCard(rules: Rules, text: string): Card {
  const card: Partial<Record<CategoryId, number | null>> = {};
  for (const item of text.split(/[,;]/).filter((part) => part.trim())) {
    const [name = '', ...points] = item.split(/[:=]/);
    const category = findCategory(rules, name, card);
    if (category.id in card) throw new ServiceError({ code: 'LINK_CATEGORY_DUPLICATED', category: category.id });
    card[category.id] = points.length
      ? parseCount({ field: 'card', category: category.id }, points.join(':').trim())!
      : null;
  }
  return card;
}

export function createAdviseLink({
  rules,
  dice,
  throwsLeft,
  card,
  upperSum,
  extraBonus,
  jokerCategories,
  targetScore,
}: AdviserInput) {
  const filledCategories = rules.categories.filter(({ id }) => card[id] !== undefined);
  return createLink('advise', {
    ...getRulesFields(rules),
    card: filledCategories.map(({ id }) => (card[id] === null ? id : `${id}:${card[id]}`)).join(','),
    upper: upperSum,
    extra: extraBonus || undefined,
    jokers: jokerCategories?.join(','),
    target: targetScore,
    left: throwsLeft,
    dice,
  });
}

/** The link for Copy link. The one in the address bar has no checksum, so that it stays editable. */
export const createSharedAdviseLink = (input: AdviserInput) => addChecksum(createAdviseLink(input));

/** The link that opens `position` in the Adviser. */
export const createPositionLink = (rules: Rules, position: Position, targetScore?: number) =>
  createAdviseLink({ ...position, rules, targetScore, dice: position.dice.join('') || UNTHROWN });
