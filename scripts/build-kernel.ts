// Compiles the vector kernel into a module that holds its bytes, so that the engine loads with no bundler or fetch.
// The Vite and Vitest configurations import this script, so that a checkout never runs a stale kernel.
import { hash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';

const solverDirectory = new URL('../src/engine/solver/', import.meta.url);
const outputUrl = new URL('kernel.generated.ts', solverDirectory);
const source = await readFile(new URL('kernel.as.ts', solverDirectory), 'utf8');
const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], importMemory: true, noExportMemory: true };
const header = `// Built from kernel.as.ts by scripts/build-kernel.ts: ${hash('sha256', source + JSON.stringify(options))}\n`;

if (!(await readFile(outputUrl, 'utf8').catch(() => '')).startsWith(header)) {
  // Imported only here, because loading the compiler is slow.
  const { default: asc } = await import('assemblyscript/asc');
  const { error, stderr, binary } = await asc.compileString(source, options);
  // oxlint-disable-next-line typescript/no-base-to-string -- The compiler's stream has a toString that its types omit.
  if (error || !binary) throw new Error(`The kernel did not compile:\n${stderr.toString()}`);
  await writeFile(outputUrl, `${header}export default new Uint8Array([${binary.join()}]);\n`);
}
