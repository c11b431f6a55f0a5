import { expect, test } from 'vitest';
import { getRules } from '../../engine/rules/rules.ts';
import { renderLocalized } from '../../testing/render.tsx';
import { MoveList } from './move-list.tsx';

const moves = [
  { move: { kind: 'score', category: 'chance' }, expected: 200, winProbability: 0.5 },
  { move: { kind: 'score', category: 'ones' }, expected: 190, winProbability: 0.6 },
];
const position = { card: {}, dice: [1, 2, 3, 4, 6], throwsLeft: 0 };

const renderText = (ranking, goal) =>
  renderLocalized(<MoveList rules={getRules('kata')} position={position} ranking={ranking} goal={goal} />).container
    .textContent;

test('an estimated ranking lists costs and no probabilities', () => {
  const text = renderText({ method: 'estimated', moves }, { scoreToBeat: 200 });
  expect(text).not.toContain('%');
  expect(text).toContain('costs 10.0');
  expect(text).toContain('Ranked by points until the last rounds.');
});

test.each([
  [{ targetScore: 200 }, 'Exactly 200 counts as a full win.'],
  [{ scoreToBeat: 200 }, 'A tie counts as a shared win.'],
  [
    { opponents: [{ card: {} }] },
    'A tie counts as a shared win. People are taken to play well, and bots at their level.',
  ],
])('a solved ranking for %j ends with "%s"', (goal, expectedText) => {
  const text = renderText({ method: 'solved', moves: moves.toReversed() }, goal);
  expect(text).toContain('60.0%');
  expect(text.split('Ranked by the chance to win. ')[1]).toBe(expectedText);
});
