import { describe, expect, test } from 'vitest';
import { parseRoute } from '../../components/ui/route.ts';
import { getRules, getRulesSpec } from '../../engine/rules/rules.ts';
import { captureResult, getErrorDetail } from '../errors.ts';
import { createSharedAdviseLink, parseAdviseLink } from './advise-link.ts';
import { parseFields } from './link-fields.ts';
import { createNewGameLink, parseNewGameLink } from './new-game-link.ts';
import { createChallengeLink, parsePlayLink } from './play-link.ts';

const rules = getRules('yatzy', { bonusThreshold: 42 });
const PARSERS = { play: parsePlayLink, new: parseNewGameLink, advise: (query) => parseAdviseLink(query, rules) };
const PUNCTUATION = ['.', ',', ')', ').', '!?', '"', '>', '%29', '%2e', '%E2%80%9D', '»', '%20'];
const TRACKING_FIELDS = ['&fbclid=Iw_A-1', '?utm_source=a&utm_medium=b', '&UTM_Campaign=a.', '.?gclid=1', '?si=a)'];
const SUFFIXES = ['', ...PUNCTUATION, ...TRACKING_FIELDS];

function parseLink(link) {
  const { page, query } = parseRoute(link, 0);
  return { page, content: (PARSERS[page] ?? parseFields)(query) };
}

const getErrorCode = (link) => getErrorDetail(captureResult(() => parseLink(link)).error)?.code;

const CHECKED_LINKS = [
  createChallengeLink({ rules: getRulesSpec(rules), seed: 71, target: 200 }),
  createChallengeLink({ rules: getRulesSpec(rules), seed: 71, race: 'a1.b2' }),
  createNewGameLink(rules, 'Cabin (old)!'),
  createNewGameLink(rules, ''),
  createSharedAdviseLink({ rules, card: { chance: 22 }, targetScore: 250, throwsLeft: 2, dice: '44556' }),
];

test.each([
  ...CHECKED_LINKS,
  '#/play?rules=maxi&seed=7',
  '#/new?rules=yatzy&bonusThreshold=42',
  '#/advise?rules=kata&dice=42461',
  '#/practice?theme=straights&rules=yatzy',
  '#/review?game=a1_b2',
  '#/play',
  '#/daily/',
])('%s ignores trailing punctuation and tracking fields', (link) => {
  for (const suffix of SUFFIXES) expect(parseLink(link + suffix), suffix).toEqual(parseLink(link));
});

describe.each(CHECKED_LINKS)('%s', (link) => {
  test('is rejected if truncated, with any suffix', () => {
    for (let length = link.indexOf('?') + 2; length < link.length; length++) {
      for (const suffix of SUFFIXES) expect(getErrorCode(link.slice(0, length) + suffix)).toBeDefined();
    }
  });

  test('is rejected if extended by anything else', () => {
    for (const suffix of ['0', '.5', '&order=forced', '?order=forced', '?utm_source=a&order=forced'])
      expect(getErrorCode(link + suffix), suffix).toBe('LINK_CHECKSUM_MISMATCH');
  });
});

test.each(['play', 'new', 'advise'])('#/%s rejects a misspelt option beside a tracking field', (page) => {
  expect(getErrorCode(`#/${page}?rules=maxi&utm_source=a&editon=finnish.`)).toBe('UNKNOWN_OPTION');
});

test('an ellipsis is ignored only after a checksum', () => {
  for (const suffix of ['...', '…', '%E2%80%A6']) {
    expect(getErrorCode(`#/play?seed=12${suffix}`)).toBe('LINK_COUNT_INVALID');
    expect(parseLink(CHECKED_LINKS[0] + suffix)).toEqual(parseLink(CHECKED_LINKS[0]));
  }
});

test('a name keeps its punctuation', () => {
  expect(parseLink('#/new?rules=yatzy&name=Why%3F?fbclid=1').content.name).toBe('Why?');
  expect(parseLink(`${CHECKED_LINKS[2]}.`).content.name).toBe('Cabin (old)!');
});

test('a shared Adviser link is valid if its dice text ends in punctuation', () => {
  expect(parseLink(createSharedAdviseLink({ rules, card: {}, dice: '1,2,' })).content.dice).toBe('1,2');
});

test('a query of only tracking fields is empty', () => {
  expect(parseRoute('#/advise?utm_source=a&fbclid=1', 0).query).toBe('');
});
