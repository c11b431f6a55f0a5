import * as fc from 'fast-check';

const INSERTIONS = [...Array.from('0169-.,:&=%"[]{} '), 'null', '1e999', '__proto__', 'constructor', '🎲', ''];

/** An arbitrary of `text` truncated, or with a few characters replaced. */
export const anyEditOf = (text: string) =>
  fc.oneof(
    fc.nat(text.length).map((length) => text.slice(0, length)),
    fc
      .tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), fc.constantFrom(...INSERTIONS))
      .map(([offset, deleteCount, insertion]) => text.slice(0, offset) + insertion + text.slice(offset + deleteCount)),
  );
