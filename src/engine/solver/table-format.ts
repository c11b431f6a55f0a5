import fnv1a from '@sindresorhus/fnv1a';
import { memoizeByObject } from '../rules/memoize.ts';
import { enumerateRolls } from '../rules/dice.ts';
import type { Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { getUpperStates } from './state-space.ts';
import { createEngineError } from '../rules/errors.ts';

const FORMAT_VERSION = 1;

/** `rank` columns of integers, one after the other. Each column is normalized when decoded. */
export interface Factor {
  rank: number;
  entries: Int32Array;
}

/** The states of one layer that have equally many upper categories filled. */
export interface PackedPart {
  upper: Factor;
  saved: Factor;
  /** Indexed by lower, upper and saved component, in units of `step` thousandths of a point. */
  core: Int32Array;
  step: number;
}

/** One layer's values as a Tucker decomposition: see docs/coach.md. */
export interface PackedLayer {
  lower: Factor;
  parts: PackedPart[];
}

/** Changes with anything that changes a value or its index in a table: scores, bonus, saved throws, state order. */
export const computeFingerprint = memoizeByObject((rules: Rules) => {
  const rolls = enumerateRolls(rules.diceCount);
  const scores = rules.categories.map((category) =>
    String.fromCharCode(...rolls.map((roll) => scoreCategory(category, roll))),
  );
  const states = String.fromCharCode(
    ...getUpperStates(rules).states.flatMap(({ filledMask, pointsNeeded }) => [filledMask, pointsNeeded]),
  );
  const { bonus, joker, savesThrows } = rules;
  return Number(
    fnv1a(
      JSON.stringify([FORMAT_VERSION, bonus?.threshold, bonus?.points, joker, savesThrows]) + scores.join('') + states,
    ),
  );
});

export const getTablePath = (rules: Rules, layer: number) =>
  `tables/${computeFingerprint(rules).toString(16).padStart(8, '0')}-${String(layer).padStart(2, '0')}.bin`;

/** A layer as zigzag varints. The file is these bytes, gzipped. */
export function encodeLayer(rules: Rules, layer: number, { lower, parts }: PackedLayer): Uint8Array {
  const bytes: number[] = [];
  const writeVarint = (value: number) => {
    let remainder = value < 0 ? -2 * value - 1 : 2 * value;
    for (; remainder >= 128; remainder = Math.floor(remainder / 128)) bytes.push(128 + (remainder % 128));
    bytes.push(remainder);
  };
  const writeList = (values: Int32Array) => [values.length, ...values].forEach(writeVarint);
  const writeFactor = ({ rank, entries }: Factor) => {
    writeVarint(rank);
    writeList(entries);
  };
  [computeFingerprint(rules), layer, parts.length].forEach(writeVarint);
  writeFactor(lower);
  for (const part of parts) {
    writeFactor(part.upper);
    writeFactor(part.saved);
    writeList(part.core);
    writeVarint(part.step);
  }
  return Uint8Array.from(bytes);
}

/** Named, because only an error's name and message survive the transfer from a worker. */
const createTableError: typeof createEngineError = (...parameters) =>
  Object.assign(createEngineError(...parameters), { name: 'TableFormatError' });

/** Throws if the file is damaged, which gzip's checksum shows, or was packed for other rules or another layer. */
export async function decodeLayer(rules: Rules, layer: number, file: Uint8Array): Promise<PackedLayer> {
  const path = getTablePath(rules, layer);
  const createDamageError = (cause?: unknown) =>
    createTableError({ code: 'TABLE_DAMAGED', path }, `Table ${path} is damaged.`, { cause });
  const decompressed = new Blob([new Uint8Array(file)]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = new Uint8Array(
    await new Response(decompressed).arrayBuffer().catch((cause: unknown) => {
      throw createDamageError(cause);
    }),
  );

  let offset = 0;
  const readVarint = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[offset++];
      if (byte === undefined) throw createDamageError();
      value += (byte & 127) * scale;
      if (byte < 128) return value % 2 ? -(value + 1) / 2 : value / 2;
    }
  };
  const readList = () => new Int32Array(readVarint()).map(readVarint);
  const readFactor = () => ({ rank: readVarint(), entries: readList() });

  if (readVarint() !== computeFingerprint(rules) || readVarint() !== layer)
    throw createTableError(
      { code: 'TABLE_STALE', path },
      `Table ${path} is stale: its fingerprint or layer does not match.`,
    );
  const length = readVarint();
  return {
    lower: readFactor(),
    parts: Array.from({ length }, () => ({
      upper: readFactor(),
      saved: readFactor(),
      core: readList(),
      step: readVarint(),
    })),
  };
}

/** A factor's columns scaled to length 1, laid out row by row. */
export function normalizeFactor({ rank, entries }: Factor): Float64Array {
  const rowCount = entries.length / rank;
  const basis = new Float64Array(entries.length);
  for (let column = 0; column < rank; column++) {
    const values = entries.subarray(column * rowCount, (column + 1) * rowCount);
    const length = Math.sqrt(values.reduce((total, value) => total + value * value, 0));
    for (let row = 0; row < rowCount; row++) basis[row * rank + column] = values[row]! / length;
  }
  return basis;
}
