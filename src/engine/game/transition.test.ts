import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyGame,
  toDice,
  createSeats,
  generateRandomGame,
  createTestRecord,
  createScore,
  createThrow,
  createTurn,
} from '../../testing/games.ts';
import { computeTotals } from '../rules/card.ts';
import { sumValues } from '../rules/dice.ts';
import { listVariants, getRules } from '../rules/rules.ts';
import { computeFinalScores, isGameOver, getPosition, findWinners } from './game-state.ts';
import { getActions } from './log.ts';
import { createUndo, findCorrectionError, replayToEnd, replayActions } from './replay.ts';
import { applyAction } from './transition.ts';

const yahtzee = getRules('yahtzee');
const maxi = getRules('maxi');
const replayGame = (rules, actions, playerCount = 1) =>
  replayToEnd(createTestRecord(rules, actions, { seats: createSeats(playerCount) }));
const createCorrection = (index, entry) => ({ kind: 'correct', changes: [{ index, entry }] });
function getActionsAfterUndo(record) {
  const undo = createUndo(record);
  return undo && getActions([...record.log, undo]);
}
const createEntry = (category, points, overrides) => ({ kind: 'enter', category, points, ...overrides });

test.each([
  [[], createScore('ones'), { code: 'DICE_NOT_THROWN' }],
  [[], createThrow('12345', [0]), { code: 'HELD_INDEX_OUT_OF_RANGE', dieIndex: 0, diceCount: 0 }],
  [[], createThrow('1234'), { code: 'INVALID_ROLL', diceCount: 5 }],
  [[], createThrow('12347'), { code: 'INVALID_ROLL', diceCount: 5 }],
  [[createThrow('12345')], createThrow('22345', [0]), { code: 'HELD_FACE_CHANGED', dieIndex: 0 }],
  [[createThrow('12345')], createThrow('12345', [0, 1, 2, 3, 4]), { code: 'ALL_DICE_HELD' }],
  [
    [createThrow('12345')],
    createScore('tower'),
    { code: 'CATEGORY_NOT_IN_RULES', category: 'tower', ruleSetId: 'yahtzee' },
  ],
  [Array(3).fill(createThrow('12345')), createThrow('12345'), { code: 'NO_THROWS_LEFT' }],
  [
    [...createTurn('12345', 'ones'), createThrow('12345')],
    createScore('ones'),
    { code: 'CATEGORY_FILLED', category: 'ones' },
  ],
  [
    [...createTurn('11111', 'yahtzee'), createThrow('22222')],
    createScore('chance'),
    { code: 'JOKER_CATEGORY_FORCED', legalCategories: ['twos'] },
  ],
  [generateRandomGame(yahtzee, 1).log, createThrow('12345'), { code: 'GAME_OVER' }],
  [[], createEntry('twos', 3), { code: 'POINTS_NOT_POSSIBLE', category: 'twos', points: 3, isJoker: false }],
  [
    [],
    createEntry('twos', 10, { joker: true }),
    { code: 'POINTS_NOT_POSSIBLE', category: 'twos', points: 10, isJoker: true },
  ],
  [
    [],
    createEntry('twos', 4, { dice: toDice('22211') }),
    { code: 'POINTS_MISMATCH', category: 'twos', points: 4, expectedPoints: 6 },
  ],
  [[], createEntry('twos', 0, { throws: 0 }), { code: 'TOO_FEW_THROWS' }],
])('an illegal action returns an error code (%#)', (actions, action, error) => {
  expect(applyAction(replayGame(yahtzee, actions), action)).toEqual({ error });
});

test.each([
  [createEntry('twos', 4, { throws: 4 }), { code: 'TOO_MANY_THROWS', throwCount: 4, throwsLeft: 3 }],
  [createEntry('twos', 4, { throws: 0 }), { code: 'TOO_FEW_THROWS' }],
  [createEntry('twos', 0, { throws: 0 }), undefined],
])('with saved throws, the entry %j has the error %j', (entry, error) => {
  expect(applyAction(replayGame(maxi, []), entry).error).toEqual(error);
});

