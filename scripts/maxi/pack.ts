import { Matrix } from 'ml-matrix';
import type { ExactTable } from '../../src/engine/solver/solve.ts';
import type { Factor, PackedLayer, PackedPart } from '../../src/engine/solver/table-format.ts';
import { findFactor, projectOntoFactor, sampleIndices, STEP_RATIO } from './factorize.ts';

const MAX_RANK = { lower: 50, upper: 60, saved: 11 };
const SAMPLES_PER_PART = 160;

/** Packs one layer so that each of the three truncations and the quantization adds at most about `error` points (root mean square). */
export function packLayer(table: ExactTable, layer: number, values: Float32Array, error: number): PackedLayer {
  const { starts } = table.states.upper;
  const sectionCount = table.states.layers[layer]!.length;
  const blockLength = table.getBlockLength(layer);
  const ranges = starts.slice(1).map((end, filledCount) => ({
    upperCount: end - starts[filledCount]!,
    startOffset: table.offsets[layer]![starts[filledCount]!]!,
    endOffset: table.offsets[layer]![end]!,
  }));

  // Games pass through the small parts as often as through the large ones, so each has equal weight.
  const columns = ranges.flatMap(({ startOffset, endOffset }) =>
    sampleIndices(SAMPLES_PER_PART, endOffset - startOffset).map((column) => startOffset + column),
  );
  const sample = new Matrix(
    Array.from({ length: sectionCount }, (_, row) => columns.map((column) => values[row * blockLength + column]!)),
  );
  const lower = findFactor(sample.div(Math.sqrt(columns.length)), MAX_RANK.lower, error);
  const coefficients = projectOntoFactor(values, lower);

  const parts = ranges.map(({ upperCount, startOffset, endOffset }): PackedPart => {
    const valueCount = sectionCount * (endOffset - startOffset);
    const factorizeMode = (tensor: Float64Array, rowCount: number, maxRank: number): [Factor, Float64Array] => {
      if (!tensor.some(Boolean)) return [{ rank: 0, entries: new Int32Array() }, new Float64Array()];
      const matrix = Matrix.from1DArray(rowCount, tensor.length / rowCount, tensor).div(
        Math.sqrt(valueCount / rowCount),
      );
      const factor = findFactor(matrix, maxRank, error);
      return [factor, projectOntoFactor(tensor, factor)];
    };
    const [upper, savedCoefficients] = factorizeMode(
      coefficients.subarray(startOffset * lower.rank, endOffset * lower.rank),
      upperCount,
      MAX_RANK.upper,
    );
    const [saved, core] = factorizeMode(savedCoefficients, (endOffset - startOffset) / upperCount, MAX_RANK.saved);
    return { upper, saved, ...quantizeCore(core, error ** 2 * valueCount) };
  });
  return { lower, parts };
}

/** The coarsest rounding whose squared errors add up to at most `maxSquaredError`. */
function quantizeCore(core: Float64Array, maxSquaredError: number) {
  for (let step = Math.ceil(4000 * Math.sqrt(maxSquaredError)); ; step = Math.floor(step * STEP_RATIO)) {
    const unit = step / 1000;
    const rounded = Int32Array.from(core, (value) => Math.round(value / unit));
    const squaredError = core.reduce((total, value, index) => total + (value - rounded[index]! * unit) ** 2, 0);
    if (squaredError <= maxSquaredError) return { core: rounded, step };
  }
}
