import { countFilledCategories, addScore, type Card, type Sheet } from './card.ts';
import type { CategoryId } from './categories.ts';
import { enumerateHolds, sortDice, type Dice } from './dice.ts';
import { getLegalScores, findLegalScore } from './legal-scores.ts';
import { THROWS_PER_TURN } from './rule-sets.ts';
import type { Rules } from './rules.ts';

/** One player's state: all that a decision depends on. */
export interface Position extends Sheet {
  /** Empty before the first throw. */
  dice: Dice;
  /** Saved throws included. */
  throwsLeft: number;
}

/** Holding `[]` throws all dice. */
export type Move = { kind: 'hold'; dice: Dice } | { kind: 'score'; category: CategoryId };

/** Such as `score fours`, `hold 446` or `hold`. */
export const getMoveKey = (move: Move) =>
  `${move.kind} ${move.kind === 'hold' ? sortDice(move.dice).join('') : move.category}`.trim();

/** Every legal move of a valid position: the categories in card order, then the holds. */
export function getLegalMoves(rules: Rules, { card, dice, throwsLeft }: Position): Move[] {
  const holds = throwsLeft === 0 ? [] : dice.length === 0 ? [[]] : enumerateHolds(dice);
  return [
    ...getLegalScores(rules, card, dice).map(({ category }): Move => ({ kind: 'score', category })),
    ...holds.map((held): Move => ({ kind: 'hold', dice: held })),
  ];
}

/** The sheet after scoring `position.dice` in `category`, which must be legal. */
export function getSheetAfterScore(rules: Rules, position: Position, category: CategoryId) {
  const { points, extra } = findLegalScore(rules, position.card, position.dice, category)!;
  return addScore(position, category, points, extra);
}

/** The most throws that a player can have at the start of a turn. */
export const getMaxThrowCount = (rules: Rules, card: Card) =>
  THROWS_PER_TURN * (rules.savesThrows ? countFilledCategories(rules, card) + 1 : 1);
