// Real-dice entries and their corrections, from the fields of their dialogs.
import type { TurnEntry } from '../../../engine/game/actions.ts';
import { getPosition, type GameState } from '../../../engine/game/game-state.ts';
import type { Correction } from '../../../engine/game/log.ts';
import type { CategoryId } from '../../../engine/rules/categories.ts';
import { assertDice, parseFaces, type Dice } from '../../../engine/rules/dice.ts';
import {
  getPossibleScores,
  findLegalScore,
  isSameScore,
  type PossibleScore,
} from '../../../engine/rules/legal-scores.ts';
import { captureResult } from '../../../services/errors.ts';
import { findEntryIndex, type Game } from '../../../stores/game/game.ts';

/** The score of `dice` in `category` for the active player, as if the category were open. */
function scoreDice(state: GameState, category: CategoryId, dice: Dice): PossibleScore | undefined {
  const card = { ...getPosition(state).card, [category]: undefined };
  return findLegalScore(state.rules, card, dice, category);
}

/** Omits `dice` from the entry if they do not produce `score`. */
export function createEntry(
  state: GameState,
  category: CategoryId,
  score: PossibleScore,
  { dice, throws }: Pick<TurnEntry, 'dice' | 'throws'>,
): TurnEntry {
  const detail =
    dice && isSameScore(scoreDice(state, category, dice), score) ? { dice } : { joker: score.extra > 0 || undefined };
  return {
    kind: 'enter',
    category,
    points: score.points,
    ...detail,
    throws: state.rules.savesThrows ? throws : undefined,
  };
}

/** Replaces the entry at `index`. If its new category is filled, that entry moves to the vacated category. */
export function createChanges(
  game: Game,
  index: number,
  entry: TurnEntry,
  displacedScore?: PossibleScore,
): Correction['changes'] {
  const otherIndex = findEntryIndex(game, game.states[index]!.player, entry.category);
  if (!displacedScore || otherIndex < 0 || otherIndex === index) return [{ index, entry }];
  const freedCategory = (game.actions[index] as TurnEntry).category;
  const displaced = createEntry(
    game.states[otherIndex]!,
    freedCategory,
    displacedScore,
    game.actions[otherIndex] as TurnEntry,
  );
  return [
    { index, entry },
    { index: otherIndex, entry: displaced },
  ];
}

/** Parses `text` as a roll of `diceCount` dice. The value is undefined if `text` has no faces. */
export const parseOptionalRoll = (text: string, diceCount: number) =>
  captureResult(() => {
    const dice = parseFaces(text);
    if (dice.length === 0) return undefined;
    assertDice(dice, diceCount);
    return dice;
  });

/** The index of the entry that the one at `actionIndex` would swap with by moving to `category`, or -1. */
export function findSwapIndex(game: Game, actionIndex: number, category: CategoryId) {
  const entryIndex = findEntryIndex(game, game.states[actionIndex]!.player, category);
  return entryIndex === actionIndex ? -1 : entryIndex;
}

/** The scores that the entry at `actionIndex` could take in `category`, and the one that `dice` or the entry implies. */
export function getCorrectionScores(game: Game, actionIndex: number, category: CategoryId, dice: Dice | undefined) {
  const entry = game.actions[actionIndex] as TurnEntry;
  const state = game.states[actionIndex]!;
  const scores = getPossibleScores(state.rules, { ...getPosition(state).card, [category]: undefined }, category);
  if (dice) return { scores, suggested: scoreDice(state, category, dice) };
  if (category !== entry.category) return { scores };
  return { scores, suggested: { points: entry.points, extra: entry.joker ? state.rules.joker!.extra : 0 } };
}

/** The categories that the order lets the entry at `actionIndex` move to. A swap must be legal for both entries. */
export function listCorrectionCategories(game: Game, actionIndex: number) {
  const entry = game.actions[actionIndex] as TurnEntry;
  const hasLegalScore = (index: number, id: CategoryId) =>
    getCorrectionScores(game, index, id, undefined).scores.length > 0;
  return game.state.rules.categories.filter(({ id }) => {
    const swapIndex = findSwapIndex(game, actionIndex, id);
    return hasLegalScore(actionIndex, id) && (swapIndex < 0 || hasLegalScore(swapIndex, entry.category));
  });
}
