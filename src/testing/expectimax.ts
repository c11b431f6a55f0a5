import { computeFinalScores, getPosition, isGameOver, type GameState } from '../engine/game/game-state.ts';
import { applyLegalAction } from '../engine/game/transition.ts';
import { FACES, sortDice, sumValues, type Dice } from '../engine/rules/dice.ts';
import { getLegalMoves, getMoveKey, type Move } from '../engine/rules/position.ts';
import type { Rules } from '../engine/rules/rules.ts';

const enumerateThrows = (count: number): Dice[] =>
  count === 0 ? [[]] : enumerateThrows(count - 1).flatMap((rest) => FACES.map((face) => [face, ...rest]));

/** Returns a brute-force evaluation of a solo move that shares only the game's transition with the solver. */
export function createExpectimax(rules: Rules) {
  const cache = new Map<string, number>();
  const getCached = (key: string, compute: () => number) => cache.get(key) ?? cache.set(key, compute()).get(key)!;
  const getStateKey = (state: GameState) => `${JSON.stringify(state.sheets)} ${state.throws.length}`;

  const evaluateState = (state: GameState): number =>
    isGameOver(state)
      ? computeFinalScores(state)[0]!
      : getCached(`${getStateKey(state)} ${state.dice.join()}`, () =>
          Math.max(...getLegalMoves(rules, getPosition(state)).map((move) => evaluateMove(state, move))),
        );
  const evaluateMove = (state: GameState, move: Move): number =>
    move.kind === 'score'
      ? evaluateState(applyLegalAction(state, move))
      : getCached(`${getStateKey(state)} ${getMoveKey(move)}`, () => {
          const values = enumerateThrows(rules.diceCount - move.dice.length).map((faces) =>
            evaluateState(
              applyLegalAction(state, { kind: 'throw', held: [], dice: sortDice([...move.dice, ...faces]) }),
            ),
          );
          return sumValues(values) / values.length;
        });
  return evaluateMove;
}
