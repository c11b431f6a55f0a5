// Compiles the vector kernel into a module that holds its bytes, so that the engine loads with no bundler or fetch.
import { readFile, writeFile } from 'node:fs/promises';
import asc from 'assemblyscript/asc';

const solverDirectory = new URL('../src/engine/solver/', import.meta.url);
const source = await readFile(new URL('kernel.as.ts', solverDirectory), 'utf8');
const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], importMemory: true, noExportMemory: true };
const { error, stderr, binary } = await asc.compileString(source, options);
// oxlint-disable-next-line typescript/no-base-to-string -- The compiler's stream has a toString that its types omit.
if (error || !binary) throw new Error(`The kernel did not compile:\n${stderr.toString()}`);

await writeFile(
  new URL('kernel.generated.ts', solverDirectory),
  `// Built from kernel.as.ts by scripts/build-kernel.ts.\nexport default new Uint8Array([${binary.join()}]);\n`,
);
