import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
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

function StatefulPicker({ initialRules, onChange }) {
  const [rules, setRules] = useState(initialRules);
  const changeRules = (nextRules) => {
    setRules(nextRules);
    onChange(nextRules);
  };
  return <RulesPicker rules={rules} onChange={changeRules} linkedName="" />;
}

test('typed house options are kept across rule sets, also across one that lacks them', async () => {
  const onChange = vi.fn();
  renderLocalized(<StatefulPicker initialRules={getRules('yahtzee', { jokerBonus: 50 })} onChange={onChange} />);
  await userEvent.tripleClick(screen.getByLabelText(/^Points for the bonus/));
  await userEvent.keyboard('40');
  await userEvent.click(screen.getByRole('radio', { name: 'Yatzy' }));
  expect(onChange.mock.lastCall[0].key).toBe(getRules('yatzy', { bonusPoints: 40 }).key);
  await userEvent.click(screen.getByRole('radio', { name: 'Yahtzee' }));
  expect(onChange.mock.lastCall[0].key).toBe(getRules('yahtzee', { bonusPoints: 40, jokerBonus: 50 }).key);
});
