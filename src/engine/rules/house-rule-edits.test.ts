import { expect, test } from 'vitest';
import { applyChosenOptions, getChosenOptions, setRuleOption } from './house-rule-edits.ts';
import { RULE_SET_IDS } from './rule-sets.ts';
import { getRules } from './rules.ts';

test('the threshold that forced order implies follows the rule set and the order', () => {
  const rules = setRuleOption(getRules('yatzy'), 'order', 'forced');
  expect(rules.bonus.threshold).toBe(42);
  expect(applyChosenOptions('maxi', getChosenOptions(rules)).bonus.threshold).toBe(63);
  expect(setRuleOption(rules, 'order', 'free').bonus.threshold).toBe(63);
});

test('a typed threshold is kept when the order or the rule set changes', () => {
  const rules = setRuleOption(getRules('yatzy', { bonusThreshold: 50 }), 'order', 'forced');
  expect(rules.bonus.threshold).toBe(50);
  expect(applyChosenOptions('maxi', getChosenOptions(rules)).bonus.threshold).toBe(50);
});

test.each(RULE_SET_IDS)('%s takes the chosen options that apply to it, and ignores the others', (id) => {
  const options = getChosenOptions(getRules('yahtzee', { joker: 'free', jokerBonus: 50, allAlikePoints: 75 }));
  expect(applyChosenOptions(id, options)).toMatchObject({ id, options: { allAlikePoints: 75 } });
});
