import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitAtDifferences } from './players.tsx';

test('a name is split where it first differs from each other name', () => {
  const names = ['Alexander', 'Alexandra', 'Alex', 'Bo'];
  expect(names.map((name) => splitAtDifferences(name, names))).toEqual([
    ['Alex', 'and', 'er'],
    ['Alex', 'and', 'ra'],
    ['Alex'],
    ['Bo'],
  ]);
});

test('distinct names stay distinct when each part is truncated to its first character', async () => {
  const anyName = fc.string({ unit: fc.constantFrom('a', 'b', '🎲', '🎯'), minLength: 1, maxLength: 7 });
  await fc.assert(
    fc.property(fc.uniqueArray(anyName, { minLength: 2, maxLength: 6 }), (names) => {
      const partLists = names.map((name) => splitAtDifferences(name, names));
      expect(partLists.map((parts) => parts.join(''))).toEqual(names);
      const truncatedNames = partLists.map((parts) => parts.map(([firstCharacter]) => firstCharacter).join(''));
      expect(new Set(truncatedNames).size).toBe(names.length);
    }),
    { numRuns: 1000 },
  );
});
