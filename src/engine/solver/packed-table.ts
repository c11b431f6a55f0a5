import { FACES, sumValues } from '../rules/dice.ts';
import { getRules, type Rules } from '../rules/rules.ts';
import {
  countBits,
  getStateSpace,
  getUpperStates,
  type StateSpace,
  type TableSource,
  type ValueBlock,
  type ValueTable,
} from './state-space.ts';
import { decodeLayer, getTablePath, normalizeFactor, type PackedLayer } from './table-format.ts';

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

/** Returns the bytes, as stored, of a file whose path is given from the site's root. */
export type ReadTable = (path: string) => Promise<Uint8Array>;

export function createPackedSource(rules: Rules, readTable: ReadTable): TableSource {
  const states = getStateSpace(rules);
  const table = new PackedTable(states);
  const layerPromises = new Map<number, Promise<void>>();

  const loadLayer = async (layer: number) => {
    table.addLayer(layer, await decodeLayer(rules, layer, await readTable(getTablePath(rules, layer))));
  };
  const loadLayerOnce = async (layer: number) => {
    if (!layerPromises.has(layer)) layerPromises.set(layer, loadLayer(layer));
    try {
      await layerPromises.get(layer);
    } catch (error) {
      // The next call retries.
      layerPromises.delete(layer);
      throw error;
    }
  };

  return async (card, turnCount) => {
    const firstLayer = states.layerIndices[states.getLowerState(card)]!;
    await Promise.all([...states.layers.keys()].slice(firstLayer, firstLayer + turnCount + 1).map(loadLayerOnce));
    return table;
  };
}

/** For each upper state of `rules`, the state of `editionRules` that is nearest in its pace towards the bonus. */
function mapUpperStates(rules: Rules, editionRules: Rules) {
  const editionStates = getUpperStates(editionRules).states.map((state, index) => ({ ...state, index }));
  const statesByMask = Map.groupBy(editionStates, ({ filledMask }) => filledMask);
  const thresholdDifference = editionRules.bonus!.threshold - rules.bonus!.threshold;
  return getUpperStates(rules).states.map(({ filledMask, pointsNeeded }) => {
    const [withoutBonus, ...candidates] = statesByMask.get(filledMask)!;
    const openShare = sumValues(FACES.filter((face) => !(filledMask & (1 << (face - 1))))) / sumValues(FACES);
    const getDistance = (state: { pointsNeeded: number }) =>
      Math.abs(state.pointsNeeded - pointsNeeded - thresholdDifference * openShare);
    const nearest =
      pointsNeeded > 0 ? candidates.reduce((a, b) => (getDistance(b) < getDistance(a) ? b : a)) : withoutBonus!;
    return { upper: nearest.index, upperWithoutBonus: withoutBonus!.index };
  });
}

/** Values later turns by the packed tables of the edition, with the bonus's value scaled to the points of `rules`. */
export function createApproximateSource(rules: Rules, readTable: ReadTable): TableSource {
  const editionRules = getRules(rules.id, { edition: rules.options.edition });
  const getEditionTable = createPackedSource(editionRules, readTable);
  const upperMapping = mapUpperStates(rules, editionRules);
  const bonusScale = rules.bonus!.points / editionRules.bonus!.points;
  return async (card, turnCount) => {
    const table = await getEditionTable(card, turnCount);
    return {
      getBlock(lower) {
        const block = table.getBlock(lower);
        return {
          getValue(variantUpper, savedThrows) {
            const { upper, upperWithoutBonus } = upperMapping[variantUpper]!;
            const baseValue = block.getValue(upperWithoutBonus, savedThrows);
            return baseValue + bonusScale * (block.getValue(upper, savedThrows) - baseValue);
          },
        };
      },
    };
  };
}
