import type { Category, Pattern } from './categories.ts';
import { countFace, FACES, sumValues, type Dice } from './dice.ts';

/** The points that `dice` score in a category, ignoring jokers. */
export function scoreCategory({ pattern, payout, addsDice }: Category, dice: Dice): number {
  const matchingSum = computeMatchingSum(pattern, dice);
  if (matchingSum === 0) return 0;
  if (payout === 'matching') return matchingSum;
  return payout === 'all' ? sumValues(dice) : addsDice ? payout + sumValues(dice) : payout;
}

/** The highest sum of dice that form the pattern, or 0 if none do. */
function computeMatchingSum(pattern: Pattern, dice: Dice): number {
  switch (pattern.kind) {
    case 'face':
      return pattern.face * countFace(dice, pattern.face);
    case 'run':
      return sumValues(pattern.runs.findLast((run) => run.every((face) => dice.includes(face))) ?? []);
    case 'groups': {
      const faceCounts = [0, 0, 0, 0, 0, 0, 0];
      for (const face of dice) faceCounts[face]!++;
      return Math.max(0, computeMaxGroupSum(pattern, 0, faceCounts));
    }
    case 'any':
      return sumValues(dice);
  }
}

/** The highest sum that the groups from `groupIndex` on can take out of `faceCounts`, which is indexed by face. */
function computeMaxGroupSum(pattern: Pattern & { kind: 'groups' }, groupIndex: number, faceCounts: number[]): number {
  const size = pattern.sizes[groupIndex];
  if (size === undefined) return 0;
  let maxSum = -Infinity;
  for (const face of FACES) {
    const count = faceCounts[face]!;
    if (count < size) continue;
    faceCounts[face] = pattern.mayShareFace ? count - size : 0;
    maxSum = Math.max(maxSum, size * face + computeMaxGroupSum(pattern, groupIndex + 1, faceCounts));
    faceCounts[face] = count;
  }
  return maxSum;
}
