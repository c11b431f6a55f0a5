import { expect, test } from 'vitest';
import { findExampleRoll } from './example-roll.ts';
import { RULE_SET_IDS } from './rule-sets.ts';
import { getRules } from './rules.ts';
import { scoreCategory } from './scoring.ts';

test.each([...RULE_SET_IDS.map((id) => getRules(id)), getRules('kata', { threeYatzys: true })])(
  'the example rolls of $key are distinct, and each scores in its category',
  (rules) => {
    const rolls = rules.categories.map((category) => findExampleRoll(rules, category));
    expect(new Set(rolls.map(String)).size).toBe(rules.categories.length);
    rules.categories.forEach((category, index) => expect(scoreCategory(category, rolls[index])).toBeGreaterThan(0));
  },
);
