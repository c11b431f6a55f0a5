import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { anyGame, toDice } from '../../testing/games.ts';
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

test('every variant has averages that rise with the level', () => {
  for (const { key } of listVariants()) {
    expect(averages[key].easy).toBeLessThan(averages[key].medium);
    expect(averages[key].medium).toBeLessThan(averages[key].perfect);
  }
});
