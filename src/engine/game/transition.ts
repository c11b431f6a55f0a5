import { isCategoryOpen, addScore } from '../rules/card.ts';
import type { CategoryId } from '../rules/categories.ts';
import { FACES, type Dice } from '../rules/dice.ts';
import {
  getCategoriesInOrder,
  getPossibleScores,
  findLegalScore,
  getLegalCategories,
  type PossibleScore,
} from '../rules/legal-scores.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import { getCategory } from '../rules/rules.ts';
import type { ActionError } from '../rules/errors.ts';
import type { Action, TurnEntry } from './actions.ts';
import { listEvents, type GameEvent } from './events.ts';
import { isGameOver, getPosition, startNextTurn, type GameState, type Throw } from './game-state.ts';

type StateResult = { state: GameState; error?: undefined } | { state?: undefined; error: ActionError };

export type TransitionResult =
  | { state: GameState; events: GameEvent[]; error?: undefined }
  | { state?: undefined; events?: undefined; error: ActionError };

/** Returns the next state and the events that lead to it, or an error. Never mutates `state`. */
export function applyAction(state: GameState, action: Action): TransitionResult {
  const result = computeNextState(state, action);
  return result.error ? result : { state: result.state, events: listEvents(state, action, result.state) };
}

/** Throws if `action` is illegal, which is a programming error. */
export function applyLegalAction(state: GameState, action: Action): GameState {
  const result = computeNextState(state, action);
  if (result.error) throw new RangeError(`action is illegal: ${JSON.stringify(result.error)}.`);
  return result.state;
}

/** The transition without its events, which replay and simulation do not need. */
export function computeNextState(state: GameState, action: Action): StateResult {
  if (isGameOver(state)) return { error: { code: 'GAME_OVER' } };
  if (action.kind === 'throw') return applyThrow(state, action);

  const { rules } = state;
  const { category } = action;
  const { card, throwsLeft } = getPosition(state);
  if (!getCategory(rules, category)) return { error: { code: 'CATEGORY_NOT_IN_RULES', category, ruleSetId: rules.id } };
  if (!isCategoryOpen(card, category)) return { error: { code: 'CATEGORY_FILLED', category } };
  const error = findOrderError(state, category);
  if (error) return { error };
  return action.kind === 'score' ? applyScore(state, category, state.dice, throwsLeft) : applyEntry(state, action);
}

/** Returns undefined if the order of categories lets the active player fill the open `category`. */
export function findOrderError(state: GameState, category: CategoryId): ActionError | undefined {
  const legalCategories = getCategoriesInOrder(state.rules, getPosition(state).card).map(({ id }) => id);
  return legalCategories.includes(category) ? undefined : { code: 'CATEGORY_OUT_OF_ORDER', legalCategories };
}

function findRollError({ rules: { diceCount } }: GameState, dice: Dice): ActionError | undefined {
  const isValid = dice.length === diceCount && dice.every((die) => (FACES as Dice).includes(die));
  return isValid ? undefined : { code: 'INVALID_ROLL', diceCount };
}

function applyThrow(state: GameState, { held, dice }: Throw): StateResult {
  if (getPosition(state).throwsLeft === 0) return { error: { code: 'NO_THROWS_LEFT' } };
  const invalidIndex = held.find((dieIndex) => state.dice[dieIndex] === undefined);
  if (invalidIndex !== undefined) {
    return { error: { code: 'HELD_INDEX_OUT_OF_RANGE', dieIndex: invalidIndex, diceCount: state.dice.length } };
  }
  const error = findRollError(state, dice);
  if (error) return { error };
  const changedIndex = held.find((dieIndex) => state.dice[dieIndex] !== dice[dieIndex]);
  if (changedIndex !== undefined) return { error: { code: 'HELD_FACE_CHANGED', dieIndex: changedIndex } };
  if (new Set(held).size === dice.length) return { error: { code: 'ALL_DICE_HELD' } };
  return { state: { ...state, dice, throws: [...state.throws, { held, dice }] } };
}

function applyScore(state: GameState, category: CategoryId, dice: Dice, throwsLeft: number): StateResult {
  const { card } = getPosition(state);
  const score = findLegalScore(state.rules, card, dice, category);
  if (score) return endTurn(state, category, score, throwsLeft);
  if (dice.length === 0) return { error: { code: 'DICE_NOT_THROWN' } };
  const legalCategories = getLegalCategories(state.rules, card, dice).map(({ id }) => id);
  return { error: { code: 'JOKER_CATEGORY_FORCED', legalCategories } };
}

function applyEntry(
  state: GameState,
  { category, points, dice, throws = THROWS_PER_TURN, joker }: TurnEntry,
): StateResult {
  const { rules } = state;
  const { card, throwsLeft } = getPosition(state);
  if (state.dice.length > 0) return { error: { code: 'TURN_IN_PROGRESS' } };
  if (throws > throwsLeft) return { error: { code: 'TOO_MANY_THROWS', throwCount: throws, throwsLeft } };
  const minThrowCount = rules.savesThrows && points === 0 && !dice ? 0 : 1;
  if (!Number.isInteger(throws) || throws < minThrowCount) return { error: { code: 'TOO_FEW_THROWS' } };

  if (dice) {
    const error = findRollError(state, dice);
    if (error) return { error };
    const result = applyScore(state, category, dice, throwsLeft - throws);
    const expectedPoints = result.state?.sheets[state.player]!.card[category] ?? points;
    return expectedPoints === points
      ? result
      : { error: { code: 'POINTS_MISMATCH', category, points, expectedPoints } };
  }
  const isJoker = Boolean(joker);
  const match = getPossibleScores(rules, card, category).find(
    (score) => score.points === points && score.extra > 0 === isJoker,
  );
  if (!match) return { error: { code: 'POINTS_NOT_POSSIBLE', category, points, isJoker } };
  return endTurn(state, category, match, throwsLeft - throws);
}

function endTurn(
  state: GameState,
  category: CategoryId,
  { points, extra }: PossibleScore,
  throwsLeft: number,
): StateResult {
  const { rules, sheets, player } = state;
  const { card, extraBonus } = addScore(sheets[player]!, category, points, extra);
  return {
    state: startNextTurn({
      ...state,
      sheets: sheets.with(player, { card, extraBonus, savedThrows: rules.savesThrows ? throwsLeft : 0 }),
    }),
  };
}
