import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { RULE_SET_IDS } from '../../engine/rules/rule-sets.ts';
import { getRules } from '../../engine/rules/rules.ts';
import { renderLocalized } from '../../testing/render.tsx';
import { RulesPicker } from './rules-picker.tsx';

test.each(RULE_SET_IDS)('every option and value of %s has a label', (id) => {
  renderLocalized(<RulesPicker rules={getRules(id)} onChange={() => {}} />);
  for (const control of [...screen.getAllByRole('radio'), ...screen.queryAllByRole('checkbox')]) {
    expect(control).toHaveAccessibleName();
  }
});
