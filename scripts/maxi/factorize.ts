import { Matrix, pseudoInverse, QrDecomposition, SingularValueDecomposition } from 'ml-matrix';
import { normalizeFactor, type Factor } from '../../src/engine/solver/table-format.ts';
import { sumValues } from '../../src/engine/rules/dice.ts';

/** Extra vectors carried through the iteration, so that the last requested one converges too. */
const OVERSAMPLING = 10;
const ITERATIONS = 2;

/** Each iteration multiplies a quantization step by this factor. */
export const STEP_RATIO = 0.95;

export const sampleIndices = (count: number, length: number) =>
  Array.from({ length: Math.min(count, length) }, (_, n) => Math.floor(((n + 0.5) * length) / Math.min(count, length)));

const orthonormalize = (matrix: Matrix) => new QrDecomposition(matrix).orthogonalMatrix;

/** The leading left singular vectors, by subspace iteration. */
function computeLeadingVectors(matrix: Matrix, count: number) {
  const width = Math.min(count + OVERSAMPLING, matrix.rows, matrix.columns);
  const transposed = matrix.transpose();
  let span = orthonormalize(matrix.subMatrixColumn(sampleIndices(width, matrix.columns)));
  for (let n = 0; n < ITERATIONS; n++) span = orthonormalize(matrix.mmul(orthonormalize(transposed.mmul(span))));
  const svd = new SingularValueDecomposition(transposed.mmul(span), { computeLeftSingularVectors: false });
  return { vectors: span.mmul(svd.rightSingularVectors), singularValues: svd.diagonal.slice(0, count) };
}

/**
 * The fewest and coarsest columns that describe the rows of `matrix` to within `error`, which is the root mean
 * square, over the rows, of the norm of the residual.
 */
export function findFactor(matrix: Matrix, maxRank: number, error: number): Factor {
  const { vectors, singularValues } = computeLeadingVectors(matrix, maxRank);
  const variances = singularValues.map((singularValue) => singularValue ** 2 / matrix.rows);
  const totalVariance = matrix.norm() ** 2 / matrix.rows;

  for (let step = 4 * error; ; step *= STEP_RATIO) {
    const quantizationVariance = step ** 2 / 12;
    // Drops the components whose variance is close to the quantization noise.
    const retainedVariances = variances.filter((variance) => variance > 2 * quantizationVariance);
    const squaredError = totalVariance - sumValues(retainedVariances) + retainedVariances.length * quantizationVariance;
    const isRankLimited =
      retainedVariances.length === variances.length && retainedVariances.length * quantizationVariance < error ** 2 / 4;
    if (squaredError > error ** 2 && !isRankLimited) continue;
    const columns = retainedVariances
      .map((_, column) =>
        vectors.getColumn(column).map((entry) => Math.round((entry * singularValues[column]!) / step)),
      )
      .filter((column) => column.some(Boolean));
    return { rank: columns.length, entries: Int32Array.from(columns.flat()) };
  }
}

/**
 * Least-squares coefficients of each column of `values` in the factor as decoded, rounding included.
 * The result has one row for each column of `values`, which brings a tensor's next index to the front.
 */
export function projectOntoFactor(values: Float32Array | Float64Array, factor: Factor): Float64Array {
  const { rank } = factor;
  if (rank === 0) return new Float64Array();
  const rows = factor.entries.length / rank;
  const columns = values.length / rows;
  const inverse = pseudoInverse(Matrix.from1DArray(rows, rank, normalizeFactor(factor)));
  const weights = Float64Array.from(inverse.transpose().to1DArray());
  const result = new Float64Array(columns * rank);
  // Tiled, so that the partial sums stay in the CPU cache.
  const tileWidth = 256;
  for (let firstColumn = 0; firstColumn < columns; firstColumn += tileWidth) {
    const end = Math.min(firstColumn + tileWidth, columns);
    for (let row = 0; row < rows; row++) {
      for (let column = firstColumn; column < end; column++) {
        const value = values[row * columns + column]!;
        for (let k = 0; k < rank; k++) result[column * rank + k]! += value * weights[row * rank + k]!;
      }
    }
  }
  return result;
}
