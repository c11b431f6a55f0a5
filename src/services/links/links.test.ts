import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getPosition } from '../../engine/game/game-state.ts';
import { replayActions } from '../../engine/game/replay.ts';
import { listVariants, getRulesSpec, getRules, resolveRules } from '../../engine/rules/rules.ts';
import { getCoach } from '../../testing/coaches.ts';
import { anyGame } from '../../testing/games.ts';
import { anyEditOf } from '../../testing/edits.ts';
import { getInputPosition } from '../../features/adviser/adviser-input.ts';
import { formatError } from '../../components/errors/format-error.ts';
import { captureResult } from '../errors.ts';
import { createAdviseLink, parseAdviseLink, UNTHROWN } from './advise-link.ts';
import { createChallengeLink, parsePlayLink } from './play-link.ts';

const kata = getRules('kata');
const getQuery = (link) => link.split('?')[1];
const getRejectionMessage = (query) => formatError(captureResult(() => parsePlayLink(query)).error);

const anyChallenge = fc.record({
  rules: fc.constantFrom(...listVariants().map(getRulesSpec)),
  seed: fc.nat(),
  target: fc.nat(1575),
});

const anyAdviserInput = (variants) =>
  fc.tuple(anyGame(variants), fc.nat()).map(([record, actionIndex]) => {
    const { dice, extraBonus, ...position } = getPosition(replayActions(record)[actionIndex % record.log.length]);
    return {
      rules: resolveRules(record.rules),
      ...position,
      extraBonus: extraBonus || undefined,
      dice: dice.join('') || UNTHROWN,
    };
  });

/** Returns undefined if `parse` throws a validation error, which is a RangeError. Rethrows any other error. */
function tryParse(parse) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

test('links round-trip through create and parse', async () => {
  await fc.assert(
    fc.property(anyChallenge, (challenge) => {
      expect(parsePlayLink(getQuery(createChallengeLink(challenge)))).toEqual({ challenge });
    }),
  );
  await fc.assert(
    fc.property(anyAdviserInput(), (input) => {
      expect(parseAdviseLink(getQuery(createAdviseLink(input)), kata)).toEqual(input);
    }),
  );
});

test('letter case, spaces and other separators change nothing', () => {
  expect(parsePlayLink('Rules=YATZY&fourastwopairs=Yes&seed=%20007')).toEqual(
    parsePlayLink('rules=yatzy&fourAsTwoPairs=true&seed=7'),
  );
  expect(parsePlayLink('Game=Ab1')).toEqual({ game: 'ab1' });
  expect(parseAdviseLink('card=Aces = 3; Full House;', kata).card).toEqual({ ones: 3, 'full-house': null });
});

test.each([
  ['rules=maxi&seed=abc', 'The seed must be a whole number'],
  ['rules=maxi&seed=-1', 'The seed must be a whole number'],
  ['beat=200&rules=maxi', 'The seed is missing'],
  ['rules=maxi&editon=finnish', 'no option “editon”'],
  ['daily=2027-02-30', 'date must look like'],
  ['daily=2027-02-03&seed=1', 'takes no seed'],
  [`seed=${'1'.repeat(3000)}`, 'longer than 2000'],
])('invalid play link %# is rejected with its cause', (query, message) => {
  expect(getRejectionMessage(query)).toContain(message);
});

test('an edited play link is rejected or describes a playable game', async () => {
  const links = anyChallenge.chain((challenge) => anyEditOf(getQuery(createChallengeLink(challenge))));
  const property = fc.property(links, (query) => {
    const { rules = kata, seed = 0, target = 0 } = tryParse(() => parsePlayLink(query))?.challenge ?? {};
    expect(listVariants()).toContain(resolveRules(rules));
    expect([seed, target].every((count) => Number.isSafeInteger(count) && count >= 0)).toBe(true);
  });
  await fc.assert(property, { numRuns: 3000 });
});

test('an edited Adviser link is rejected or yields a finite ranking', async () => {
  const links = anyAdviserInput([kata, getRules('yahtzee'), getRules('maxi')]).chain((input) =>
    anyEditOf(getQuery(createAdviseLink(input))),
  );
  let rankedCount = 0;
  const property = fc.asyncProperty(links, async (query) => {
    const input = tryParse(() => parseAdviseLink(query, kata));
    const position = input && tryParse(() => getInputPosition(input));
    if (!position) return;
    rankedCount++;
    const ranking = await (await getCoach(input.rules)).rank(position);
    expect(ranking.map(({ expected }) => expected).every(Number.isFinite)).toBe(true);
  });
  await fc.assert(property, { numRuns: 1000 });
  expect(rankedCount).toBeGreaterThan(20);
});

test('every non-empty prefix of a challenge query is rejected', async () => {
  const dailyChallenge = { rules: kata, daily: '2027-01-04' };
  const property = fc.property(anyChallenge, (challenge) => {
    const query = getQuery(createChallengeLink(challenge));
    for (let length = 1; length < query.length; length++) {
      expect(() => parsePlayLink(query.slice(0, length))).toThrow(RangeError);
    }
  });
  await fc.assert(property, { examples: [[dailyChallenge]] });
});

test('the checksum is stable, ignores case and field order, and detects a changed value', () => {
  const query = getQuery(createChallengeLink({ rules: getRules('maxi'), seed: 7, target: 400 }));
  expect(query).toBe('check=1c5v8t0&beat=400&rules=maxi&seed=7');
  expect(parsePlayLink(query.toUpperCase().split('&').reverse().join('&'))).toEqual(
    parsePlayLink('beat=400&rules=maxi&seed=7'),
  );
  expect(getRejectionMessage(query.replace('seed=7', 'seed=8'))).toContain('cut short or changed');
});
