import { beforeEach, expect, test, vi } from 'vitest';
import { switchDevice } from '../../testing/devices.ts';

async function openAdviserTab() {
  vi.resetModules();
  const tab = await import('./adviser-store.ts');
  tab.openAdviser('first');
  return { ...tab, getInput: () => tab.useAdviser.getState().input };
}

beforeEach(() => switchDevice());

test('an edit in a second tab loses no card', async () => {
  const [firstTab, secondTab] = [await openAdviserTab(), await openAdviserTab()];
  firstTab.commitEdit({ ...firstTab.getInput(), card: { yatzy: 50 } });
  secondTab.editRoll({ ...secondTab.getInput(), dice: '6' });
  firstTab.openAdviser('second');
  expect(firstTab.getInput().card).toEqual({ yatzy: 50 });

  const thirdTab = await openAdviserTab();
  thirdTab.undoEdit();
  expect(thirdTab.getInput().card).toEqual({ yatzy: 50 });
});

test('an undone card does not return to the undo stack', async () => {
  const tab = await openAdviserTab();
  tab.commitEdit({ ...tab.getInput(), card: { yatzy: 50, ones: 3 } });
  tab.undoEdit();
  tab.editRoll({ ...tab.getInput(), dice: '6' });
  expect(tab.useAdviser.getState()).toMatchObject({ input: { card: {} }, undoStack: [] });
});
