import { i18n } from '@lingui/core';
import { expect, onTestFinished, test } from 'vitest';
import { getRules } from '../../../engine/rules/rules.ts';
import { generateRandomGame } from '../../../testing/games.ts';
import { createChallengeText } from './share-text.ts';

test('a daily text has the score and the link, and no grade or other detail of the game', () => {
  const record = { ...generateRandomGame(getRules('kata'), 1), daily: '2027-01-04' };
  expect(createChallengeText(record, 90, 'link').split('\n')).toEqual([
    'Keepers · Kata Yatzy · daily 4 Jan 2027',
    '90 points',
    'Beat my score on these dice: link',
  ]);
});

test('the daily date is formatted for a locale other than English', () => {
  i18n.loadAndActivate({ locale: 'de', messages: i18n.messages });
  onTestFinished(() => i18n.activate('en'));
  const record = { ...generateRandomGame(getRules('kata'), 1), daily: '2027-01-04' };
  expect(createChallengeText(record, 90, 'link')).toContain('04.01.2027');
});
