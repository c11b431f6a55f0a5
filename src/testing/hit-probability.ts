// A brute-force reference for the probability of a roll, which shares no code with the solver.
import type { Dice } from '../engine/rules/dice.ts';

const getDiceKey = (dice: Dice) => dice.toSorted((a, b) => a - b).join('');
const parseDiceKey = (key: string) => Array.from(key, Number);

/** Every ordered outcome of throwing the dice that `held` lacks of `diceCount`, each including `held`. */
export const listCompletions = (held: Dice, diceCount: number): Dice[] =>
  held.length === diceCount
    ? [held]
    : [1, 2, 3, 4, 5, 6].flatMap((face) => listCompletions([...held, face], diceCount));

const outcomesByHold = new Map<string, [rollKey: string, probability: number][]>();
const holdsByRoll = new Map<string, string[]>();

const getOutcomes = (holdKey: string, diceCount: number) =>
  outcomesByHold.getOrInsertComputed(`${diceCount} ${holdKey}`, () => {
    const rollKeys = listCompletions(parseDiceKey(holdKey), diceCount).map(getDiceKey);
    return Array.from(
      Map.groupBy(rollKeys, (key) => key),
      ([key, { length }]) => [key, length / rollKeys.length],
    );
  });

const getHolds = (rollKey: string) =>
  holdsByRoll.getOrInsertComputed(rollKey, () => [
    ...new Set(Array.from(rollKey).reduce((holds, face) => holds.flatMap((hold) => [hold, hold + face]), [''])),
  ]);

/** Returns a function for the highest probability of a roll that satisfies `isHit`, within `throwCount` throws. */
export function createHitCalculator(diceCount: number, isHit: (roll: Dice) => boolean) {
  const holdValues: Map<string, number>[] = [];
  const rollValues: Map<string, number>[] = [];
  const evaluateRoll = (rollKey: string, throwCount: number): number =>
    (rollValues[throwCount] ??= new Map()).getOrInsertComputed(rollKey, () => {
      if (isHit(parseDiceKey(rollKey))) return 1;
      return throwCount === 0 ? 0 : Math.max(...getHolds(rollKey).map((hold) => evaluateHold(hold, throwCount)));
    });
  const evaluateHold = (holdKey: string, throwCount: number): number =>
    (holdValues[throwCount] ??= new Map()).getOrInsertComputed(holdKey, () =>
      getOutcomes(holdKey, diceCount).reduce(
        (sum, [rollKey, probability]) => sum + probability * evaluateRoll(rollKey, throwCount - 1),
        0,
      ),
    );
  return (held: Dice, throwCount: number) => evaluateHold(getDiceKey(held), throwCount);
}
