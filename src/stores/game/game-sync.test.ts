import { beforeEach, expect, test, vi } from 'vitest';
import { getRules } from '../../engine/index.ts';
import { switchDevice } from '../../testing/devices.ts';
import { createTestRecord, createThrow } from '../../testing/games.ts';
import { openTab } from '../../testing/tabs.ts';

async function openTwoTabs() {
  const firstTab = await openTab();
  firstTab.updateSettings({ coach: 'off' });
  firstTab.saveActiveGame('game', createTestRecord(getRules('kata'), [createThrow('12345')]));
  const secondTab = await openTab();
  await secondTab.openLink({ game: 'game' });
  return { firstTab, secondTab };
}

function recordEventKinds(tab) {
  const eventKinds = [];
  tab.subscribeToGameEvents(({ kind }) => eventKinds.push(kind));
  return eventKinds;
}

beforeEach(() => switchDevice());

test('importing the stores reads no storage', async () => {
  const getItem = vi.spyOn(localStorage, 'getItem');
  vi.resetModules();
  await Promise.all([
    import('../../app/connect-stores.ts'),
    import('../../features/adviser/adviser-store.ts'),
    import('../coach/analysis-queue.ts'),
  ]);
  expect(getItem).not.toHaveBeenCalled();
  await openTab();
  expect(getItem).toHaveBeenCalledWith('keepers.settings');
  getItem.mockRestore();
});

test('a storage event applies the other tab’s entries, and both tabs emit the same events once', async () => {
  const { firstTab, secondTab } = await openTwoTabs();
  const eventKindsByTab = [firstTab, secondTab].map(recordEventKinds);
  firstTab.submitScore('chance');
  firstTab.undoLastEdit();
  firstTab.toggleHold(0);
  firstTab.submitScore('ones');
  expect(secondTab.getActiveGame().record.log).toHaveLength(1);

  dispatchEvent(new StorageEvent('storage', { key: 'keepers.game.game' }));
  await expect.poll(() => secondTab.getActiveGame().record.log).toEqual(firstTab.getActiveGame().record.log);
  await Promise.all([firstTab.syncActiveGame(), secondTab.syncActiveGame()]);
  const expectedKinds = ['category-scored', 'turn-started', 'undone', 'category-scored', 'turn-started'];
  expect(eventKindsByTab).toEqual([expectedKinds, expectedKinds]);
});

test('a move in a stale tab is rejected, and the tab loads the newer log', async () => {
  const { firstTab, secondTab } = await openTwoTabs();
  firstTab.submitScore('chance');
  secondTab.submitScore('ones');
  expect(secondTab.useGame.getState().actionError).toEqual({ code: 'GAME_CHANGED_IN_OTHER_TAB' });
  expect(secondTab.getActiveGame().state.sheets[0].card).toEqual({ chance: 15 });
  await firstTab.syncActiveGame();
});

test('a hold change in another tab does not block a move', async () => {
  const { firstTab, secondTab } = await openTwoTabs();
  firstTab.toggleHold(0);
  secondTab.submitScore('ones');
  await Promise.all([firstTab.syncActiveGame(), secondTab.syncActiveGame()]);
  expect(firstTab.getActiveGame().state.sheets[0].card).toEqual({ ones: 1 });
});
