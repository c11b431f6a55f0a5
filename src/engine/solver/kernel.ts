import bytes from './kernel.generated.ts';

/** The number of states that the kernel evaluates in parallel. */
export const LANE_COUNT = 16;

const PAGE_COUNT = 3;
const PAGE_BYTES = 65_536;

type Operation = 'computeMeans' | 'computeMaxima' | 'computeBestScores';

/** The vector kernel with its memory. See kernel.as.ts for the program format of each operation. */
export class Kernel {
  /** Lane `l` of row `r` is at `r * LANE_COUNT + l`. */
  readonly cells: Float32Array;
  private readonly words: Uint16Array;
  private readonly operations: Record<Operation, (start: number, end: number) => void>;
  private readonly starts: Record<Operation, number> = { computeMeans: 0, computeMaxima: 0, computeBestScores: 0 };
  private readonly ends: Record<Operation, number> = { computeMeans: 0, computeMaxima: 0, computeBestScores: 0 };

  /** These two programs are fixed. The scoring program is last in memory, so that it can be replaced. */
  constructor(rowCount: number, meanProgram: readonly number[], maximumProgram: readonly number[]) {
    const memory = new WebAssembly.Memory({ initial: PAGE_COUNT, maximum: PAGE_COUNT });
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } });
    this.operations = instance.exports as Kernel['operations'];
    this.cells = new Float32Array(memory.buffer, 0, rowCount * LANE_COUNT);
    this.words = new Uint16Array(memory.buffer, 0, (PAGE_COUNT * PAGE_BYTES) / 2);
    this.writeProgram('computeMeans', this.cells.byteLength, meanProgram);
    this.writeProgram('computeMaxima', this.ends.computeMeans, maximumProgram);
  }

  setScoringProgram(program: ArrayLike<number>) {
    this.writeProgram('computeBestScores', this.ends.computeMaxima, program);
  }

  runOperation(operation: Operation) {
    this.operations[operation](this.starts[operation], this.ends[operation]);
  }

  private writeProgram(operation: Operation, start: number, program: ArrayLike<number>) {
    this.words.set(program, start / 2);
    this.starts[operation] = start;
    this.ends[operation] = start + program.length * 2;
  }
}
