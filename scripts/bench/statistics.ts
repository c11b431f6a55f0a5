export const computeQuantile = (values: readonly number[], probability: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(probability * values.length))]!;

export const computeMedian = (values: readonly number[]) => computeQuantile(values, 0.5);

export async function measureMs(runOperation: () => Promise<unknown>) {
  const startMs = performance.now();
  await runOperation();
  return performance.now() - startMs;
}

/** Prints `value`, and whether it is at most `target`. */
export function printResult(label: string, value: number, unit: string, target?: number) {
  const targetStatus = target === undefined ? '' : `(${value <= target ? 'within' : 'MISSES'} ${target})`;
  console.log(`${label.padEnd(62)} ${Number(value.toPrecision(3))} ${unit} ${targetStatus}`);
}
