import type { Coach } from '../engine/coach/coach.ts';
import { createAction } from '../engine/game/actions.ts';
import { createGameState, getPosition, isGameOver, type GameState } from '../engine/game/game-state.ts';
import { applyLegalAction } from '../engine/game/transition.ts';

/** Every state of a game in which all players maximize their expected score. The last state is the finished game. */
export async function simulateGameStates(coach: Coach, seed: number, playerCount: number): Promise<GameState[]> {
  let state = createGameState(coach.rules, playerCount);
  const states = [state];
  while (!isGameOver(state)) {
    const [best] = await coach.rank(getPosition(state));
    state = applyLegalAction(state, createAction(state, seed, best!.move));
    states.push(state);
  }
  return states;
}
