import type { CategoryId } from '../rules/categories.ts';
import { pickDice, findDieIndices, sortDice, type Dice } from '../rules/dice.ts';
import type { Move } from '../rules/position.ts';
import type { GameState, Throw } from './game-state.ts';
import { generateFaces } from './random.ts';

/** A whole turn played with real dice. */
export interface TurnEntry {
  kind: 'enter';
  category: CategoryId;
  points: number;
  dice?: Dice;
  /** How many throws the turn took, where the rest are saved. Defaults to 3. */
  throws?: number;
  /** The turn earned a joker's extra. Where there are dice, they decide instead. */
  joker?: boolean;
}

export type Action = ({ kind: 'throw' } & Throw) | { kind: 'score'; category: CategoryId } | TurnEntry;

/** The throw that `seed` determines for the dice that are not `held`. */
export function createThrowAction(state: GameState, seed: number, held: readonly number[]): Action {
  const { rules, player, round, throws } = state;
  const faces = generateFaces({ seed, player, round, throwNumber: throws.length + 1 }, rules.diceCount);
  const dice = Array.from({ length: rules.diceCount }, (_, dieIndex) =>
    held.includes(dieIndex) ? state.dice[dieIndex]! : faces.shift()!,
  );
  return { kind: 'throw', held, dice };
}

/** The action that makes a legal move. Dice that were held stay held where they can. */
export const createAction = (state: GameState, seed: number, move: Move): Action =>
  move.kind === 'score'
    ? move
    : createThrowAction(state, seed, findDieIndices(state.dice, move.dice, state.throws.at(-1)?.held));

export const createHoldMove = (dice: Dice, held: readonly number[]): Move => ({
  kind: 'hold',
  dice: sortDice(pickDice(dice, held)),
});

/** The move that an action makes on the roll `dice`. */
export const getActionMove = (action: Action, dice: Dice): Move =>
  action.kind === 'throw' ? createHoldMove(dice, action.held) : { kind: 'score', category: action.category };
