import { expect, test } from 'vitest';
import { getRules } from '../engine/index.ts';
import { createScore, toDice } from '../testing/games.ts';
import { describeInstruction, describeMove } from './describe-move.tsx';

test.each([
  ['yahtzee', '12346', {}, 'Cross out Yahtzee', 'Cross out Yahtzee'],
  ['yahtzee', '66666', {}, 'Yahtzee', 'Score 50 in Yahtzee'],
  ['full-house', '66666', {}, 'Cross out Full house', 'Cross out Full house'],
  ['full-house', '66666', { yahtzee: 50, sixes: 18 }, 'Full house', 'Score 25 in Full house'],
])('scoring %s with %s on the card %j is “%s”', (category, faces, card, expectedLabel, expectedInstruction) => {
  const parameters = [getRules('yahtzee'), createScore(category), { card, dice: toDice(faces), throwsLeft: 0 }];
  expect(describeMove(...parameters)).toBe(expectedLabel);
  expect(describeInstruction(...parameters)).toBe(expectedInstruction);
});
