import { expect, test } from 'vitest';
import { replayToEnd } from '../../../engine/game/replay.ts';
import { getRules } from '../../../engine/index.ts';
import { createSeats, createTestRecord, createTurn } from '../../../testing/games.ts';
import { describeUndo } from './describe-events.ts';

const UNDO = { kind: 'undo', count: 1 };
const createEntry = (category, points) => ({ kind: 'enter', category, points, throws: 3 });
const entries = [createEntry('sixes', 18), createEntry('chance', 22)];

test.each([
  [undefined, 'virtual', createTurn('66612', 'sixes')],
  ['Took back 18 in Sixes.', 'virtual', [...createTurn('66612', 'sixes'), UNDO]],
  ['Took back 0 in Yatzy.', 'virtual', [...createTurn('66612', 'yatzy'), UNDO]],
  ['Took back 22 in Chance.', 'real', [...entries, UNDO]],
  ['Took back 18 in Sixes.', 'real', [...entries, UNDO, UNDO]],
  ['Took back the change of players.', 'real', [...entries, { kind: 'leave', player: 1 }, UNDO]],
])('describeUndo returns %j with %s dice', (expectedText, dice, log) => {
  const record = createTestRecord(getRules('yatzy'), log, { dice, seats: createSeats(3) });
  expect(describeUndo({ record, state: replayToEnd(record) })).toBe(expectedText);
});
