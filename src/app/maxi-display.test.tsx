import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { getPosition } from '../engine/game/game-state.ts';
import { replayActions } from '../engine/game/replay.ts';
import { getRules } from '../engine/index.ts';
import { createTestRecord, createThrow, createTurn } from '../testing/games.ts';
import { renderLocalized } from '../testing/render.tsx';
import { ReviewFigures } from '../features/review/review-summary.tsx';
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
  const grade = { cost: 10, severity: 10, winCost: 0 };
  renderLocalized(<ReviewFigures record={createTestRecord(getRules(id), [])} review={review} grade={grade} />);
  const terms = screen.getAllByRole('definition').map(({ textContent }) => textContent);
  expect(terms).toEqual(['290', '+20', '−10', '= 300']);
  expect(screen.queryByText(/near-perfect/) !== null).toBe(hasAccuracyNote);
});

test('a drawing of no dice has a valid viewBox', () => {
  const { container } = renderLocalized(<InlineDice dice={[]} />);
  expect(container.querySelector('svg').getAttribute('viewBox')).toBe('0 0 0 48');
});

test('the sheet of a Maxi game in progress labels the upper sum as such, and has no bonus row', () => {
  const state = replayActions(createTestRecord(getRules('maxi'), createTurn('666612', 'sixes'))).at(-1);
  const { rerender } = renderLocalized(<ScoreTable state={state} />);
  expect(screen.getByRole('row', { name: /^Upper \(84\)/ })).toHaveTextContent(/24$/);
  expect(screen.queryByText(/bonus/i)).toBeNull();

  rerender(<ScoreTable state={state} scoringOptions={{ position: getPosition(state) }} />);
  expect(screen.getByRole('row', { name: /^Upper sum/ })).toHaveTextContent(/24$/);
  expect(screen.queryByText(/bonus/i)).toBeNull();
});
