import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatError } from '../../components/errors/format-error.ts';
import { createThrowAction } from '../../engine/game/actions.ts';
import { createGameState, getPosition } from '../../engine/game/game-state.ts';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { applyLegalAction } from '../../engine/game/transition.ts';
import { getRules, getRulesSpec, listVariants, resolveRules } from '../../engine/rules/rules.ts';
import { anyEditOf } from '../../testing/edits.ts';
import { createScore, createTestRecord, generateRandomGame } from '../../testing/games.ts';
import { captureResult, ServiceError } from '../errors.ts';
import { createChallengeLink, parsePlayLink } from './play-link.ts';
import { createRaceLink, parseRace, truncateName } from './race-link.ts';

const getQuery = (link) => link.split('?')[1];
const parseQuery = (query) => parseRace(parsePlayLink(query).challenge);
const sortHolds = (log) => log.map((action) => (action.held ? { ...action, held: action.held.toSorted() } : action));

const anyName = fc.string({ unit: 'binary', minLength: 1 }).map(truncateName).filter(Boolean);
const anyRace = fc
  .tuple(fc.constantFrom(...listVariants()), fc.nat(), anyName, anyName, fc.option(fc.nat(), { nil: undefined }))
  .map(([rules, seed, name, recipientName, finishedAt]) => {
    const log = sortHolds(generateRandomGame(rules, seed).log);
    const reply =
      finishedAt === undefined ? undefined : { recipient: { name: recipientName, log }, gameId: 'k3-x9', finishedAt };
    const details = seed % 2 ? { id: 'a1b2', helped: true, replayed: true } : {};
    return {
      rules: getRulesSpec(rules),
      seed,
      sender: { name, ...details, log },
      gameId: seed % 3 ? 'k3-x8' : undefined,
      reply,
    };
  });

test('a race link round-trips in any letter case', async () => {
  const property = fc.property(anyRace, (race) => {
    const query = getQuery(createRaceLink(race));
    expect(parseQuery(query)).toEqual(race);
    expect(parseQuery(query.toUpperCase())).toEqual(race);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a truncated link is rejected, and an edited one is rejected or unchanged in meaning', async () => {
  const cases = anyRace.chain((race) => fc.tuple(fc.constant(race), anyEditOf(getQuery(createRaceLink(race)))));
  const property = fc.property(cases, ([race, editedQuery]) => {
    const query = getQuery(createRaceLink(race));
    for (let length = 1; length < query.length; length++)
      expect(captureResult(() => parsePlayLink(query.slice(0, length))).error).toBeInstanceOf(RangeError);
    // A link with no fields is plain `#/play`.
    fc.pre(editedQuery !== '');
    const { value, error } = captureResult(() => parseQuery(editedQuery));
    expect(!error || error instanceof RangeError).toBe(true);
    expect(value).toEqual(error ? undefined : race);
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test('an edited race field with a valid checksum is rejected or yields a valid record', async () => {
  const challenges = anyRace.chain((race) => {
    const { challenge } = parsePlayLink(getQuery(createRaceLink(race)));
    return anyEditOf(challenge.race).map((text) => ({ ...challenge, race: text.toLowerCase() }));
  });
  const property = fc.property(challenges, (challenge) => {
    const { value, error } = captureResult(() => parseRace(challenge));
    expect(!error || error instanceof ServiceError).toBe(true);
    if (error) return;
    const record = createTestRecord(resolveRules(value.rules), [], { seed: value.seed, challenger: value.sender });
    expect(parseRecord(record).record.challenger).toEqual(value.sender);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test('the longest Maxi game fits in 500 characters, also as a reply', () => {
  const [rules, seed] = [getRules('maxi'), 2 ** 32 - 1];
  const log = [];
  let state = createGameState(rules, 1);
  for (const { id } of rules.categories) {
    for (let isScored = false; !isScored;) {
      isScored = getPosition(state).throwsLeft === 0;
      log.push(isScored ? createScore(id) : createThrowAction(state, seed, []));
      state = applyLegalAction(state, log.at(-1));
    }
  }
  expect(log).toHaveLength(80);
  const sender = { name: '語'.repeat(100), id: 'x'.repeat(8), helped: true, log };
  const race = { rules: getRulesSpec(rules), seed, sender };
  const reply = { recipient: sender, gameId: 'x'.repeat(20), finishedAt: 4e12 };
  expect(createRaceLink({ ...race, gameId: reply.gameId }).length).toBeLessThanOrEqual(280);
  expect(`https://example.org/keepers/${createRaceLink({ ...race, reply })}`.length).toBeLessThanOrEqual(500);
});

test('an invalid race is rejected with its cause', () => {
  const { rules, seed, log } = generateRandomGame(getRules('kata'), 1);
  const getMessage = (link) => formatError(captureResult(() => parseQuery(getQuery(link))).error);
  const createLink = (changes) => createRaceLink({ rules, seed, sender: { name: 'Ada', log, ...changes } });
  expect(getMessage(createLink({ log: log.slice(0, -1) }))).toContain('not finished');
  expect(getMessage(createLink({ log: [createScore('ones')] }))).toContain('Move 1 ');
  expect(getMessage(createLink({ name: ' ' }))).toContain('name');
  expect(getMessage(createChallengeLink({ rules, seed, race: 'x' }))).toContain('cannot be read');
  expect(getMessage(createLink({}).replace(/check=\w+&/, ''))).toContain('cut short or changed');
});