test('a start position with dice and saved throws has one throw, and keeps its throws left', () => {
  const start = { card: { ones: 0 }, extraBonus: 0, dice: toDice('123456'), throwsLeft: 5 };
  const state = replayToEnd(createTestRecord(maxi, [], { start }));
  expect(state.throws).toHaveLength(1);
  expect(getPosition(state)).toEqual(start);
});

describe('events', () => {
  const getEvents = (rules, actions, playerCount) =>
    applyAction(replayGame(rules, actions.slice(0, -1), playerCount), actions.at(-1)).events;

  test('report a throw, a score and the next turn', () => {
    expect(getEvents(yahtzee, [createThrow('12345'), createThrow('16666', [0])])).toEqual([
      { kind: 'dice-thrown', player: 0, dice: toDice('16666'), held: [0], throwsLeft: 1 },
    ]);
    expect(getEvents(yahtzee, createTurn('12345', 'twos'), 2)).toEqual([
      { kind: 'category-scored', player: 0, round: 1, category: 'twos', points: 2, extra: 0 },
      { kind: 'turn-started', player: 1, round: 1 },
    ]);
  });

  test.each([
    [50, 100],
    [0, 0],
  ])('report a joker with %i in Yahtzee and its extra of %i', (points, extra) => {
    const actions = [createEntry('yahtzee', points), ...createTurn('22222', 'twos')];
    expect(getEvents(yahtzee, actions.slice(0, -1))[1]).toEqual({ kind: 'joker', player: 0, extra });
    expect(getEvents(yahtzee, actions)[0]).toMatchObject({ points: 10, extra });
  });

  test('report the bonus once, unless it is hidden', () => {
    const actions = [
      createEntry('sixes', 30),
      createEntry('fives', 25),
      createEntry('fours', 20),
      createEntry('threes', 15),
    ];
    const getBonusEvents = (rules) =>
      actions.map((_, index) =>
        getEvents(rules, actions.slice(0, index + 1)).filter(({ kind }) => kind === 'bonus-earned'),
      );
    expect(getBonusEvents(yahtzee)).toEqual([[], [], [{ kind: 'bonus-earned', player: 0, points: 35 }], []]);
    expect(getBonusEvents(maxi)).toEqual([[], [], [], []]);
  });

  test('end with the winners', () => {
    expect(getEvents(yahtzee, generateRandomGame(yahtzee, 1).log).at(-1)).toEqual({ kind: 'game-over', winners: [0] });
  });
});

describe('Maxi', () => {
  test('saves each player’s unspent throws', () => {
    const state = replayGame(
      maxi,
      [...createTurn('123456', 'full-straight'), createScore('ones'), createScore('tower')],
      2,
    );
    expect([0, 1].map((player) => getPosition(state, player).throwsLeft)).toEqual([8, 6]);
    expect(state.sheets[0].card).toEqual({ 'full-straight': 21, tower: 0 });
  });

  test('saves none in the Finnish edition, which has no unthrown turns', () => {
    const state = replayGame(getRules('maxi', { edition: 'finnish' }), createTurn('123456', 'full-straight'));
    expect(getPosition(state).throwsLeft).toBe(3);
    expect(applyAction(state, createScore('ones')).error).toEqual({ code: 'DICE_NOT_THROWN' });
  });
});

test('equal totals share the win', () => {
  const actions = yahtzee.categories.flatMap(({ id }) =>
    ['12346', '12246', '12346'].flatMap((faces) => createTurn(faces, id)),
  );
  expect(findWinners(replayGame(yahtzee, actions, 3))).toEqual([0, 2]);
});

test.each(listVariants())('random games of $title end with consistent totals', async (rules) => {
  const property = fc.property(anyGame([rules]), (record) => {
    const states = replayActions(record);
    const finalState = states.at(-1);
    const jokerCounts = record.seats.map(() => 0);
    for (const [index, { kind }] of record.log.entries()) {
      const { dice, sheets, player } = states[index];
      if (kind === 'score' && rules.joker && sheets[player].card.yahtzee && new Set(dice).size === 1)
        jokerCounts[player]++;
    }
    expect(isGameOver(finalState)).toBe(true);
    expect(computeFinalScores(finalState)).toEqual(
      finalState.sheets.map(({ card }, player) => {
        const categoryPoints = rules.categories.map(({ id }) => card[id]);
        const bonus = sumValues(categoryPoints.slice(0, 6)) >= rules.bonus?.threshold ? rules.bonus.points : 0;
        return sumValues(categoryPoints) + bonus + 100 * jokerCounts[player];
      }),
    );
    expect(replayToEnd(JSON.parse(JSON.stringify(record)))).toEqual(finalState);
  });
  await fc.assert(property, { numRuns: 25 });
});

