// AssemblyScript, compiled by scripts/build-kernel.ts.
// Memory starts with rows of sixteen floats, four vectors each. A program is a list of 16-bit row indices and operands.

function readWord(address: usize): usize {
  return load<u16>(address);
}

function readRowAddress(address: usize): usize {
  return readWord(address) << 6;
}

function readOperand(address: usize): v128 {
  return f32x4.splat(<f32>(<i32>readWord(address)));
}

function storeRow(target: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(target, a);
  v128.store(target, b, 16);
  v128.store(target, c, 32);
  v128.store(target, d, 48);
}

/** Divides, because the rounding error of 1/6 would bias every value upwards. */
function computeMean(p: v128, q: v128, r: v128, s: v128, t: v128, u: v128): v128 {
  return f32x4.div(f32x4.add(f32x4.add(f32x4.add(p, q), r), f32x4.add(f32x4.add(s, t), u)), f32x4.splat(6));
}

/** Each step is a target and six sources. */
export function computeMeans(address: usize, end: usize): void {
  for (; address < end; address += 14) {
    const target = readRowAddress(address);
    const p = readRowAddress(address + 2);
    const q = readRowAddress(address + 4);
    const r = readRowAddress(address + 6);
    const s = readRowAddress(address + 8);
    const t = readRowAddress(address + 10);
    const u = readRowAddress(address + 12);
    storeRow(
      target,
      computeMean(load<v128>(p), load<v128>(q), load<v128>(r), load<v128>(s), load<v128>(t), load<v128>(u)),
      computeMean(
        load<v128>(p, 16),
        load<v128>(q, 16),
        load<v128>(r, 16),
        load<v128>(s, 16),
        load<v128>(t, 16),
        load<v128>(u, 16),
      ),
      computeMean(
        load<v128>(p, 32),
        load<v128>(q, 32),
        load<v128>(r, 32),
        load<v128>(s, 32),
        load<v128>(t, 32),
        load<v128>(u, 32),
      ),
      computeMean(
        load<v128>(p, 48),
        load<v128>(q, 48),
        load<v128>(r, 48),
        load<v128>(s, 48),
        load<v128>(t, 48),
        load<v128>(u, 48),
      ),
    );
  }
}

/** Each step is a target, a count of at least 1 and that many sources. */
export function computeMaxima(address: usize, end: usize): void {
  while (address < end) {
    const target = readRowAddress(address);
    const stepEnd = address + 4 + readWord(address + 2) * 2;
    let source = readRowAddress(address + 4);
    let a = v128.load(source);
    let b = v128.load(source, 16);
    let c = v128.load(source, 32);
    let d = v128.load(source, 48);
    for (address += 6; address < stepEnd; address += 2) {
      source = readRowAddress(address);
      a = f32x4.pmax(v128.load(source), a);
      b = f32x4.pmax(v128.load(source, 16), b);
      c = f32x4.pmax(v128.load(source, 32), c);
      d = f32x4.pmax(v128.load(source, 48), d);
    }
    storeRow(target, a, b, c, d);
  }
}

/** Each step is a target, a source and a number to add to it. */
export function computeSums(address: usize, end: usize): void {
  for (; address < end; address += 6) {
    const source = readRowAddress(address + 2);
    const addend = readOperand(address + 4);
    storeRow(
      readRowAddress(address),
      f32x4.add(v128.load(source), addend),
      f32x4.add(v128.load(source, 16), addend),
      f32x4.add(v128.load(source, 32), addend),
      f32x4.add(v128.load(source, 48), addend),
    );
  }
}

/**
 * Like `computeMaxima`, with a weight in place of each target. Sets row 0 to the weighted mean of the maxima. It sums
 * their differences from row 0, which must hold an estimate, because a long sum of whole values would lose precision.
 */
export function computeMeanOfMaxima(address: usize, end: usize): void {
  let totalWeight = f32x4.splat(0);
  let p = totalWeight;
  let q = totalWeight;
  let r = totalWeight;
  let s = totalWeight;
  while (address < end) {
    const weight = readOperand(address);
    const stepEnd = address + 4 + readWord(address + 2) * 2;
    let source = readRowAddress(address + 4);
    let a = v128.load(source);
    let b = v128.load(source, 16);
    let c = v128.load(source, 32);
    let d = v128.load(source, 48);
    for (address += 6; address < stepEnd; address += 2) {
      source = readRowAddress(address);
      a = f32x4.pmax(v128.load(source), a);
      b = f32x4.pmax(v128.load(source, 16), b);
      c = f32x4.pmax(v128.load(source, 32), c);
      d = f32x4.pmax(v128.load(source, 48), d);
    }
    totalWeight = f32x4.add(totalWeight, weight);
    p = f32x4.add(p, f32x4.mul(f32x4.sub(a, v128.load(0)), weight));
    q = f32x4.add(q, f32x4.mul(f32x4.sub(b, v128.load(16)), weight));
    r = f32x4.add(r, f32x4.mul(f32x4.sub(c, v128.load(32)), weight));
    s = f32x4.add(s, f32x4.mul(f32x4.sub(d, v128.load(48)), weight));
  }
  storeRow(
    0,
    f32x4.add(v128.load(0), f32x4.div(p, totalWeight)),
    f32x4.add(v128.load(16), f32x4.div(q, totalWeight)),
    f32x4.add(v128.load(32), f32x4.div(r, totalWeight)),
    f32x4.add(v128.load(48), f32x4.div(s, totalWeight)),
  );
}

/** Each step is the index of a cell, which is copied to the next cell from the address `target` on. */
export function gatherCells(address: usize, end: usize, target: usize): void {
  for (; address < end; address += 2, target += 4) store<f32>(target, load<f32>(readWord(address) << 2));
}
