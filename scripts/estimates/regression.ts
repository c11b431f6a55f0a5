import { predictProbability, predictValue } from '../../src/engine/win/score-estimate.ts';

export interface Sample {
  inputs: number[];
  output: number;
  weight?: number;
  /** Log-odds that are added to the prediction. */
  offset?: number;
}

/** Gives weight 0 to an input that is constant or a multiple of another. */
const RIDGE = 0.1;
const NEWTON_STEP_COUNT = 12;

/** Weighted least squares, by Gauss–Jordan elimination of the normal equations. */
export function fitLinear(samples: readonly Sample[]) {
  const size = samples[0]?.inputs.length ?? 0;
  const rows = Array.from({ length: size }, (_, index) => new Float64Array(size + 1).with(index, RIDGE));
  for (const { inputs, output, weight = 1 } of samples) {
    for (const [index, row] of rows.entries()) {
      for (let column = 0; column <= size; column++)
        row[column]! += weight * inputs[index]! * (inputs[column] ?? output);
    }
  }
  for (const [index, pivotRow] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivotRow)) {
      const factor = row[index]! / pivotRow[index]!;
      pivotRow.forEach((value, column) => (row[column]! -= factor * value));
    }
  }
  return rows.map((row, index) => row[size]! / row[index]!);
}

/** Logistic regression, by iteratively reweighted least squares. */
export function fitLogistic(samples: readonly Sample[]) {
  let weights = samples[0]?.inputs.map(() => 0) ?? [];
  for (let step = 0; step < NEWTON_STEP_COUNT; step++) {
    weights = fitLinear(
      samples.map(({ inputs, output, weight = 1, offset }) => {
        const probability = predictProbability(weights, inputs, offset);
        const slope = Math.max(1e-9, probability * (1 - probability));
        return {
          inputs,
          output: predictValue(weights, inputs) + (output - probability) / slope,
          weight: weight * slope,
        };
      }),
    );
  }
  return weights;
}
