// Parsers for the library's arguments. Each validates a copy and returns it, so the caller may reuse the original.
import type { Card } from './card.ts';
import type { CategoryId } from './categories.ts';
import { assertDice, type Dice } from './dice.ts';
import { getLegalScores, type Preview } from './legal-scores.ts';
import { assertCard, assertPosition, assertRoll } from './assert-position.ts';
import type { Move, Position } from './position.ts';
import { assertRules, type Rules } from './rules.ts';
import { formatValue, parseObject } from './validation.ts';

const POSITION_KEYS = ['card', 'dice', 'throwsLeft', 'upperSum', 'extraBonus'];

export function parseInteger(parameterName: string, value: unknown): number {
  const formatMessage = () => `${parameterName} must be a non-negative integer, not ${formatValue(value)}.`;
  if (typeof value !== 'number') throw new TypeError(formatMessage());
  if (!Number.isSafeInteger(value) || value < 0) throw new RangeError(formatMessage());
  return value;
}

export function parseCard(rules: Rules, value: unknown): Card {
  const card = parseObject('card', value) as Card;
  assertCard(rules, card);
  return card;
}

function copyDice(parameterName: string, value: unknown): Dice {
  if (!Array.isArray(value)) throw new TypeError(`${parameterName} must be an array, not ${formatValue(value)}.`);
  return [...(value as Dice)];
}

export function parsePosition(rules: Rules, value: unknown): Position {
  const { card, dice, throwsLeft, upperSum, extraBonus } = parseObject('position', value, POSITION_KEYS);
  const position = {
    card: parseObject('card', card) as Card,
    dice: copyDice('dice', dice),
    throwsLeft: parseInteger('throwsLeft', throwsLeft),
    upperSum: upperSum === undefined ? undefined : parseInteger('upperSum', upperSum),
    extraBonus: extraBonus === undefined ? 0 : parseInteger('extraBonus', extraBonus),
  };
  assertPosition(rules, position);
  return position;
}

/** Validates the shape of a move. Its legality depends on the position and is not checked. */
export function parseMove(value: unknown): Move {
  const { kind, category, dice } = parseObject('move', value, ['kind', 'category', 'dice']);
  if (kind === 'hold') {
    const heldDice = copyDice('move.dice', dice);
    assertDice(heldDice, heldDice.length);
    return { kind, dice: heldDice };
  }
  if (kind !== 'score') throw new TypeError(`move.kind must be "hold" or "score", not ${formatValue(kind)}.`);
  if (typeof category !== 'string')
    throw new TypeError(`move.category must be a string, not ${formatValue(category)}.`);
  return { kind, category: category as CategoryId };
}

/** Every legal category and what it writes on the card. Throws if the card or the dice are impossible. */
export function previews(rules: Rules, position: Pick<Position, 'card' | 'dice'>): Preview[] {
  assertRules(rules);
  const fields = parseObject('position', position, POSITION_KEYS);
  const card = parseCard(rules, fields.card);
  const dice = copyDice('dice', fields.dice);
  assertRoll(rules, dice);
  return getLegalScores(rules, card, dice);
}
