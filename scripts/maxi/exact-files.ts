// The exact Maxi tables on disk: one file of floats a layer, far too large to commit.
import { existsSync } from 'node:fs';
import { mkdir, open, rename, writeFile } from 'node:fs/promises';
import { ExactTable } from '../../src/engine/solver/solve.ts';
import { getStateSpace } from '../../src/engine/solver/state-space.ts';
import { computeFingerprint } from '../../src/engine/solver/table-format.ts';
import { listVariants, type Rules } from '../../src/engine/rules/rules.ts';

export const PRESOLVED_VARIANTS = listVariants().filter(({ presolved }) => presolved);

const getLayerDirectory = (rules: Rules) => `.solve/${computeFingerprint(rules).toString(16)}`;
const getLayerPath = (rules: Rules, layer: number) => `${getLayerDirectory(rules)}/${layer}.f32`;

export const isSolved = (rules: Rules, layer: number) => existsSync(getLayerPath(rules, layer));

/** Writes atomically, so that an interrupted run leaves no partial layer. */
export async function writeLayer(rules: Rules, layer: number, values: Float32Array) {
  const file = getLayerPath(rules, layer);
  await mkdir(getLayerDirectory(rules), { recursive: true });
  await writeFile(`${file}.partial`, values, { flush: true });
  await rename(`${file}.partial`, file);
}

export async function readLayer(
  table: ExactTable,
  layer: number,
  values: Float32Array = new Float32Array(table.getLayerLength(layer)),
) {
  const { rules } = table.states;
  if (!isSolved(rules, layer)) throw new Error(`${rules.title} is not solved yet: run npm run solve:maxi.`);
  const file = await open(getLayerPath(rules, layer));
  const { bytesRead } = await file.read(values, 0, values.byteLength, 0).finally(() => file.close());
  if (bytesRead !== values.byteLength)
    throw new Error(`${getLayerPath(rules, layer)} is truncated: delete it and solve again.`);
  return values;
}

export async function readExactTable(rules: Rules) {
  const table = new ExactTable(getStateSpace(rules));
  for (const layer of table.states.layers.keys()) table.attachLayer(layer, await readLayer(table, layer));
  return table;
}
