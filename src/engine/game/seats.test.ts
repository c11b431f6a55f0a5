/* oxlint-disable vitest/no-conditional-expect -- The generated step selects the invariant that applies. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSeats, createTestRecord, createThrow, createTurn } from '../../testing/games.ts';
import { getOpenCategories } from '../rules/card.ts';
import { getRules } from '../rules/rules.ts';
import { createThrowAction } from './actions.ts';
import { findWinners, isGameOver } from './game-state.ts';
import type { LogEntry } from './log.ts';
import { parseRecord } from './parse-record.ts';
import { generateFaces } from './random.ts';
import { createUndo, replayToEnd } from './replay.ts';
import { applySeatChange, type SeatChange } from './seats.ts';

const rules = getRules('kata');
const createGame = (log: LogEntry[], overrides = {}) =>
  createTestRecord(rules, log, { seats: createSeats(2), ...overrides });
const JOIN: SeatChange = { kind: 'join', seat: { name: 'Cy' } };

test('random joining and leaving keeps the turn order, the dice and the log consistent', async () => {
  const anyPlayer = fc.nat(6);
  const anyChange = fc.oneof(
    fc.constant(JOIN),
    anyPlayer.map((player): SeatChange => ({ kind: 'leave', player })),
    anyPlayer.map((player): SeatChange => ({ kind: 'rejoin', player })),
    anyPlayer.map((player): SeatChange => ({ kind: 'rename', player, name: 'Di' })),
    fc.constant('reverse' as const),
  );
  const anySchedule = fc.array(fc.tuple(fc.nat(60), anyChange), { minLength: 3, maxLength: 14 });
  await fc.assert(
    fc.property(fc.nat(), anySchedule, (seed, schedule) => {
      const record = createGame([], { seed });
      let state = replayToEnd(record);
      for (let stepIndex = 0; !isGameOver(state); stepIndex++) {
        const { player, round, order, sheets, throws } = state;
        const countFilled = (index: number) => Object.keys(sheets[index].card).length;
        expect(round).toBe(countFilled(player) + 1);
        if (throws.length > 0) {
          expect(state.dice).toEqual(generateFaces({ seed, player, round, throwNumber: 1 }, 5));
          record.log.push({ kind: 'score', category: getOpenCategories(rules, sheets[player].card)[0].id });
        } else {
          expect(player).toBe(order.toSorted((a, b) => countFilled(a) - countFilled(b))[0]);
          record.log.push(createThrowAction(state, seed, []));
        }
        state = replayToEnd(record);

        for (const [, sample] of schedule.filter(([index]) => index === stepIndex)) {
          const change: SeatChange =
            sample === 'reverse' ? { kind: 'reorder', order: state.order.toReversed() } : sample;
          const log = [...record.log, change];
          if (!applySeatChange(state, change)) {
            expect(() => parseRecord({ ...record, log })).toThrow('ILLEGAL_SEAT_CHANGE');
            continue;
          }
          expect(replayToEnd({ ...record, log: [...log, createUndo({ ...record, log })!] })).toEqual(state);
          record.log = log;
          const previous = state;
          state = replayToEnd(record);
          expect(state.sheets.slice(0, previous.sheets.length)).toEqual(previous.sheets);
          if (previous.throws.length > 0 && !state.seats[previous.player].hasLeft)
            expect([state.player, state.dice]).toEqual([previous.player, previous.dice]);
        }
      }
      expect(state.seats.length).toBeLessThanOrEqual(6);
      expect(findWinners(state).length).toBeGreaterThan(0);
      for (const winner of findWinners(state)) expect(state.seats[winner].hasLeft).toBeUndefined();
      for (const player of state.order) expect(getOpenCategories(rules, state.sheets[player].card)).toEqual([]);
      expect(parseRecord(JSON.parse(JSON.stringify(record))).state).toEqual(state);
    }),
    { seed: 14, numRuns: 30 },
  );
});

test('a latecomer plays consecutive turns until level with the others', () => {
  const log = [...['ones', 'ones', 'twos', 'twos'].flatMap((category) => createTurn('12345', category)), JOIN];
  expect(replayToEnd(createGame(log))).toMatchObject({ player: 2, round: 1 });
  log.push(...createTurn('12345', 'ones'));
  expect(replayToEnd(createGame(log))).toMatchObject({ player: 2, round: 2 });
  log.push(...createTurn('12345', 'twos'));
  expect(replayToEnd(createGame(log))).toMatchObject({ player: 0, round: 3 });
});

test('a player who rejoins keeps their card and catches up', () => {
  const log = [...createTurn('12345', 'ones'), { kind: 'leave', player: 0 }];
  log.push(...['ones', 'twos', 'threes'].flatMap((category) => createTurn('12345', category)), {
    kind: 'rejoin',
    player: 0,
  });
  const state = replayToEnd(createGame(log));
  expect(state).toMatchObject({ player: 0, round: 2, order: [1, 0], sheets: [{ card: { ones: 1 } }, {}] });
  expect(state.seats[0].hasLeft).toBeUndefined();
});

test('leaving discards the turn in progress', () => {
  const state = replayToEnd(createGame([createThrow('12345'), { kind: 'leave', player: 0 }]));
  expect(state).toMatchObject({ player: 1, order: [1], dice: [] });
});

test.each([
  ['the last active player leaving', [0, 1].map((player) => ({ kind: 'leave', player })), {}, 'ILLEGAL_SEAT_CHANGE'],
  ['an active player rejoining', [{ kind: 'rejoin', player: 0 }], {}, 'ILLEGAL_SEAT_CHANGE'],
  ['a seventh seat', [JOIN], { seats: createSeats(6) }, 'ILLEGAL_SEAT_CHANGE'],
  ['an order with a duplicate', [{ kind: 'reorder', order: [0, 0] }], {}, 'ILLEGAL_SEAT_CHANGE'],
  ['a join in a challenge', [JOIN], { target: 100 }, 'join entry'],
  ['a bot joining real dice', [{ kind: 'join', seat: { name: 'Bot', bot: 'easy' } }], { dice: 'real' }, 'has a bot'],
])('parseRecord rejects %s', (_, log, overrides, message) => {
  expect(() => parseRecord(createGame(log, overrides))).toThrow(message);
});
