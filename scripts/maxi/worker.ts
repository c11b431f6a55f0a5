import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { ExactTable, solveBlock } from '../../src/engine/solver/solve.ts';
import { getStateSpace } from '../../src/engine/solver/state-space.ts';
import { encodeLayer, getTablePath } from '../../src/engine/solver/table-format.ts';
import { resolveRules, type Rules, type RulesSpec } from '../../src/engine/rules/rules.ts';
import { readLayer } from './exact-files.ts';
import { packLayer } from './pack.ts';

/** The RMS error in points that each truncation may add. These keep the files just inside 2 MB, and 0.5 MB without saved throws. */
const getErrorBudget = (rules: Rules) => (rules.savesThrows ? 0.027 : 0.036);

export interface PackTask {
  rules: RulesSpec;
  layer: number;
}

export interface SolveTask extends PackTask {
  sections: number[];
  /** Shared memory: the layer to fill in, then the solved one after it, if any. */
  layers: Float32Array[];
}

export function solveSections({ rules, layer, sections, layers }: SolveTask) {
  const table = new ExactTable(getStateSpace(resolveRules(rules)));
  layers.forEach((values, index) => table.attachLayer(layer + index, values));
  for (const lower of sections) solveBlock(table, lower);
}

/** Returns the size of the file in bytes. */
export async function packLayerFile({ rules: rulesSpec, layer }: PackTask) {
  const rules = resolveRules(rulesSpec);
  const table = new ExactTable(getStateSpace(rules));
  const packed = packLayer(table, layer, await readLayer(table, layer), getErrorBudget(rules));
  const file = gzipSync(encodeLayer(rules, layer, packed), { level: 9 });
  await writeFile(`public/${getTablePath(rules, layer)}`, file);
  return file.length;
}
