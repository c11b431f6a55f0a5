// AssemblyScript, compiled by scripts/build-kernel.ts.
// Memory starts with rows of sixteen floats. A program is a list of 16-bit row indices and operands.

function readWord(address: usize): usize {
  return load<u16>(address);
}

function readRowAddress(address: usize): usize {
  return readWord(address) << 6;
}

function storeRow(target: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(target, a);
  v128.store(target, b, 16);
  v128.store(target, c, 32);
  v128.store(target, d, 48);
}

/** Each step is a target and six sources. */
export function computeMeans(address: usize, end: usize): void {
  const faceCount = f32x4.splat(6);
  for (; address < end; address += 14) {
    const target = readRowAddress(address);
    const p = readRowAddress(address + 2);
    const q = readRowAddress(address + 4);
    const r = readRowAddress(address + 6);
    const s = readRowAddress(address + 8);
    const t = readRowAddress(address + 10);
    const u = readRowAddress(address + 12);
    for (let offset: usize = 0; offset < 64; offset += 16) {
      const low = f32x4.add(f32x4.add(v128.load(p + offset), v128.load(q + offset)), v128.load(r + offset));
      const high = f32x4.add(f32x4.add(v128.load(s + offset), v128.load(t + offset)), v128.load(u + offset));
      v128.store(target + offset, f32x4.div(f32x4.add(low, high), faceCount));
    }
  }
}

/** Each step is a target, a count and that many sources. The target keeps its own value if that is the highest. */
export function computeMaxima(address: usize, end: usize): void {
  while (address < end) {
    const target = readRowAddress(address);
    const stepEnd = address + 4 + readWord(address + 2) * 2;
    let a = v128.load(target);
    let b = v128.load(target, 16);
    let c = v128.load(target, 32);
    let d = v128.load(target, 48);
    for (address += 4; address < stepEnd; address += 2) {
      const source = readRowAddress(address);
      a = f32x4.pmax(v128.load(source), a);
      b = f32x4.pmax(v128.load(source, 16), b);
      c = f32x4.pmax(v128.load(source, 32), c);
      d = f32x4.pmax(v128.load(source, 48), d);
    }
    storeRow(target, a, b, c, d);
  }
}

/** Each step is a target, a count and that many pairs of a source and a number to add to it. Takes the highest. */
export function computeBestScores(address: usize, end: usize): void {
  const negativeInfinity = f32x4.splat(-Infinity);
  while (address < end) {
    const target = readRowAddress(address);
    const stepEnd = address + 4 + readWord(address + 2) * 4;
    let a = negativeInfinity;
    let b = negativeInfinity;
    let c = negativeInfinity;
    let d = negativeInfinity;
    for (address += 4; address < stepEnd; address += 4) {
      const source = readRowAddress(address);
      const points = f32x4.splat(<f32>(<i32>readWord(address + 2)));
      a = f32x4.pmax(f32x4.add(v128.load(source), points), a);
      b = f32x4.pmax(f32x4.add(v128.load(source, 16), points), b);
      c = f32x4.pmax(f32x4.add(v128.load(source, 32), points), c);
      d = f32x4.pmax(f32x4.add(v128.load(source, 48), points), d);
    }
    storeRow(target, a, b, c, d);
  }
}
