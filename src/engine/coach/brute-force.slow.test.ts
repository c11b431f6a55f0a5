// An independent evaluation of small endgames that shares only the game's transition with the solver.
import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { createExpectimax } from '../../testing/expectimax.ts';
import { createEndgameCard, toDice } from '../../testing/games.ts';
import { createGameState, getPosition } from '../game/game-state.ts';
import { applyLegalAction } from '../game/transition.ts';
import { getRules } from '../rules/rules.ts';

test.each([
  ['yahtzee', {}, ['sixes', 'large-straight'], '66662', 0.002],
  ['yahtzee', { joker: 'free' }, ['ones', 'full-house'], '11123', 0.002],
  ['yatzy', { fourAsTwoPairs: true }, ['twos', 'yatzy'], '22456', 0.002],
  ['kata', { upperBonus: true }, ['threes', 'yatzy'], '33315', 0.002],
  ['maxi', {}, ['tower'], '446612', 0.3],
])('%s %j with %j open', async (id, options, openCategories, faces, tolerance) => {
  const rules = getRules(id, options);
  const pointsByCategory = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, yahtzee: 50, chance: 20 };
  const card = createEndgameCard(rules, openCategories, pointsByCategory);
  const sheets = [{ card, extraBonus: 0, savedThrows: rules.savesThrows ? 1 : 0 }];
  const start = { ...createGameState(rules, 1), sheets, round: rules.categories.length - openCategories.length + 1 };
  const state = applyLegalAction(start, { kind: 'throw', held: [], dice: toDice(faces) });
  const { evaluateMove } = createExpectimax();
  for (const { move, expected } of await (await getCoach(rules)).rank(getPosition(state))) {
    expect(Math.abs(expected - evaluateMove(state, move))).toBeLessThan(tolerance);
  }
});
