import { createAction } from '../game/actions.ts';
import { isGameOver, createGameState, getPosition, type GameState, type BotLevel } from '../game/game-state.ts';
import { applyLegalAction } from '../game/transition.ts';
import { computeTotals } from '../rules/card.ts';
import { chooseBotMove } from './bots.ts';
import type { Coach } from '../coach/coach.ts';

/** Returns the final sheet of a solo game by a bot with the dice of `seed`. */
export async function simulateBotSheet(coach: Coach, level: BotLevel, seed: number) {
  const { rules } = coach;
  let state: GameState = createGameState(rules, 1);
  await coach.preload({}, rules.categories.length);
  while (!isGameOver(state)) {
    const position = getPosition(state);
    const move = chooseBotMove(rules, level, position, await coach.rank(position), JSON.stringify(position));
    state = applyLegalAction(state, createAction(state, seed, move));
  }
  return state.sheets[0]!;
}

export const simulateBotScore = async (coach: Coach, level: BotLevel, seed: number): Promise<number> =>
  computeTotals(coach.rules, await simulateBotSheet(coach, level, seed)).total;
