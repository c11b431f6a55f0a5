import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { getCoach, readTable } from '../../testing/coaches.ts';
import { createEndgameCard, generateRandomGame, toDice } from '../../testing/games.ts';
import { createGameState, getPosition, isGameOver } from '../game/game-state.ts';
import { replayActions } from '../game/replay.ts';
import { computeTotals, type Card } from '../rules/card.ts';
import type { CategoryId } from '../rules/categories.ts';
import { FACES, sortDice, sumValues, type Dice } from '../rules/dice.ts';
import { getMoveKey } from '../rules/position.ts';
import { getCategory, getRules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { createCoach } from '../coach/coach.ts';
import { getGoal, type Goal } from '../coach/goal.ts';
import { findMove, isRankedByWin, judgeMove, getTopMoves } from '../coach/move-cost.ts';

const rules = getRules('yatzy');
const maxi = getRules('maxi');
const coach = await getCoach(rules);

// 237 points, with Chance open.
const card: Card = {
  ones: 3,
  twos: 6,
  threes: 9,
  fours: 12,
  fives: 15,
  sixes: 18,
  'one-pair': 12,
  'two-pairs': 22,
  'three-of-a-kind': 18,
  'four-of-a-kind': 24,
  'small-straight': 0,
  'large-straight': 20,
  'full-house': 28,
  yatzy: 0,
};
const finishedOn262 = { card: { ...card, chance: 25 } };
const position = { card, dice: toDice('44556'), throwsLeft: 1 };
const scoreChance = { kind: 'score', category: 'chance' } as const;

describe('237 against 262', () => {
  test('a hold that wins once and ties once in six ranks above the highest expected score', async () => {
    const ranking = await coach.rankByWinProbability(position, { opponents: [finishedOn262] });
    const { move, winProbability } = ranking.moves[0]!;
    expect(getMoveKey(move)).toBe('hold 4556');
    expect(winProbability).toBeCloseTo(0.25, 6);
    expect(findMove(ranking.moves, scoreChance)).toMatchObject({ expected: 261, winProbability: 0 });
    expect(judgeMove(rules, ranking, move)).toEqual({ basis: 'win', pointCost: 0.5, winCost: 0, isMistake: false });
    expect(judgeMove(rules, ranking, scoreChance)).toMatchObject({ pointCost: 0, isMistake: true });
  });

  test('a gamble is explained against the highest expected score, not against an equal gamble', async () => {
    const ranking = await coach.rankByWinProbability(position, { targetScore: 263 });
    expect(getTopMoves(rules, ranking).map(getMoveKey)).toEqual(['hold 4556', 'score chance']);
  });

  test.each([
    { winProbability: 4.9e-6, expected: 110, judgement: { basis: 'points', pointCost: 19, isMistake: true } },
    { winProbability: 4.9e-6, expected: 135, judgement: { basis: 'win', isMistake: false } },
    { winProbability: 3.4e-5, expected: 110, judgement: { basis: 'win', isMistake: false } },
  ])('at negligible odds, only a move that is worse by both measures is a mistake: %o', ({ judgement, ...played }) => {
    const moves = [
      { move: { kind: 'hold', dice: [] }, winProbability: 3.4e-5, expected: 129 },
      { move: scoreChance, ...played },
      { move: { kind: 'hold', dice: [4] }, winProbability: 0, expected: 140 },
    ];
    expect(judgeMove(rules, { method: 'solved', moves }, scoreChance)).toMatchObject(judgement);
  });

  test('a tie is shared among all tied players', async () => {
    const { moves } = await coach.rankByWinProbability(position, { opponents: Array(5).fill(finishedOn262) });
    expect(findMove(moves, { kind: 'hold', dice: toDice('4556') })!.winProbability).toBeCloseTo(1 / 6 + 1 / 36, 6);
  });

  test.each([0, 242, 268, 1e9])('targetScore %i does not depend on the move, so points decide', async (targetScore) => {
    const ranking = await coach.rankByWinProbability(position, { targetScore });
    expect(isRankedByWin(ranking)).toBe(false);
    expect(ranking.moves).toMatchObject(await coach.rank(position));
    expect(judgeMove(rules, ranking, { kind: 'hold', dice: [] }).isMistake).toBe(true);
  });
});

/** Searches a turn over die indices and single dice, without the solver. Returns the value of holding some dice. */
function createTurnSearch(getValue: (dice: Dice) => number) {
  const cache = new Map<string, number>();
  const evaluateHold = (held: Dice, throwsLeft: number): number => {
    const key = `${sortDice(held).join('')} ${throwsLeft}`;
    if (!cache.has(key)) {
      const value =
        held.length === 5
          ? evaluateRoll(held, throwsLeft - 1)
          : sumValues(FACES.map((face) => evaluateHold([...held, face], throwsLeft))) / 6;
      cache.set(key, value);
    }
    return cache.get(key)!;
  };
  const evaluateRoll = (dice: Dice, throwsLeft: number) =>
    Math.max(
      getValue(dice),
      ...Array.from({ length: throwsLeft > 0 ? 31 : 0 }, (_, mask) =>
        evaluateHold(
          dice.filter((_, index) => mask & (1 << index)),
          throwsLeft,
        ),
      ),
    );
  return evaluateHold;
}

test.each<[CategoryId, CategoryId, number, string]>([
  ['chance', 'chance', 22, '12466'],
  ['sixes', 'two-pairs', 25, '23566'],
  ['full-house', 'fours', 9, '22335'],
  ['one-pair', 'large-straight', 14, '13345'],
])(
  'a last-round duel of %s against %s matches a brute-force search',
  async (ownId, opponentId, chance, faces) => {
    const ownCard = { ...card, chance: 20, [ownId]: undefined };
    const opponentCard = { ...card, chance, [opponentId]: undefined };
    const getFinalScore = (startCard: Card, id: CategoryId, dice: Dice) =>
      computeTotals(rules, { card: { ...startCard, [id]: scoreCategory(getCategory(rules, id)!, dice) } }).total;
    const searchReply = (targetScore: number) =>
      createTurnSearch((dice) => Number(getFinalScore(opponentCard, opponentId, dice) >= targetScore))([], 3);
    const shares = new Map<number, number>();
    const getShare = (dice: Dice) => {
      const score = getFinalScore(ownCard, ownId, dice);
      if (!shares.has(score)) shares.set(score, 1 - (searchReply(score) + searchReply(score + 1)) / 2);
      return shares.get(score)!;
    };
    const evaluateHold = createTurnSearch(getShare);

    const dice = toDice(faces);
    const ranking = await coach.rankByWinProbability(
      { card: ownCard, dice, throwsLeft: 2 },
      { opponents: [{ card: opponentCard }] },
    );
    expect(isRankedByWin(ranking)).toBe(true);
    for (const { move, winProbability } of ranking.moves)
      expect(winProbability, getMoveKey(move)).toBeCloseTo(
        move.kind === 'hold' ? evaluateHold(move.dice, 2) : getShare(dice),
        5,
      );
  },
  30_000,
);

test.each([
  ['yatzy', 8],
  ['yahtzee', 7],
  ['maxi', 3],
])(
  'in %s shares sum to 1, certainties hold, and at least the last %i rounds are solved',
  async (id, solvedRoundCount) => {
    const gameRules = getRules(id);
    const gameCoach = await getCoach(gameRules);
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 2, max: 4 }), async (seed, playerCount) => {
        const states = replayActions(generateRandomGame(gameRules, seed, playerCount));
        const result = await gameCoach.computeWinProbabilities(states.at(-1)!.sheets);
        expect(result.isCertain).not.toContain(false);
        for (const state of states.filter((candidate) => candidate.dice.length === 0 && !isGameOver(candidate))) {
          const { probabilities, isCertain } = await gameCoach.computeWinProbabilities(state.sheets);
          expect(sumValues(probabilities)).toBeCloseTo(1, 5);
          expect(probabilities.filter((_, player) => isCertain[player])).toEqual(
            result.probabilities.filter((_, player) => isCertain[player]),
          );
          const ranking = await gameCoach.rankByWinProbability(getPosition(state), getGoal({}, state, state.player)!);
          const isSolved = ranking.method === 'solved';
          expect(isSolved || gameRules.categories.length - state.round >= solvedRoundCount).toBe(true);
          const moves = isSolved ? ranking.moves.toSorted((a, b) => b.expected - a.expected) : ranking.moves;
          const pointRanking = await gameCoach.rank(getPosition(state));
          expect(moves.map(({ expected }) => expected)).toEqual(pointRanking.map(({ expected }) => expected));
        }
      }),
      { seed: 11, numRuns: 2 },
    );
  },
  60_000,
);

