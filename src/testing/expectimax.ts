import { computeFinalScores, getPosition, isGameOver, type GameState } from '../engine/game/game-state.ts';
import { applyLegalAction } from '../engine/game/transition.ts';
import { FACES, sortDice, sumValues, type Dice } from '../engine/rules/dice.ts';
import { getLegalMoves, type Move } from '../engine/rules/position.ts';

const getCached = <Value>(cache: Map<string, Value>, key: string, compute: () => Value) =>
  cache.get(key) ?? cache.set(key, compute()).get(key)!;

/** Returns a brute-force evaluation of solo states under one rule set. It shares no code with the solver but the rules. */
export function createExpectimax() {
  const turnCaches = new Map<string, Map<string, number>>();

  function getTurnCache(state: GameState) {
    const { card, extraBonus, throwsLeft } = getPosition(state);
    return getCached(turnCaches, JSON.stringify([card, extraBonus, throwsLeft]), () => new Map<string, number>());
  }

  /** The expected final score once the dice missing from `dice` are thrown, one at a time. */
  const evaluateThrow = (state: GameState, dice: Dice, cache: Map<string, number>): number =>
    getCached(cache, dice.join(''), () =>
      dice.length === state.rules.diceCount
        ? evaluateState(applyLegalAction(state, { kind: 'throw', held: [], dice }))
        : sumValues(FACES.map((face) => evaluateThrow(state, sortDice([...dice, face]), cache))) / FACES.length,
    );

  const evaluateMove = (state: GameState, move: Move, cache = getTurnCache(state)): number =>
    move.kind === 'score' ? evaluateState(applyLegalAction(state, move)) : evaluateThrow(state, move.dice, cache);

  function evaluateState(state: GameState): number {
    if (isGameOver(state)) return computeFinalScores(state)[0]!;
    const cache = getTurnCache(state);
    return getCached(cache, `state ${state.dice.join('')}`, () =>
      Math.max(...getLegalMoves(state.rules, getPosition(state)).map((move) => evaluateMove(state, move, cache))),
    );
  }

  return { evaluateState, evaluateMove };
}
