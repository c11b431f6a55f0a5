import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGambleChallenge, createGambleDuel } from '../../testing/duels.ts';
import { anyGame, createEndgameCard } from '../../testing/games.ts';
import { createGameState, findWinners } from '../game/game-state.ts';
import { replayActions, replayToEnd } from '../game/replay.ts';
import { computeTotals } from '../rules/card.ts';
import { getRules } from '../rules/rules.ts';
import { findRequiredScore } from './required-score.ts';

/** A solo state whose only open category is `openId`. Other categories hold `points`, or 0. */
function createLastTurn(rules, openId, points) {
  const card = createEndgameCard(rules, [openId], points);
  return { ...createGameState(rules, 1), sheets: [{ card, extraBonus: 0, savedThrows: 0 }] };
}

test('237 against 262 needs 26 to win and 25 to tie', () => {
  const expected = { winPoints: 26, tiePoints: 25 };
  expect(findRequiredScore(replayToEnd(createGambleDuel()))).toMatchObject(expected);
  expect(findRequiredScore(replayToEnd(createGambleChallenge(262)), 262)).toMatchObject(expected);
});

test('nothing is required while an opponent has a turn left', () => {
  const record = createGambleDuel();
  expect(findRequiredScore(replayToEnd({ ...record, log: record.log.slice(0, -3) }))).toBeUndefined();
});

test('the upper bonus and a joker count', () => {
  const state = createLastTurn(getRules('yahtzee'), 'sixes', { fours: 20, fives: 25, yahtzee: 50 });
  expect(findRequiredScore(state, 140)).toMatchObject({ winPoints: 18, tiePoints: undefined });
  expect(findRequiredScore(state, 200)).toMatchObject({ winPoints: undefined, jokerPoints: 30 });
});

test('jokerPoints is undefined if the same points win without a joker', () => {
  const state = createLastTurn(getRules('yahtzee'), 'large-straight', { yahtzee: 50 });
  expect(findRequiredScore(state, 60)).toMatchObject({ winPoints: 40, jokerPoints: undefined });
});

test('a hidden bonus is not revealed', () => {
  const state = createLastTurn(getRules('maxi'), 'chance', { fours: 24, fives: 30, sixes: 36 });
  expect(findRequiredScore(state, 210)).toBeUndefined();
});

test('the requirement agrees with the result of the last turn', async () => {
  await fc.assert(
    fc.property(anyGame(), (record) => {
      const [before, after] = replayActions(record).slice(-2);
      const required = findRequiredScore(before);
      fc.pre(required !== undefined);
      const { player, rules } = before;
      fc.pre(computeTotals(rules, after.sheets[player]).extra === computeTotals(rules, before.sheets[player]).extra);
      const points = after.sheets[player].card[record.log.at(-1).category];
      const winners = findWinners(after);
      expect(winners.join() === String(player)).toBe(points >= (required.winPoints ?? Infinity));
      expect(winners.length > 1 && winners.includes(player)).toBe(points === required.tiePoints);
    }),
    { seed: 1, numRuns: 40 },
  );
});