test.each([
  [242, true],
  [243, false],
  [267, false],
  [268, true],
])('with Chance open on 237, targetScore %i has isCertain %s', async (targetScore, isCertain) => {
  expect((await coach.computeWinProbabilities([{ card }], targetScore)).isCertain).toEqual([isCertain]);
});

test('a sure tie with a score to beat is half a win, and the best move', async () => {
  const kata = getRules('kata');
  const kataCard = { ...createEndgameCard(kata, ['chance']), ones: 5, 'small-straight': 30, yatzy: 50 };
  const tiePosition = { card: kataCard, dice: toDice('44566'), throwsLeft: 1 };
  const { moves } = await (await getCoach(kata)).rankByWinProbability(tiePosition, { scoreToBeat: 110 });
  expect(moves[0]).toEqual({ move: scoreChance, expected: 110, winProbability: 0.5 });
});

test('getGoal prefers opponents, and otherwise gives the score to beat', () => {
  expect(getGoal({}, createGameState(rules, 1), 0)).toBeUndefined();
  expect(getGoal({ target: 0 }, createGameState(rules, 1), 0)).toEqual({ scoreToBeat: 0 });
  expect(getGoal({ target: 9 }, createGameState(rules, 2), 0)).toEqual({
    opponents: [{ card: {}, extraBonus: 0, savedThrows: 0 }],
  });
});

