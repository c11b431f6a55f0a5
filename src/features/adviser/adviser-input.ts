// Pure functions that convert the Adviser's input to a position, and that edit it.
import { parseGoal } from '../../engine/coach/goal.ts';
import { addScore } from '../../engine/rules/card.ts';
import { UPPER_CATEGORIES, type CategoryId } from '../../engine/rules/categories.ts';
import { parseFaces } from '../../engine/rules/dice.ts';
import { assertPosition, getMaxJokerCount } from '../../engine/rules/assert-position.ts';
import { findLegalScore } from '../../engine/rules/legal-scores.ts';
import { getMaxThrowCount, type Move, type Position } from '../../engine/rules/position.ts';
import { THROWS_PER_TURN } from '../../engine/rules/rule-sets.ts';
import { getCategory, type Rules } from '../../engine/rules/rules.ts';
import { captureResult } from '../../services/errors.ts';
import { UNTHROWN, type AdviserInput } from '../../services/links/advise-link.ts';

export const isUnthrown = ({ dice }: AdviserInput) => dice === UNTHROWN;

export const getThrowsLeft = (input: AdviserInput) => input.throwsLeft ?? (isUnthrown(input) ? THROWS_PER_TURN : 0);

export function getThrowsRange(input: AdviserInput) {
  const maxThrowCount = getMaxThrowCount(input.rules, input.card);
  return isUnthrown(input) ? { min: THROWS_PER_TURN, max: maxThrowCount } : { min: 0, max: maxThrowCount - 1 };
}

/** Returns undefined if `input` has no dice. Throws a coded error if it is invalid or incomplete. */
export function getInputPosition(input: AdviserInput): Position | undefined {
  const { rules, card, upperSum, extraBonus } = input;
  const dice = isUnthrown(input) ? [] : parseFaces(input.dice);
  if (dice.length === 0 && !isUnthrown(input)) return undefined;
  const position = { card, upperSum, extraBonus, dice, throwsLeft: getThrowsLeft(input) };
  assertPosition(rules, position);
  return position;
}

/** Whether the card's total is known. If not, only the remaining points can be computed. */
export const isCardFullyKnown = ({ card, upperSum }: AdviserInput) =>
  Object.entries(card).every(([id, points]) => points !== null || (upperSum !== undefined && isUpperId(id)));

/** Undefined if the card's total is unknown. */
export const getInputGoal = (input: AdviserInput) => (isCardFullyKnown(input) ? input.goal : undefined);

const isUpperId = (id: string) => UPPER_CATEGORIES.some((category) => category.id === id);

export const needsUpperSum = ({ rules, card, upperSum }: AdviserInput) =>
  upperSum !== undefined || (!!rules.bonus && UPPER_CATEGORIES.some(({ id }) => card[id] === null));

function clampThrowsLeft(input: AdviserInput): AdviserInput {
  const { min, max } = getThrowsRange(input);
  return input.throwsLeft === undefined
    ? input
    : { ...input, throwsLeft: Math.min(Math.max(input.throwsLeft, min), max) };
}

/** Entering the first roll of a turn decrements `throwsLeft`; returning to UNTHROWN increments it. */
export function setInputDice(input: AdviserInput, dice: string): AdviserInput {
  const usedThrowCount = Number(isUnthrown(input)) - Number(dice === UNTHROWN);
  return clampThrowsLeft({
    ...input,
    dice,
    throwsLeft: usedThrowCount ? getThrowsLeft(input) - usedThrowCount : input.throwsLeft,
  });
}

/** The jokers that have earned an extra, or would under rules that pay one. */
const countJokers = ({ rules: { joker }, extraBonus = 0, jokerCategories = [] }: AdviserInput) =>
  Math.max(jokerCategories.length, joker?.extra ? Math.floor(extraBonus / joker.extra) : 0);

