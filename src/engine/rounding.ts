/** Rounds `value` to `fractionDigits` decimals. */
export const roundDecimal = (value: number, fractionDigits: number) => Number(value.toFixed(fractionDigits));

/** The ratios that people say, beside 1 in n and n − 1 in n. */
const COMMON_RATIOS = [
  [2, 5],
  [3, 5],
  [3, 10],
  [7, 10],
] as const;

/** The nearest simple ratio to `probability`, which must be above 0 and below 1. */
export function approximateRatio(probability: number): readonly [numerator: number, denominator: number] {
  const denominator = Math.round(1 / Math.min(probability, 1 - probability));
  const getError = ([a, b]: readonly [number, number]) => Math.abs(a / b - probability);
  return [[probability < 0.5 ? 1 : denominator - 1, denominator] as const, ...COMMON_RATIOS].reduce((best, ratio) =>
    getError(ratio) < getError(best) ? ratio : best,
  );
}

/** The difference of the rounded values, so that the figures add up as they are shown. */
export const roundMargin = (best: number, other: number, fractionDigits: number) =>
  roundDecimal(roundDecimal(best, fractionDigits) - roundDecimal(other, fractionDigits), fractionDigits);

/** Rounding error in a sum of probabilities. */
export const PROBABILITY_EPSILON = 1e-9;
