import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { createCardTotals } from '../review/card-totals.ts';
import { getRules } from '../rules/rules.ts';
import { extendPerfectTotals } from './perfect-totals.ts';

test('extendPerfectTotals is independent of batch sizes', async () => {
  const coach = await getCoach(getRules('kata'));
  const emptyTotals = createCardTotals(coach.rules);
  const firstBatch = await extendPerfectTotals(coach, emptyTotals, 2);
  expect(await extendPerfectTotals(coach, firstBatch, 1)).toEqual(await extendPerfectTotals(coach, emptyTotals, 3));
});