/** Sets `extraBonus` to the extras of `jokerCount` jokers, or of as many as the rules and the card allow. */
function setJokerCount(input: AdviserInput, jokerCount: number): AdviserInput {
  const { rules, card, jokerCategories } = input;
  const allowedCount = Math.min(jokerCount, getMaxJokerCount(rules, card));
  return {
    ...input,
    extraBonus: allowedCount * (rules.joker?.extra ?? 0) || undefined,
    // Under rules that allow no joker they all stay, so that a change back restores their extras.
    jokerCategories: allowedCount > 0 ? jokerCategories?.slice(0, allowedCount) : jokerCategories,
  };
}

/** The explicit upper sum once category `id` holds `points`. Undefined if it is derivable from the card or unknown. */
function computeUpperSum({ card, upperSum }: AdviserInput, id: CategoryId, points: number | null | undefined) {
  if (upperSum === undefined || !isUpperId(id)) return upperSum;
  const hasUnknownPoints =
    points === null || UPPER_CATEGORIES.some((other) => other.id !== id && card[other.id] === null);
  const previousPoints = card[id];
  if (!hasUnknownPoints || previousPoints === null) return undefined;
  const nextSum = upperSum - (previousPoints ?? 0) + (points ?? 0);
  return nextSum < 0 ? undefined : nextSum;
}

/** `points` of `null` marks category `id` as used. Undefined reopens it and subtracts what it earned. */
export function setInputCategory(input: AdviserInput, id: CategoryId, points: number | null | undefined): AdviserInput {
  const { rules, jokerCategories } = input;
  const { [id]: _, ...otherCategories } = input.card;
  const card = points === undefined ? otherCategories : { ...otherCategories, [id]: points };
  const nextInput = {
    ...input,
    card,
    upperSum: computeUpperSum(input, id, points),
    jokerCategories:
      getMaxJokerCount(rules, card) > 0 ? jokerCategories?.filter((category) => category !== id) : undefined,
  };
  return clampThrowsLeft(setJokerCount(nextInput, countJokers(input) - Number(!!jokerCategories?.includes(id))));
}

/**
 * An option change keeps the categories that `rules` has, and the goal if it is valid under `rules`. Another rule set
 * starts an empty card. Both keep the dice.
 */
export function setInputRules(input: AdviserInput, rules: Rules): AdviserInput {
  const isSameRuleSet = rules.id === input.rules.id;
  const { dice, throwsLeft } = isUnthrown(input) && !rules.savesThrows ? getTurnStart(rules, 0) : input;
  const entries = Object.entries(input.card).filter(([id]) => getCategory(rules, id as CategoryId));
  const goal = captureResult(() => parseGoal(rules, input.goal)).error ? undefined : input.goal;
  const sheet = isSameRuleSet ? { ...input, goal, card: Object.fromEntries(entries) } : { card: {} };
  return clampThrowsLeft(setJokerCount({ ...sheet, rules, dice, throwsLeft }, countJokers(input)));
}

/** The input at the start of a turn. Without saved throws, the next dice entered are the first throw. */
const getTurnStart = (rules: Rules, savedThrows: number) =>
  rules.savesThrows
    ? { dice: UNTHROWN, throwsLeft: THROWS_PER_TURN + savedThrows }
    : { dice: '', throwsLeft: THROWS_PER_TURN - 1 };

/** Opponents belong to the cleared game, so they are removed too. */
export const clearCard = ({ rules, goal }: AdviserInput): AdviserInput => ({
  rules,
  goal: goal && 'opponents' in goal ? undefined : goal,
  card: {},
  ...getTurnStart(rules, 0),
});

/** A score move fills its category and clears the dice. A hold move keeps only the held faces in `dice`. */
export function applyInputMove(input: AdviserInput, position: Position, move: Move): AdviserInput {
  const { rules } = input;
  if (move.kind === 'hold') return { ...input, dice: move.dice.join(''), throwsLeft: position.throwsLeft - 1 };
  const { points, extra } = findLegalScore(rules, position.card, position.dice, move.category)!;
  return {
    rules,
    goal: input.goal,
    ...addScore(position, move.category, points, extra),
    jokerCategories: extra ? [...(input.jokerCategories ?? []), move.category] : input.jokerCategories,
    ...getTurnStart(rules, position.throwsLeft),
  };
}
