import { createEngineError } from './errors.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** Faces from 1 to 6, in display order. */
export type Dice = readonly number[];

export const sumValues = (numbers: readonly number[]) => numbers.reduce((total, n) => total + n, 0);

export const sortDice = (dice: Dice) => dice.toSorted((a, b) => a - b);

export const countFace = (dice: Dice, face: number) => dice.reduce((n, die) => (die === face ? n + 1 : n), 0);

export const isAllAlike = (dice: Dice) => dice.every((die) => die === dice[0]);

export const pickDice = (dice: Dice, dieIndices: readonly number[]) =>
  dice.filter((_, dieIndex) => dieIndices.includes(dieIndex));

/** Throws unless `dice` is exactly `count` faces. */
export function assertDice(dice: unknown, count: number): asserts dice is Dice {
  if (!Array.isArray(dice)) throw new TypeError(`Dice must be an array of ${count} numbers.`);
  if (dice.length !== count)
    throw createEngineError(
      { code: 'WRONG_DICE_COUNT', expectedCount: count, actualCount: dice.length },
      `A roll needs ${count} dice, not ${dice.length}.`,
    );
  for (const [dieIndex, die] of (dice as unknown[]).entries()) {
    const name = `Die ${dieIndex + 1}`;
    if (typeof die !== 'number' || Number.isNaN(die)) {
      throw new TypeError(`${name} is not a number: ${typeof die === 'string' ? `"${die}"` : String(die)}.`);
    }
    const detail = { code: 'FACE_OUT_OF_RANGE', dieIndex, face: die } as const;
    if (!Number.isInteger(die)) throw createEngineError(detail, `${name} is ${die}, which is not a whole number.`);
    if (die < 1 || die > 6) throw createEngineError(detail, `${name} is ${die}, but faces run from 1 to 6.`);
  }
}

/** Parses typed faces (`556`, `5 5 6`, `[5, 5, 6]`). Throws on any other character. */
export function parseFaces(text: string): number[] {
  return Array.from(text.normalize('NFKC').replace(/[\s\p{P}\p{Cf}+|]/gu, ''), (character) => {
    if (!/[1-6]/.test(character))
      throw createEngineError(
        { code: 'INVALID_FACE_CHARACTER', character },
        `“${character}” is not a face: use 1 to 6.`,
      );
    return Number(character);
  });
}

/**
 * The indices of `faces` in `dice`, ascending. Of equal dice, those in `preferred` are taken first.
 * Throws if `dice` has too few of a face.
 */
export function findDieIndices(dice: Dice, faces: Dice, preferred: readonly number[] = []): number[] {
  const candidates = [...preferred, ...dice.keys()];
  const dieIndices: number[] = [];
  for (const face of faces) {
    const dieIndex = candidates.find((candidate) => dice[candidate] === face && !dieIndices.includes(candidate));
    if (dieIndex === undefined) {
      const availableCount = countFace(dice, face);
      throw createEngineError(
        { code: 'FACE_NOT_AVAILABLE', face, availableCount },
        `faces has ${countFace(faces, face)} of face ${face}, but dice has ${availableCount}.`,
      );
    }
    dieIndices.push(dieIndex);
  }
  return dieIndices.sort((a, b) => a - b);
}

/** Every distinct roll of `count` dice, each in ascending order. */
export function enumerateRolls(count: number, minFace = 1): Dice[] {
  if (count === 0) return [[]];
  return FACES.filter((face) => face >= minFace).flatMap((face) =>
    enumerateRolls(count - 1, face).map((rest) => [face, ...rest]),
  );
}

/** Every distinct way to hold some of the dice, each in ascending order. Holding them all is not one. */
export function enumerateHolds(dice: Dice): Dice[] {
  let holds: Dice[] = [[]];
  for (const face of FACES) {
    const runs = Array.from({ length: countFace(dice, face) + 1 }, (_, n) => Array<number>(n).fill(face));
    holds = holds.flatMap((hold) => runs.map((run) => [...hold, ...run]));
  }
  return holds.filter((hold) => hold.length < dice.length);
}
