import { beforeEach, expect, test } from 'vitest';
import { getRules, getRulesSpec } from '../../engine/rules/rules.ts';
import { exportBackup } from './export-backup.ts';
import { importBackup } from './import-backup.ts';
import { addProfileEvent } from './profile-events.ts';
import { switchDevice } from '../../testing/devices.ts';
import { setRuleOption } from '../../engine/rules/house-rule-edits.ts';
import { deleteSavedRules, listSavedRules, saveRules } from './saved-rules.ts';

const rules = getRules('yatzy', { order: 'forced', bonusThreshold: 42 });

beforeEach(() => switchDevice());

test('an export carries replacements and deletions to another device', async () => {
  await saveRules({ name: 'Cabin', rules: getRules('kata') });
  await saveRules({ name: 'Cabin', rules });
  await saveRules({ name: 'Old', rules });
  await deleteSavedRules('Old');
  const { files } = await exportBackup();
  switchDevice();
  expect(await listSavedRules()).toEqual([]);
  await importBackup(files[0]!);
  expect(await listSavedRules()).toEqual([{ name: 'Cabin', rules }]);
});

test('a set with a future timestamp can be deleted, and an unknown rule set is omitted', async () => {
  await addProfileEvent('saved-rules', { name: 'Future', rules: getRulesSpec(rules) }, Date.now() + 1e9);
  await addProfileEvent('saved-rules', { name: 'Unknown', rules: { id: 'unknown', options: {} } });
  await deleteSavedRules('Future');
  expect(await listSavedRules()).toEqual([]);
});

test('setRuleOption drops only the house options that no longer apply', () => {
  const changedRules = setRuleOption(getRules('yahtzee', { jokerBonus: 50, bonusPoints: 10 }), 'joker', 'none');
  expect(changedRules).toBe(getRules('yahtzee', { joker: 'none', bonusPoints: 10 }));
});
