import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, createSeats, createTestRecord, createScore, createThrow } from '../../testing/games.ts';
import { CodedError } from '../rules/errors.ts';
import { getRules } from '../rules/rules.ts';
import { parseRecord } from './parse-record.ts';

test('a saved game reads back unchanged', async () => {
  await fc.assert(
    fc.property(anyGame(), (record) => {
      expect(parseRecord(JSON.parse(JSON.stringify(record))).record).toEqual(record);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [{ version: 3 }, 'newer version'],
  [{ seed: -1 }, 'damaged at seed'],
  [{ seats: [] }, 'damaged at seats'],
  [{ seats: createSeats(7) }, 'damaged at seats'],
  [{ seats: [{ name: 'x'.repeat(101) }] }, 'at most 100 characters'],
  [{ rules: { id: 'yatzy', options: { joker: 'free' } } }, 'no option “joker”'],
  [
    { log: [createThrow('12345'), createScore('ones'), createScore('twos')] },
    'index 2 is illegal: {"code":"DICE_NOT_THROWN"}',
  ],
  [{ log: [{ kind: 'enter', category: 'ones', points: 5 }] }, 'mixes real and virtual'],
  [{ log: [{ kind: 'undo', count: 1 }] }, 'undoes 1 edits where there are only 0'],
  [
    {
      dice: 'real',
      log: [{ kind: 'correct', changes: [{ index: 0, entry: { kind: 'enter', category: 'ones', points: 1 } }] }],
    },
    'no entry',
  ],
  [{ futureField: 1 }, 'damaged at futureField'],
  [{ held: [0] }, 'record.held has an index out of range'],
])('rejects a record with %j', (change, message) => {
  const parseChangedRecord = () => parseRecord(createTestRecord(getRules('yahtzee'), [], change));
  expect(parseChangedRecord).toThrow(message);
  expect(parseChangedRecord).toThrow(CodedError);
});
