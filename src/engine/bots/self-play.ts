import { computeMoveCost } from '../coach/move-cost.ts';
import { createAction } from '../game/actions.ts';
import { isGameOver, createGameState, getPosition, type GameState, type BotLevel } from '../game/game-state.ts';
import { applyLegalAction } from '../game/transition.ts';
import { computeTotals } from '../rules/card.ts';
import { chooseBotMove } from './bots.ts';
import type { Coach } from '../coach/coach.ts';

/** Plays a bot's solo game with the dice of `seed`. `loss` is the expected points that its moves lost. */
export async function simulateBotGame(coach: Coach, level: BotLevel, seed: number) {
  const { rules } = coach;
  let state: GameState = createGameState(rules, 1);
  let loss = 0;
  await coach.preload({}, rules.categories.length);
  while (!isGameOver(state)) {
    const position = getPosition(state);
    const ranking = await coach.rank(position);
    const move = chooseBotMove(rules, level, position, ranking, JSON.stringify(position));
    loss += computeMoveCost(ranking, move);
    state = applyLegalAction(state, createAction(state, seed, move));
  }
  return { sheet: state.sheets[0]!, loss };
}

export const simulateBotScore = async (coach: Coach, level: BotLevel, seed: number): Promise<number> =>
  computeTotals(coach.rules, (await simulateBotGame(coach, level, seed)).sheet).total;

/** A game's loss has far less noise than its score, so this many give a standard error of 1 to 2 points. */
const LOSS_GAME_COUNT = 60;

/** The weaker bots' average losses against perfect play. */
export async function measureBotLosses(coach: Coach) {
  const losses = { easy: 0, medium: 0 };
  for (const level of ['easy', 'medium'] as const) {
    for (let seed = 0; seed < LOSS_GAME_COUNT; seed++)
      losses[level] += (await simulateBotGame(coach, level, seed)).loss / LOSS_GAME_COUNT;
  }
  return losses;
}
