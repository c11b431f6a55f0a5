import { countFilledCategories, isCategoryOpen, type Card, type Sheet } from './card.ts';
import { getCategoryName, UPPER_CATEGORIES, type CategoryId } from './categories.ts';
import { assertDice } from './dice.ts';
import { getCategoriesInOrder, getPossiblePoints } from './legal-scores.ts';
import { getMaxThrowCount, type Position } from './position.ts';
import { THROWS_PER_TURN } from './rule-sets.ts';
import type { Rules } from './rules.ts';
import { formatValue, isPlainObject } from './validation.ts';
import { createEngineError } from './errors.ts';

/** Throws unless `position` is reachable and has a legal move. */
export function assertPosition(rules: Rules, position: Position) {
  const { card, dice, throwsLeft } = position;
  assertSheet(rules, position);
  assertRoll(rules, dice);
  const filledCount = countFilledCategories(rules, card);
  if (filledCount === rules.categories.length)
    throw createEngineError({ code: 'CARD_FULL' }, 'The card is full, so there is no move left.');

  const hasThrown = dice.length > 0;
  const min = hasThrown ? 0 : THROWS_PER_TURN;
  const max = getMaxThrowCount(rules, card) - (hasThrown ? 1 : 0);
  if (!Number.isInteger(throwsLeft) || throwsLeft < min || throwsLeft > max) {
    const round = rules.savesThrows ? filledCount + 1 : undefined;
    const phase = `${hasThrown ? 'After a throw' : 'Before the first throw'}${round ? ` in round ${round}` : ''}`;
    throw createEngineError(
      { code: 'THROWS_LEFT_OUT_OF_RANGE', throwsLeft, min, max, hasThrown, round },
      `${phase}, throws left must be ${min === max ? max : `${min} to ${max}`}, not ${throwsLeft}.`,
    );
  }
}

/** An upper bound on the number of jokers that can have earned an extra bonus on `card`. */
export function getMaxJokerCount(rules: Rules, card: Card) {
  if (!rules.joker || !card[rules.joker.category] || rules.order === 'forced') return 0;
  return Math.max(0, countFilledCategories(rules, card) - 1 - (rules.order === 'free' ? 0 : UPPER_CATEGORIES.length));
}

/** Throws unless the card, upper sum and extra bonus of `sheet` are possible together. The card may be full. */
export function assertSheet(rules: Rules, sheet: Sheet) {
  const { card, extraBonus = 0 } = sheet;
  assertCard(rules, card);
  assertUpperSum(rules, sheet);
  const jokerCount = rules.joker ? extraBonus / rules.joker.extra : NaN;
  if (
    extraBonus !== 0 &&
    !(Number.isInteger(jokerCount) && jokerCount > 0 && jokerCount <= getMaxJokerCount(rules, card))
  ) {
    throw createEngineError(
      { code: 'IMPOSSIBLE_EXTRA_BONUS', extraBonus },
      `Jokers cannot have earned an extra bonus of ${extraBonus} on this card.`,
    );
  }
}

export function assertRoll(rules: Rules, dice: unknown) {
  if (!Array.isArray(dice) || dice.length > 0) assertDice(dice, rules.diceCount);
}

export function assertCard(rules: Rules, card: Card) {
  if (!isPlainObject(card)) {
    throw new TypeError('The card must be an object of categories and their points.');
  }
  for (const [id, points] of Object.entries(card) as [CategoryId, number | null | undefined][]) {
    const possiblePoints = getPossiblePoints(rules).get(id);
    if (!possiblePoints)
      throw createEngineError(
        { code: 'UNKNOWN_CATEGORY', text: id, ruleSetId: rules.id },
        `Unknown category “${id}” in ${rules.name}.`,
      );
    if (points === null && id === rules.joker?.category) {
      throw createEngineError(
        { code: 'JOKER_POINTS_REQUIRED', category: id, possiblePoints: [...possiblePoints] },
        `Say whether ${getCategoryName(id)} holds ${possiblePoints.join(' or ')}: jokers depend on it.`,
      );
    }
    if (points !== null && points !== undefined && !possiblePoints.includes(points)) {
      throw createEngineError(
        { code: 'IMPOSSIBLE_POINTS', category: id, points },
        `${getCategoryName(id)} cannot hold ${formatValue(points)} points.`,
      );
    }
  }
  assertOrder(rules, card);
}

/** Throws if a filled category could not have been scored before the first open one. */
function assertOrder(rules: Rules, card: Card) {
  if (rules.order === 'free') return;
  const firstOpen = getCategoriesInOrder(rules, card)[0];
  const filled = rules.categories.find(
    (category) =>
      !isCategoryOpen(card, category.id) &&
      firstOpen &&
      rules.categories.indexOf(category) > rules.categories.indexOf(firstOpen) &&
      !getCategoriesInOrder(rules, { ...card, [category.id]: undefined }).includes(category),
  );
  if (filled) {
    throw createEngineError(
      { code: 'CARD_OUT_OF_ORDER', category: filled.id, openCategory: firstOpen!.id },
      `${filled.name} cannot be filled while ${firstOpen!.name} is open: the order is ${rules.order}.`,
    );
  }
}

function assertUpperSum(rules: Rules, { card, upperSum }: Sheet) {
  const filledCategories = UPPER_CATEGORIES.filter(({ id }) => !isCategoryOpen(card, id));
  if (upperSum === undefined) {
    if (rules.bonus && filledCategories.some(({ id }) => card[id] === null)) {
      throw createEngineError({ code: 'UPPER_SUM_REQUIRED' }, 'Give the upper sum: the bonus depends on it.');
    }
    return;
  }
  let sums = [0];
  for (const { id } of filledCategories) {
    const knownPoints = card[id];
    const choices = typeof knownPoints === 'number' ? [knownPoints] : getPossiblePoints(rules).get(id)!;
    sums = [...new Set(sums.flatMap((sum) => choices.map((points) => sum + points)))];
  }
  if (sums.includes(upperSum)) return;
  const cause = filledCategories.length
    ? `${filledCategories.map(({ name }) => name).join(', ')} cannot add up to it`
    : 'no upper category is used';
  throw createEngineError(
    { code: 'IMPOSSIBLE_UPPER_SUM', upperSum, filledCategories: filledCategories.map(({ id }) => id) },
    `An upper sum of ${upperSum} is impossible: ${cause}.`,
  );
}
