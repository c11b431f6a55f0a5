import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { registerEntry } from '../../components/ui/history-entry.ts';
import { getRules } from '../../engine/index.ts';
import { saveActiveGame } from '../../stores/game/game-sync.ts';
import { switchDevice } from '../../testing/devices.ts';
import { createTestRecord, createTurn } from '../../testing/games.ts';
import { renderLocalized } from '../../testing/render.tsx';
import HistoryPage from './history-page.tsx';

beforeEach(() => {
  switchDevice();
  saveActiveGame('game', createTestRecord(getRules('yatzy'), createTurn('12345', 'chance')));
});

test('a deletion focuses Undo, and Undo focuses the restored game', async () => {
  renderLocalized(<HistoryPage />);
  await userEvent.click(await screen.findByRole('button', { name: /^Delete/ }));
  await vi.waitFor(() => expect(screen.getByRole('button', { name: 'Undo' })).toHaveFocus());
  await userEvent.keyboard('{Enter}');
  await vi.waitFor(() => expect(screen.getByRole('link', { name: /^Yatzy/ })).toHaveFocus());
});

test('a return to the history entry focuses the link that was followed', async () => {
  registerEntry();
  const { unmount } = renderLocalized(<HistoryPage />);
  await userEvent.click(await screen.findByRole('link', { name: /^Resume/ }));
  unmount();
  renderLocalized(<HistoryPage />);
  await vi.waitFor(() => expect(screen.getByRole('link', { name: /^Resume/ })).toHaveFocus());
});

test('a game saved while the tab was hidden is listed once it is shown', async () => {
  renderLocalized(<HistoryPage />);
  await screen.findByText('Unfinished (1)');
  saveActiveGame('other', createTestRecord(getRules('kata'), createTurn('12345', 'chance'), { id: 'other' }));
  fireEvent(window, new Event('visibilitychange'));
  expect(await screen.findByText('Unfinished (2)')).toBeInTheDocument();
});
