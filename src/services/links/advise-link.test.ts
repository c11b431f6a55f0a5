import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatError } from '../../components/errors/format-error.ts';
import { getGoal, parseGoal } from '../../engine/coach/goal.ts';
import { getPosition } from '../../engine/game/game-state.ts';
import { replayActions } from '../../engine/game/replay.ts';
import { getRules, listVariants } from '../../engine/rules/rules.ts';
import { generateRandomGame } from '../../testing/games.ts';
import { captureResult } from '../errors.ts';
import { createPositionLink, createSharedAdviseLink, parseAdviseLink } from './advise-link.ts';

const parseLink = (link) => parseAdviseLink(link.split('?').at(-1), getRules('kata'));

test.each(listVariants())('in $key, the goal of any position of six players round-trips', async (rules) => {
  const seats = [{ bot: 'easy' }, {}, { bot: 'medium' }, {}, { bot: 'perfect' }, { bot: 'perfect' }];
  const record = { ...generateRandomGame(rules, 1, 6), seats: seats.map((seat) => ({ name: 'A', ...seat })) };
  const states = replayActions(record).slice(0, -1);
  const property = fc.property(fc.nat(states.length - 1), (index) => {
    const state = states[index];
    const goal = getGoal(record, state, state.player);
    const input = parseLink(createPositionLink(rules, getPosition(state), goal));
    expect(parseLink(createSharedAdviseLink(input)).goal).toEqual(goal);
    expect(() => parseGoal(rules, input.goal)).not.toThrow();
  });
  // The last position has the longest link.
  await fc.assert(property, { numRuns: 20, examples: [[0], [states.length - 1]] });
});

test.each([
  ['target=0', { targetScore: 0 }],
  ['beat=110&target=', { scoreToBeat: 110 }],
  ['opponent1=', undefined],
  [
    'rules=yahtzee&opponent3=human&opponent1=Easy; Extra = 100; Aces:5,yahtzee:50',
    {
      opponents: [
        { bot: 'easy', card: { ones: 5, yahtzee: 50 }, extraBonus: 100, savedThrows: 0 },
        { card: {}, extraBonus: 0, savedThrows: 0 },
      ],
    },
  ],
])('%s has the goal %j', (query, goal) => {
  expect(parseLink(query).goal).toEqual(goal);
  expect(parseLink(createSharedAdviseLink(parseLink(query))).goal).toEqual(goal);
});

test.each([
  ['target=1&beat=2', 'It takes one goal'],
  ['beat=2&opponent1=human', 'It takes one goal'],
  ['opponent6=human', 'It takes one goal'],
  ['beat=high', 'The score to beat must be a whole number'],
  [
    'opponent2=ones:3',
    '“opponent2” is wrong. It must begin with “human”, “easy”, “medium” or “perfect”, not “ones:3”.',
  ],
  ['opponent1=human,ones', '“opponent1” is wrong. Ones must be a whole number'],
  ['opponent1=human,twos:3', /^“opponent1” is wrong\. .*Twos/],
  ['opponent1=human,sevens:7', /^“opponent1” is wrong\. .*sevens/],
  ['opponent1=human,extra:100', /^“opponent1” is wrong\. .*100/],
  ['rules=maxi&opponent1=human,ones:1,saved:4', 'Saved throws must be a whole number up to 3, not “4”.'],
  ['rules=maxi&opponent1=human,ones:1,saved:x', 'Saved throws must be a whole number up to 3, not “x”.'],
])('%s is rejected with its cause', (query, message) => {
  expect(formatError(captureResult(() => parseLink(query)).error)).toMatch(message);
});
