import { beforeEach, expect, test, vi } from 'vitest';
import { getRules } from '../../engine/index.ts';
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

test.each([
  ['a revisit keeps the card', true, { ones: 3, twos: 6 }],
  ['a new visit applies the link', false, { ones: 3 }],
])('with an outdated link, %s', async (_behavior, isRevisit, expectedCard) => {
  const tab = await openAdviserTab();
  const linkedInput = { ...tab.getInput(), card: { ones: 3 } };
  tab.openAdviser('second', { linkedInput });
  const { cardId } = tab.useAdviser.getState();
  tab.commitEdit({ ...tab.getInput(), card: { ones: 3, twos: 6 } });
  tab.openAdviser('third', { linkedInput, shownCardId: isRevisit ? cardId : undefined });
  expect(tab.getInput().card).toEqual(expectedCard);
});

test('an older tab adopts the edits that another tab has made to its card', async () => {
  const olderTab = await openAdviserTab();
  olderTab.commitEdit({ ...olderTab.getInput(), card: { ones: 3 } });
  const { input: linkedInput, cardId: shownCardId } = olderTab.useAdviser.getState();
  const newerTab = await openAdviserTab();
  newerTab.commitEdit({ ...newerTab.getInput(), card: { ones: 3, twos: 6 } });
  olderTab.openAdviser('second', { linkedInput, shownCardId });
  expect(olderTab.getInput().card).toEqual({ ones: 3, twos: 6 });
});

test('the player’s rules replace those of an empty card, but not of a card in progress', async () => {
  const tab = await openAdviserTab();
  tab.openAdviser('second', { ownRules: getRules('yacht') });
  expect(tab.getInput()).toMatchObject({ rules: { id: 'yacht' }, card: {} });
  tab.commitEdit({ ...tab.getInput(), card: { ones: 3 } });
  tab.openAdviser('third', { ownRules: getRules('yatzy') });
  expect(tab.getInput()).toMatchObject({ rules: { id: 'yacht' }, card: { ones: 3 } });
});

test.each([
  ['replace an unedited card from a link', false, 'yacht'],
  ['keep a card from a link once it is edited', true, 'kata'],
])('the player’s rules %s', async (_behavior, isEdited, expectedId) => {
  const tab = await openAdviserTab();
  tab.openAdviser('second', { linkedInput: { ...tab.getInput(), card: { ones: 3 } } });
  tab.editRoll({ ...tab.getInput(), dice: '6' });
  if (isEdited) tab.commitEdit({ ...tab.getInput(), card: { ones: 3, twos: 6 } });
  const laterTab = await openAdviserTab();
  laterTab.openAdviser('third', { ownRules: getRules('yacht') });
  expect(laterTab.getInput().rules.id).toBe(expectedId);
});
