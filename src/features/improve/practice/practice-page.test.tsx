import { act, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getRules, getRulesSpec } from '../../../engine/rules/rules.ts';
import { switchDevice } from '../../../testing/devices.ts';
import { mockCoach } from '../../../testing/mock-coach.ts';
import { renderLocalized } from '../../../testing/render.tsx';
import { storeAttempt, storeSet } from './practice-events.ts';
import PracticePage from './practice-page.tsx';

const puzzle = {
  id: 'a',
  rules: getRulesSpec(getRules('kata')),
  position: { card: {}, dice: [2, 3, 4, 5, 5], throwsLeft: 2 },
  wrongMove: { kind: 'hold', dice: [5, 5] },
};

test.each([
  ['at midnight', () => void vi.advanceTimersByTime(60_000)],
  [
    'on return to the page',
    () => {
      vi.setSystemTime(new Date(2027, 0, 5, 7));
      document.dispatchEvent(new Event('visibilitychange'));
    },
  ],
])('a finished set is replaced by the next day’s %s', async (_, changeDate) => {
  switchDevice();
  mockCoach();
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], now: new Date(2027, 0, 4, 23, 59, 30) });
  onTestFinished(() => void vi.useRealTimers());
  await storeSet({ setId: 'first', date: '2027-01-04', puzzles: [puzzle] });
  await storeSet({ setId: 'second', date: '2027-01-05', puzzles: [puzzle] });
  await storeAttempt({ time: Date.now(), date: '2027-01-04', setId: 'first', puzzle, isCorrect: false });
  renderLocalized(<PracticePage query="" />);
  await screen.findByText('Done for today');
  act(changeDate);
  expect(await screen.findByText('1 of 1 today')).toBeInTheDocument();
});
