import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { replayActions } from '../engine/game/replay.ts';
import { getRules } from '../engine/index.ts';
import { createTestRecord, createThrow, createTurn } from '../testing/games.ts';
import { renderLocalized } from '../testing/render.tsx';
import { ReviewSummary } from '../features/review/review-summary.tsx';
import { InlineDice } from '../components/dice/dice-drawing.tsx';
import { ScoreTable } from '../components/scorecard/score-table.tsx';

test.each([
  [0, 2],
  [3, 2],
  [4, 1],
  [5, 0],
])('after %i throws the scoreboard shows %i of 2 saved throws', (throwCount, expectedCount) => {
  const throws = Array.from({ length: throwCount }, () => createThrow('123456'));
  const record = createTestRecord(getRules('maxi'), [...createTurn('123456', 'chance'), ...throws]);
  renderLocalized(<ScoreTable seats={record.seats} state={replayActions(record).at(-1)} />);
  expect(screen.getByText('Saved throws').nextElementSibling.textContent).toBe(String(expectedCount));
});

test.each([
  ['maxi', true],
  ['yatzy', false],
])('the %s review shows an exact sum, with an accuracy note: %s', (id, hasAccuracyNote) => {
  const review = { par: 290, luck: 20.3, cost: 10, sacrifice: 0, score: 300 };
  renderLocalized(<ReviewSummary rules={getRules(id)} review={review} hasRealDice={false} />);
  const terms = screen.getAllByRole('definition').map(({ textContent }) => textContent);
  expect(terms).toEqual(['290.0', '+20.0', '−10.0', '= 300']);
  expect(screen.queryByText(/near-perfect/) !== null).toBe(hasAccuracyNote);
});

test('a drawing of no dice has a valid viewBox', () => {
  const { container } = renderLocalized(<InlineDice dice={[]} />);
  expect(container.querySelector('svg').getAttribute('viewBox')).toBe('0 0 0 48');
});
