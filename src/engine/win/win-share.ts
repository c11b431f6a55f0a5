/** A final score: `tail[n]` is the probability of `base + n` or more. It is 1 before the start and 0 past the end. */
export interface ScoreDistribution {
  base: number;
  tail: Float32Array;
}

/** The probability of finishing on `score` or more. */
export function getTailProbability({ base, tail }: ScoreDistribution, score: number) {
  if (score <= base) return 1;
  return score - base < tail.length ? tail[score - base]! : 0;
}

/** Returns the function from a player's distribution to their expected share of the win against `opponents`. */
export function createShareFunction(opponents: readonly ScoreDistribution[]) {
  // The share is 0 below `minScore`, and 1 from `endScore` on.
  const minScore = Math.max(...opponents.map(({ base }) => base));
  const endScore = Math.max(...opponents.map(({ base, tail }) => base + tail.length));
  // Element `k` is the probability that `k` opponents tie and all others are lower.
  const tieProbabilities = new Float64Array(opponents.length + 1);
  // The share at each score, less the share at one point lower.
  const increments = new Float64Array(endScore - minScore + 1);
  let previousShare = 0;
  for (let score = minScore; score <= endScore; score++) {
    tieProbabilities[0] = 1;
    for (let index = 0; index < opponents.length; index++) {
      const opponent = opponents[index]!;
      const atLeast = getTailProbability(opponent, score);
      const equal = atLeast - getTailProbability(opponent, score + 1);
      tieProbabilities[index + 1] = tieProbabilities[index]! * equal;
      for (let k = index; k > 0; k--)
        tieProbabilities[k] = tieProbabilities[k]! * (1 - atLeast) + tieProbabilities[k - 1]! * equal;
      tieProbabilities[0]! *= 1 - atLeast;
    }
    let share = 0;
    for (let k = 0; k <= opponents.length; k++) share += tieProbabilities[k]! / (k + 1);
    increments[score - minScore] = share - previousShare;
    previousShare = share;
  }

  return (distribution: ScoreDistribution) => {
    const count = Math.min(increments.length, distribution.base + distribution.tail.length - minScore);
    let share = 0;
    for (let index = 0; index < count; index++)
      share += increments[index]! * getTailProbability(distribution, minScore + index);
    return Math.min(1, Math.max(0, share));
  };
}
