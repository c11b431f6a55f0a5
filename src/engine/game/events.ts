import { computeTotals } from '../rules/card.ts';
import type { CategoryId } from '../rules/categories.ts';
import type { Dice } from '../rules/dice.ts';
import { getJokerExtra, isJoker } from '../rules/legal-scores.ts';
import type { Action } from './actions.ts';
import { findWinners, getPosition, isGameOver, type GameState } from './game-state.ts';
import type { SeatChange } from './seats.ts';

/** An effect of an action. `player`, `winners` and `held` are indices from 0; `round` counts from 1. */
export type GameEvent =
  | { kind: 'dice-thrown'; player: number; dice: Dice; held: readonly number[]; throwsLeft: number }
  /** Follows a throw whose roll is a joker. `extra` is what scoring that roll would earn. */
  | { kind: 'joker'; player: number; extra: number }
  | { kind: 'category-scored'; player: number; round: number; category: CategoryId; points: number; extra: number }
  /** Never emitted for a hidden bonus, which only the final totals reveal. */
  | { kind: 'bonus-earned'; player: number; points: number }
  | { kind: 'seat-changed'; player: number; change: SeatChange['kind'] }
  | { kind: 'turn-started'; player: number; round: number }
  | { kind: 'game-over'; winners: number[] };

/** The events, in order, of the legal `action` that turned `before` into `after`. */
export function listEvents(before: GameState, action: Action, after: GameState): GameEvent[] {
  const { rules, player, round } = before;
  const previousSheet = before.sheets[player]!;
  const sheet = after.sheets[player]!;
  const events: GameEvent[] = [];

  if (action.kind === 'throw') {
    const { dice, held } = action;
    events.push({ kind: 'dice-thrown', player, dice, held, throwsLeft: getPosition(after).throwsLeft });
    if (isJoker(rules, sheet.card, dice)) {
      events.push({ kind: 'joker', player, extra: getJokerExtra(rules, sheet.card, dice) });
    }
    return events;
  }

  const { category } = action;
  const extra = sheet.extraBonus - previousSheet.extraBonus;
  events.push({ kind: 'category-scored', player, round, category, points: sheet.card[category]!, extra });
  const bonusPoints = computeTotals(rules, sheet).bonus - computeTotals(rules, previousSheet).bonus;
  if (bonusPoints > 0 && !rules.bonus?.hidden) events.push({ kind: 'bonus-earned', player, points: bonusPoints });
  return [...events, createTurnEvent(after)];
}

const createTurnEvent = (state: GameState): GameEvent =>
  isGameOver(state)
    ? { kind: 'game-over', winners: findWinners(state) }
    : { kind: 'turn-started', player: state.player, round: state.round };

/** The events of the legal `change` that turned `before` into `after`. A reorder reports the first in turn order. */
export function listSeatEvents(before: GameState, change: SeatChange, after: GameState): GameEvent[] {
  const player = 'player' in change ? change.player : after.order.at(change.kind === 'join' ? -1 : 0)!;
  const event: GameEvent = { kind: 'seat-changed', player, change: change.kind };
  return after.player === before.player ? [event] : [event, createTurnEvent(after)];
}
