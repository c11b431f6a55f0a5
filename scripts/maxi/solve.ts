// Solves both editions of Maxi Yatzy on all cores, resuming from .solve/, and packs them into public/tables/.
import { mkdir, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';
import { ExactTable } from '../../src/engine/solver/solve.ts';
import { getStateSpace } from '../../src/engine/solver/state-space.ts';
import { sumValues } from '../../src/engine/rules/dice.ts';
import { getRulesSpec, type Rules } from '../../src/engine/rules/rules.ts';
import { isSolved, PRESOLVED_VARIANTS, readLayer, writeLayer } from './exact-files.ts';
import type { PackTask, SolveTask } from './worker.ts';

const SECTIONS_PER_TASK = 24;

const pool = new Piscina({
  filename: new URL('worker.ts', import.meta.url).href,
  maxThreads: availableParallelism(),
});

function startProgressBar(label: string, total: number) {
  const format = `${label} {bar} {percentage}%, {duration_formatted} elapsed, {eta_formatted} remaining`;
  const bar = new SingleBar({ format, etaBuffer: 100, noTTYOutput: true, notTTYSchedule: 30_000 });
  bar.start(total, 0);
  return bar;
}

async function solveExactly(rules: Rules) {
  const table = new ExactTable(getStateSpace(rules));
  const { layers } = table.states;
  const unsolvedLayers = [...layers.keys()].reverse().filter((layer) => !isSolved(rules, layer));
  const bar = startProgressBar(
    `Solving ${rules.title}`,
    sumValues(unsolvedLayers.map((layer) => table.getLayerLength(layer))),
  );
  // Threads release shared memory late, so two buffers serve all the layers.
  const byteCount = Math.max(...layers.map((_, layer) => table.getLayerLength(layer))) * Float32Array.BYTES_PER_ELEMENT;
  const buffers = [new SharedArrayBuffer(byteCount), new SharedArrayBuffer(byteCount)];
  const getLayerView = (layer: number) => new Float32Array(buffers[layer % 2]!, 0, table.getLayerLength(layer));
  for (const layer of unsolvedLayers) {
    const values = getLayerView(layer);
    const sharedLayers =
      layer + 1 < layers.length ? [values, await readLayer(table, layer + 1, getLayerView(layer + 1))] : [values];
    const tasks = Array.from({ length: Math.ceil(layers[layer]!.length / SECTIONS_PER_TASK) }, async (_, index) => {
      const sections = layers[layer]!.slice(index * SECTIONS_PER_TASK, (index + 1) * SECTIONS_PER_TASK);
      await pool.run({ rules: getRulesSpec(rules), layer, sections, layers: sharedLayers } satisfies SolveTask, {
        name: 'solveSections',
      });
      bar.increment(sections.length * table.getBlockLength(layer));
    });
    await Promise.all(tasks);
    await writeLayer(rules, layer, values);
  }
  bar.stop();
  table.attachLayer(0, await readLayer(table, 0));
  console.log(
    `Perfect play expects ${table
      .getBlock(0)
      .getValue(table.states.getUpperState({ card: {} }), 0)
      .toFixed(4)}.`,
  );
}

async function packTables(rules: Rules) {
  const table = new ExactTable(getStateSpace(rules));
  const layers = [...table.states.layers.keys()];
  const bar = startProgressBar(`Packing ${rules.title}`, sumValues(layers.map((layer) => table.getLayerLength(layer))));
  const sizes = await Promise.all(
    layers.map(async (layer) => {
      const task: PackTask = { rules: getRulesSpec(rules), layer };
      const byteCount = (await pool.run(task, { name: 'packLayerFile' })) as number;
      bar.increment(table.getLayerLength(layer));
      return byteCount;
    }),
  );
  bar.stop();
  console.log(`${sumValues(sizes)} bytes in all, ${sumValues(sizes.slice(0, 2))} for the first hint.`);
}

for (const rules of PRESOLVED_VARIANTS) await solveExactly(rules);
await rm('public/tables', { recursive: true, force: true });
await mkdir('public/tables', { recursive: true });
for (const rules of PRESOLVED_VARIANTS) await packTables(rules);
await pool.destroy();
