import { act, cleanup, screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { useRoute } from '../../components/ui/route.ts';
import { getRules } from '../../engine/index.ts';
import { deleteGame } from '../../services/storage/archive.ts';
import { saveActiveGame, syncActiveGame } from '../../stores/game/game-sync.ts';
import { useGame } from '../../stores/game/game.ts';
import { updateSettings } from '../../stores/settings.ts';
import { switchDevice } from '../../testing/devices.ts';
import { createTestRecord, createThrow } from '../../testing/games.ts';
import { mockCoach } from '../../testing/mock-coach.ts';
import { renderLocalized } from '../../testing/render.tsx';
import { PlayPage } from './play-page.tsx';

const RoutedPage = () => <PlayPage query={useRoute().query} />;

function visitHash(hash) {
  cleanup();
  history.replaceState(null, '', hash);
  renderLocalized(<RoutedPage />);
}

/** Another tab has its own sessionStorage, so this tab's is restored. */
async function deleteInOtherTab() {
  const tabGameKey = sessionStorage.getItem('keepers.open');
  await deleteGame('game');
  sessionStorage.setItem('keepers.open', tabGameKey);
}

async function expectNewGame() {
  visitHash('#/play');
  await screen.findByRole('region', { name: /^Scorecard/ });
  expect(useGame.getState().game.record.log).toEqual([]);
}

beforeEach(async () => {
  switchDevice();
  mockCoach();
  updateSettings({ coach: 'off' });
  saveActiveGame('game', createTestRecord(getRules('kata'), [createThrow('12345')]));
  await syncActiveGame();
});

test.each([
  ['#/play', false],
  ['#/play', true],
  ['#/play?game=game', true],
])('%s reports a deletion in another tab before it starts a game (reloaded: %s)', async (hash, isReloaded) => {
  await deleteInOtherTab();
  if (isReloaded) useGame.setState(useGame.getInitialState(), true);
  visitHash(hash);
  expect(await screen.findByRole('alert')).toHaveTextContent('That game has been deleted.');
  expect(location.hash).toBe('#/play?game=game');
  await expectNewGame();
});

test('the deletion of the game on screen is reported once', async () => {
  visitHash('#/play');
  await screen.findByRole('region', { name: /^Scorecard/ });
  await deleteInOtherTab();
  await act(syncActiveGame);
  expect(screen.getByRole('alert')).toHaveTextContent('That game has been deleted.');
  await expectNewGame();
});

test('a deletion in this tab is not reported', async () => {
  await deleteGame('game');
  await expectNewGame();
  expect(screen.queryByRole('alert')).toBeNull();
});
