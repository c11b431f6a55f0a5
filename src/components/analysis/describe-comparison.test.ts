import { expect, test } from 'vitest';
import { findLesson } from '../../engine/explain/lesson.ts';
import { getRules } from '../../engine/index.ts';
import { describeComparison } from './describe-comparison.ts';
import { describeLesson } from './describe-lesson.ts';

const position = { card: {}, dice: [4, 2, 4, 6, 1], throwsLeft: 0 };
const createOutlook = (category, turnPoints, restOfCard) => ({
  move: { kind: 'score', category },
  ends: [{ category, points: turnPoints, probability: 1 }],
  turnPoints,
  bonusWorth: 0,
  restOfCard,
});
const formatRows = ({ rows }) =>
  rows.map(({ label, values, formatValue }) => [label, ...values.map((value) => formatValue(value))]);

test('the figures of a comparison add up to its margin as shown', () => {
  const comparison = describeComparison(getRules('kata'), position, [
    createOutlook('fours', 8, 214.04),
    createOutlook('chance', 17, 200.56),
  ]);
  expect(comparison.verdict).toBe('“Fours” beats “Chance” by 4.4 points.');
  expect(formatRows(comparison)).toEqual([
    ['Points this turn', '8.0', '17.0'],
    ['Points in later turns', '214.0', '200.6'],
    ['Together', '222.0', '217.6'],
  ]);
});

test('a margin just above the tolerance is not shown as 0', () => {
  const outlooks = [createOutlook('fours', 8, 200.004), createOutlook('ones', 8, 199.997)];
  expect(describeComparison(getRules('yatzy'), position, outlooks).verdict).toContain('by 0.007 points');
});

test('Maxi moves within 0.6 points are a tie, without figures', () => {
  const outlooks = [createOutlook('fours', 8, 400.5), createOutlook('ones', 8, 400)];
  expect(describeComparison(getRules('maxi'), position, outlooks)).toMatchObject({
    verdict: expect.stringContaining('equally good'),
    rows: [],
  });
  expect(describeComparison(getRules('yatzy'), position, outlooks).verdict).toContain('beats');
});

test('a comparison by win probability uses one number of decimals', () => {
  const outlooks = [createOutlook('fours', 8, 20), createOutlook('chance', 17, 20)];
  const moves = outlooks.map(({ move }, index) => ({
    move,
    expected: [200, 209][index],
    winProbability: [0.15, 1e-15][index],
  }));
  const comparison = describeComparison(getRules('kata'), position, outlooks, { method: 'solved', moves });
  expect(describeLesson(findLesson(getRules('kata'), position, ...outlooks, 'win'))).toContain('play for the win');
  expect(formatRows(comparison)[0]).toEqual(['Chance to win', '15.0%', '<0.1%']);
});
