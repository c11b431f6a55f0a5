import type { ValueBlock, StateSpace, ValueTable } from './state-space.ts';
import { normalizeFactor, type PackedLayer } from './table-format.ts';
import { countBits } from './upper-states.ts';

/** Enough for every block that six players' turns read. */
const MAX_CACHED_BLOCKS = 128;

/** The sum of the rows of `rows`, each `width` long, weighted by row `index` of `basis`. */
function combineRows(basis: Float64Array, index: number, rows: ArrayLike<number>, width: number) {
  const rowCount = rows.length / width;
  const result = new Float64Array(width);
  for (let row = 0; row < rowCount; row++) {
    const weight = basis[index * rowCount + row]!;
    for (let column = 0; column < width; column++) result[column]! += weight * rows[row * width + column]!;
  }
  return result;
}

const unpackLayer = ({ lower, parts }: PackedLayer) => ({
  lower: normalizeFactor(lower),
  parts: parts.map(({ upper, saved, core, step }) => ({
    upper: normalizeFactor(upper),
    saved: normalizeFactor(saved),
    core,
    unit: step / 1000,
    upperRank: upper.rank,
    savedRank: saved.rank,
  })),
});

/** Values reconstructed on demand from the packed layers that have been added. */
export class PackedTable implements ValueTable {
  private readonly states: StateSpace;
  private readonly layers: ReturnType<typeof unpackLayer>[] = [];
  private readonly blocks = new Map<number, ValueBlock>();
  private readonly partIndices: number[];

  constructor(states: StateSpace) {
    this.states = states;
    this.partIndices = states.upper.states.map(({ filledMask }) => countBits(filledMask));
  }

  addLayer(layer: number, packed: PackedLayer) {
    this.layers[layer] = unpackLayer(packed);
  }

  getBlock(lower: number) {
    if (!this.blocks.has(lower)) {
      if (this.blocks.size >= MAX_CACHED_BLOCKS) this.blocks.clear();
      this.blocks.set(lower, this.reconstructBlock(lower));
    }
    return this.blocks.get(lower)!;
  }

  /** Contracts one tensor mode at a time and caches each stage, since a turn reads many saved-throw counts. */
  private reconstructBlock(lower: number): ValueBlock {
    const { layerIndices, blockIndices, upper: upperStates } = this.states;
    const layer = this.layers[layerIndices[lower]!]!;
    const coefficientsByPart: Float64Array[] = [];
    const coefficientsByUpper = new Map<number, Float64Array>();
    return {
      getValue: (upper, saved) => {
        const index = this.partIndices[upper]!;
        const part = layer.parts[index]!;
        const { savedRank } = part;
        if (savedRank === 0) return 0;
        let savedCoefficients = coefficientsByUpper.get(upper);
        if (!savedCoefficients) {
          coefficientsByPart[index] ??= combineRows(
            layer.lower,
            blockIndices[lower]!,
            part.core,
            part.upperRank * savedRank,
          );
          savedCoefficients = combineRows(
            part.upper,
            upper - upperStates.starts[index]!,
            coefficientsByPart[index],
            savedRank,
          );
          coefficientsByUpper.set(upper, savedCoefficients);
        }
        let value = 0;
        for (let k = 0; k < savedRank; k++) value += savedCoefficients[k]! * part.saved[saved * savedRank + k]!;
        return value * part.unit;
      },
    };
  }
}
