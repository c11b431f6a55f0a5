import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { anyGame, createScore, toDice } from '../../testing/games.ts';
import { getPosition } from '../game/game-state.ts';
import { replayActions } from '../game/replay.ts';
import { getLegalMoves, getMoveKey } from '../rules/position.ts';
import { listVariants, getRules, resolveRules } from '../rules/rules.ts';
import averages from './bot-averages.json';
import { chooseBotMove, chooseHeuristicMove } from './bots.ts';

const yahtzee = getRules('yahtzee');

test('the heuristic move is always legal', async () => {
  const property = fc.property(anyGame(), (record) => {
    const rules = resolveRules(record.rules);
    for (const state of replayActions(record).slice(0, -1)) {
      expect(getLegalMoves(rules, getPosition(state)).map(getMoveKey)).toContain(
        getMoveKey(chooseHeuristicMove(rules, getPosition(state))),
      );
    }
  });
  await fc.assert(property, { numRuns: 30 });
});

test.each([
  ['66666', 2, ['score yahtzee']],
  ['23456', 2, ['score large-straight']],
  ['66612', 2, ['hold 666', 'score sixes', 'score three-of-a-kind', 'score chance']],
])('with %s and %i throws left, the easy bot chooses a plausible move', async (faces, throwsLeft, plausibleMoves) => {
  const position = { card: {}, dice: toDice(faces), throwsLeft };
  const ranking = await (await getCoach(yahtzee)).rank(position);
  for (let positionKey = 0; positionKey < 100; positionKey++)
    expect(plausibleMoves).toContain(getMoveKey(chooseBotMove(yahtzee, 'easy', position, ranking, `${positionKey}`)));
});

test.each([
  ['easy', 11],
  ['medium', 6],
])('the %s bot makes mistakes of up to %i points', (level, maxCost) => {
  const position = { card: {}, dice: toDice('66612'), throwsLeft: 0 };
  const ranking = Object.entries({ sixes: 0, chance: maxCost - 0.5, ones: maxCost + 0.5 }).map(([category, cost]) => ({
    move: createScore(category),
    expected: 250 - cost,
  }));
  const moves = Array.from({ length: 300 }, (_, key) => chooseBotMove(yahtzee, level, position, ranking, `${key}`));
  expect(new Set(moves.map(({ category }) => category))).toEqual(new Set(['sixes', 'chance']));
});

test.each([
  ['22256', 1, 'hold 222'],
  ['22551', 1, 'hold 55'],
  ['22555', 0, 'score full-house'],
])('the heuristic move for %s with %i throws left is %s', (faces, throwsLeft, expected) => {
  expect(getMoveKey(chooseHeuristicMove(yahtzee, { card: {}, dice: toDice(faces), throwsLeft }))).toBe(expected);
});

test('every variant has averages that rise with the level', () => {
  for (const { key } of listVariants()) {
    expect(averages[key].easy).toBeLessThan(averages[key].medium);
    expect(averages[key].medium).toBeLessThan(averages[key].perfect);
  }
});
