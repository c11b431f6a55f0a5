import { computeTotals, countFilledCategories, type Card } from '../rules/card.ts';
import type { Dice } from '../rules/dice.ts';
import type { Position } from '../rules/position.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';

export const BOT_LEVELS = ['easy', 'medium', 'perfect'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Seat {
  /** A label, never an identity. Empty for a default name, which is formatted at display. */
  name: string;
  /** The person in the seat: see `getPersonId`. */
  id?: string;
  bot?: BotLevel;
  /** From 1. It selects the colour and the default name, and stays with the player in a rematch. */
  number?: number;
  /** At a shared table: this player took a hint. Elsewhere the whole record is marked. */
  helped?: boolean;
}

export interface CurrentSeat extends Seat {
  number: number;
  /** Another bot has the same level, so the default name includes `number`. */
  hasTwin?: boolean;
  hasLeft?: boolean;
}

export interface PlayerSheet {
  card: Card;
  extraBonus: number;
  /** Carried into this player's current or next turn. */
  savedThrows: number;
}

export interface Throw {
  /** The indices of the dice that were not thrown. */
  held: readonly number[];
  /** The whole roll afterwards. */
  dice: Dice;
}

export interface GameState {
  rules: Rules;
  /** Indexed by player, like `sheets`. Includes the players who have left. */
  seats: readonly CurrentSeat[];
  /** The indices of the active players, in turn order. */
  order: readonly number[];
  sheets: readonly PlayerSheet[];
  /** The index of the current player. */
  player: number;
  /** The current player's own round, from 1. One past the last round once the game is over. */
  round: number;
  /** This turn's throws. */
  throws: readonly Throw[];
  /** Empty before a turn's first throw. */
  dice: Dice;
}

export const createGameState = (rules: Rules, playerCount: number): GameState => ({
  rules,
  seats: Array.from({ length: playerCount }, (_, player) => ({ name: '', number: player + 1 })),
  order: [...Array(playerCount).keys()],
  sheets: Array.from({ length: playerCount }, () => ({ card: {}, extraBonus: 0, savedThrows: 0 })),
  player: 0,
  round: 1,
  throws: [],
  dice: [],
});

/** The solo state at a valid `position`. Earlier rolls of the turn are unknown, so each used throw shows `dice`. */
export function createStateAt(rules: Rules, { card, extraBonus = 0, dice, throwsLeft }: Position): GameState {
  const throwCount = dice.length && Math.max(1, THROWS_PER_TURN - throwsLeft);
  return {
    ...createGameState(rules, 1),
    sheets: [{ card, extraBonus, savedThrows: throwsLeft + throwCount - THROWS_PER_TURN }],
    round: Object.keys(card).length + 1,
    throws: Array.from({ length: throwCount }, () => ({ held: [], dice })),
    dice,
  };
}

/** Gives the turn to the active player with the fewest filled categories. `order` breaks ties. */
export function startNextTurn(state: GameState): GameState {
  const filledCounts = state.order.map((player) => countFilledCategories(state.rules, state.sheets[player]!.card));
  const minCount = Math.min(...filledCounts);
  return { ...state, player: state.order[filledCounts.indexOf(minCount)]!, round: minCount + 1, throws: [], dice: [] };
}

export const isGameOver = ({ round, rules }: GameState) => round > rules.categories.length;

/** The position of `player` now, or at the start of their next turn. */
export function getPosition(state: GameState, player = state.player): Position {
  const { card, extraBonus, savedThrows } = state.sheets[player]!;
  const { dice, throws } = player === state.player ? state : { dice: [], throws: [] };
  return { card, extraBonus, dice, throwsLeft: THROWS_PER_TURN + savedThrows - throws.length };
}

/** Every player's index in the order of display: the turn order, then those who have left. */
export const listPlayers = ({ order, seats }: GameState) => [...new Set([...order, ...seats.keys()])];

export const computeFinalScores = ({ rules, sheets }: GameState) =>
  sheets.map((sheet) => computeTotals(rules, sheet).total);

/** Among the active players, by index. Equal totals share the win. */
export function findWinners(state: GameState): number[] {
  const scores = computeFinalScores(state);
  const maxScore = Math.max(...state.order.map((player) => scores[player]!));
  return [...scores.keys()].filter((player) => state.order.includes(player) && scores[player] === maxScore);
}
