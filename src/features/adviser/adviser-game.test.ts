import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getPosition } from '../../engine/game/game-state.ts';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { replayActions } from '../../engine/game/replay.ts';
import { assertPosition } from '../../engine/rules/assert-position.ts';
import { getUpperSum } from '../../engine/rules/card.ts';
import { getRules } from '../../engine/rules/rules.ts';
import { resolveCopies } from '../../services/storage/merge.ts';
import { summarizeGame } from '../../engine/statistics/summary.ts';
import { anyGame, createSeats, createTestRecord, generateRandomGame } from '../../testing/games.ts';
import { fillUnknownPoints } from './adviser-game.ts';

const yahtzee = getRules('yahtzee');
const start = { card: { ones: 3 }, dice: [1, 2, 3, 4, 5], throwsLeft: 1 };
const parseStart = (overrides) => parseRecord(createTestRecord(yahtzee, [], { start, ...overrides }));

test('a game that starts from any position of another replays to the same sheet', async () => {
  await fc.assert(
    fc.property(anyGame(), fc.nat(), ({ rules, seed }, offset) => {
      const record = generateRandomGame(getRules(rules.id, rules.options), seed);
      const states = replayActions(record);
      const index = offset % record.log.length;
      const resumed = { ...record, start: getPosition(states[index]), log: record.log.slice(index) };
      expect(getPosition(replayActions(resumed)[0])).toEqual(resumed.start);
      const game = parseRecord(JSON.parse(JSON.stringify(resumed)));
      expect(game.state).toEqual(states.at(-1));
      expect(summarizeGame({ key: 'key', ...game }).isUnranked).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  { start: { ...start, card: { ones: 7 } } },
  { start: { ...start, card: { ones: null } } },
  { start: { ...start, card: { tower: 0 } } },
  { start: { ...start, throwsLeft: 3 } },
  { start: { ...start, dice: [1] } },
  { seats: createSeats(2) },
  { dice: 'real' },
  { target: 200 },
])('parseRecord rejects start with %j', (overrides) => {
  expect(() => parseStart(overrides)).toThrow(/start/);
});

test('copies merge only if their start is equal', () => {
  expect(resolveCopies([parseStart(), parseStart()])).toHaveLength(1);
  expect(resolveCopies([parseStart(), parseStart({ start: undefined })])).toHaveLength(2);
});

test('fillUnknownPoints preserves upperSum and the known points', () => {
  const position = { ...start, card: { ones: 2, fours: null, fives: null, 'full-house': null }, upperSum: 20 };
  const card = fillUnknownPoints(yahtzee, position);
  expect(card).toEqual({ ones: 2, fours: 8, fives: 10, 'full-house': 0 });
  expect(getUpperSum({ card })).toBe(20);
  assertPosition(yahtzee, { ...start, card });
});
