import { i18n } from '@lingui/core';
import { expect, onTestFinished, test } from 'vitest';
import { reviewGame } from '../../../engine/review/review.ts';
import { getRules } from '../../../engine/rules/rules.ts';
import { getCoach } from '../../../testing/coaches.ts';
import { generateRandomGame } from '../../../testing/games.ts';
import { createShareText } from './share-text.ts';

test('a daily text has one square a round, and no other detail of the game', async () => {
  const rules = getRules('kata');
  const record = { ...generateRandomGame(rules, 1), daily: '2027-01-04' };
  const [review] = await reviewGame(await getCoach(rules), record);
  expect(createShareText(record, { score: 90, link: 'link', review }).split('\n')).toEqual([
    'Keepers · Kata Yatzy · daily 2027-01-04',
    '90 points.',
    expect.stringMatching(/^[🟩🟨🟧🟥]{13}$/u),
    expect.stringMatching(/^Grade E · \d+ of \d+ best moves$/),
    'Beat my score on these dice: link',
  ]);
});

test('the daily date is formatted for a locale other than English', () => {
  i18n.loadAndActivate({ locale: 'de', messages: i18n.messages });
  onTestFinished(() => i18n.activate('en'));
  const record = { ...generateRandomGame(getRules('kata'), 1), daily: '2027-01-04' };
  expect(createShareText(record, { score: 90, link: 'link' })).toContain('04.01.2027');
});
