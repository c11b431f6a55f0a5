import type { Coach } from '../engine/coach/coach.ts';
import { computeMoveCost, isMistake } from '../engine/coach/move-cost.ts';
import type { RankedMove } from '../engine/coach/rank-moves.ts';
import { chooseBotMove } from '../engine/bots/bots.ts';
import { createAction } from '../engine/game/actions.ts';
import { createGameState, getPosition, isGameOver } from '../engine/game/game-state.ts';
import { applyLegalAction } from '../engine/game/transition.ts';
import type { Move, Position } from '../engine/rules/position.ts';

type Policy = (position: Position, ranking: RankedMove[]) => Move | Promise<Move>;

/** The mistakes of one solo game by `chooseMove`, which defaults to the medium bot. */
export async function simulateMistakes(
  coach: Coach,
  seed: number,
  chooseMove: Policy = (position, ranking) =>
    chooseBotMove(coach.rules, 'medium', position, ranking, JSON.stringify(position)),
) {
  const mistakes = [];
  for (let state = createGameState(coach.rules, 1); !isGameOver(state);) {
    const position = getPosition(state);
    const ranking = await coach.rank(position);
    const playedMove = await chooseMove(position, ranking);
    const cost = computeMoveCost(ranking, playedMove);
    if (isMistake(coach.rules, cost))
      mistakes.push({ position, ranking, bestMove: ranking[0]!.move, playedMove, cost });
    state = applyLegalAction(state, createAction(state, seed, playedMove));
  }
  return mistakes;
}