describe('undo', () => {
  test('is the exact inverse of scoring, and ends with the next throw', async () => {
    const property = fc.property(anyGame(), fc.nat(), (record, indexSample) => {
      const index = indexSample % record.log.length;
      const actions = getActionsAfterUndo({ ...record, log: record.log.slice(0, index + 1) });
      const expected = record.log[index].kind === 'score' ? replayActions(record)[index] : undefined;
      expect(actions && replayToEnd({ ...record, log: actions })).toEqual(expected);
    });
    await fc.assert(property);
  });

  test('reverts the upper bonus and a joker’s extra', () => {
    const actions = [
      ...createTurn('66666', 'sixes'),
      ...createTurn('11111', 'yahtzee'),
      ...createTurn('55551', 'fives'),
      ...createTurn('44444', 'fours'),
    ];
    expect(computeTotals(yahtzee, replayGame(yahtzee, actions).sheets[0])).toMatchObject({ bonus: 35, extra: 100 });
    expect(
      computeTotals(yahtzee, replayGame(yahtzee, getActionsAfterUndo(createTestRecord(yahtzee, actions))).sheets[0])
        .total,
    ).toBe(100);
  });

  test('also reverts a later bot turn', () => {
    const seats = [{ name: 'Ada' }, { name: 'Bot', bot: 'easy' }];
    const record = createTestRecord(yahtzee, [...createTurn('12345', 'ones'), ...createTurn('22345', 'twos')], {
      seats,
    });
    expect(getActionsAfterUndo(record)).toEqual([createThrow('12345')]);
  });
});

describe('real dice', () => {
  test('earn a joker’s extra from the dice or from the mark', () => {
    const actions = [
      createEntry('yahtzee', 50),
      createEntry('twos', 10, { dice: toDice('22222') }),
      createEntry('large-straight', 40, { joker: true }),
    ];
    expect(replayGame(yahtzee, actions).sheets[0].extraBonus).toBe(200);
  });

  test('count Maxi’s saved throws', () => {
    const actions = [createEntry('ones', 0, { throws: 0 }), createEntry('twos', 8, { throws: 4 })];
    expect(getPosition(replayGame(maxi, actions)).throwsLeft).toBe(5);
  });

  test('can be corrected', () => {
    const record = createTestRecord(yahtzee, [createEntry('ones', 2), createEntry('twos', 4)]);
    const correction = createCorrection(0, createEntry('fives', 15));
    const log = [...record.log, correction];
    expect(findCorrectionError(record, correction)).toBeUndefined();
    expect(getActions(log)).toEqual([createEntry('fives', 15), createEntry('twos', 4)]);
    expect(getActionsAfterUndo({ ...record, log })).toEqual(record.log);
  });

  test.each([
    [
      yahtzee,
      [createEntry('ones', 2), createEntry('twos', 4)],
      createEntry('twos', 2),
      4,
      { code: 'CATEGORY_FILLED', category: 'twos' },
    ],
    [
      yahtzee,
      [createEntry('yahtzee', 50), createEntry('twos', 10, { joker: true })],
      createEntry('yahtzee', 0),
      10,
      { code: 'POINTS_NOT_POSSIBLE', category: 'twos', points: 10, isJoker: true },
    ],
    [
      maxi,
      [createEntry('ones', 2, { throws: 1 }), createEntry('twos', 4, { throws: 5 })],
      createEntry('ones', 2),
      4,
      { code: 'TOO_MANY_THROWS', throwCount: 5, throwsLeft: 3 },
    ],
  ])('reject a correction that conflicts with a later entry (%#)', (rules, actions, correction, points, error) => {
    expect(findCorrectionError(createTestRecord(rules, actions), createCorrection(0, correction))).toEqual({
      code: 'CORRECTION_CONFLICT',
      player: 0,
      seat: { name: '', number: 1 },
      round: 2,
      category: 'twos',
      points,
      error,
    });
  });
});