test('getGoal omits a player who has left', () => {
  expect(getGoal({}, { ...createGameState(rules, 3), order: [0, 2] }, 0)).toMatchObject({ opponents: { length: 1 } });
});

test('a result is uncertain while a tie is reachable', async () => {
  // Chance scores at most 30.
  const { isCertain } = await coach.computeWinProbabilities([{ card }, { card: { ...card, chance: 30 } }]);
  expect(isCertain).toEqual([false, false]);
});

test('with saved throws, even Chance can score 0', async () => {
  const sheet = { card: createEndgameCard(maxi, ['chance']) };
  expect((await (await getCoach(maxi)).computeWinProbabilities([sheet], 1)).isCertain).toEqual([false]);
});

test('a solve yields, survives a failed yield, and is shared and reused', async () => {
  const filledCategories = maxi.categories.filter(({ id }) => !['fives', 'sixes', 'chance'].includes(id));
  const maxiCard = { ...Object.fromEntries(filledCategories.map(({ id }) => [id, 0])), threes: 18, fours: 24 };
  const maxiPosition = { card: maxiCard, dice: [], throwsLeft: 20 };
  const goal = { opponents: [{ card: maxiCard, savedThrows: 17 }] };
  const yieldControl = vi.fn(() => Promise.resolve());
  const createMaxiCoach = () => createCoach(maxi, { readTable, yieldControl });
  const expected = await (await createMaxiCoach()).rankByWinProbability(maxiPosition, goal);
  const yieldCount = yieldControl.mock.calls.length;
  expect(yieldCount).toBeGreaterThan(1);

  const sharedCoach = await createMaxiCoach();
  const rankMoves = () => sharedCoach.rankByWinProbability(maxiPosition, goal);
  yieldControl.mockClear().mockRejectedValueOnce(new Error('yield failed'));
  await expect(rankMoves()).rejects.toThrow('yield failed');
  expect(await Promise.all([rankMoves(), rankMoves(), rankMoves()])).toEqual([expected, expected, expected]);
  expect(yieldControl.mock.calls.length).toBeLessThanOrEqual(yieldCount + 1);
  yieldControl.mockClear();
  expect(await rankMoves()).toEqual(expected);
  expect(yieldControl).not.toHaveBeenCalled();
});

test('the goal is copied at the call', async () => {
  const opponent = structuredClone(finishedOn262);
  const ranking = coach.rankByWinProbability(position, { opponents: [opponent] });
  opponent.card.chance = 5;
  expect((await ranking).moves[0]!.winProbability).toBeCloseTo(0.25, 6);
});

test.each<[string, unknown]>([
  ['goal must be a plain object', undefined],
  ['has none', {}],
  ['has targetScore and opponents', { targetScore: 1, opponents: [] }],
  ['targetScore must be a non-negative integer, not 1.5', { targetScore: 1.5 }],
  ['targetScore must be a non-negative integer, not "200"', { targetScore: '200' }],
  ['opponents must be an array', { opponents: finishedOn262 }],
  ['length of 1 to 5, not 0', { opponents: [] }],
  ['length of 1 to 5, not 6', { opponents: Array(6).fill(finishedOn262) }],
  ['opponents[1]: Twos cannot hold 3 points', { opponents: [{ card }, { card: { twos: 3 } }] }],
  ['opponents[0]: Jokers cannot have earned', { opponents: [{ card, extraBonus: 100 }] }],
  ['opponents[0].savedThrows must be at most 0, not 1', { opponents: [{ card, savedThrows: 1 }] }],
])('an invalid goal fails with: %s', async (message, goal) => {
  await expect(coach.rankByWinProbability(position, goal as Goal)).rejects.toThrow(message);
});
