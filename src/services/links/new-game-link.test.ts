import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listHouseOptions, getRules, listVariants } from '../../engine/rules/rules.ts';
import type { OptionValue } from '../../engine/rules/rule-sets.ts';
import { captureResult, getErrorDetail } from '../errors.ts';
import { createNewGameLink, parseNewGameLink } from './new-game-link.ts';

const rulesArbitrary = fc.constantFrom(...listVariants()).chain((base) => {
  const entries = listHouseOptions(base).map((option): [string, fc.Arbitrary<OptionValue>] => {
    if (option.kind === 'integer') return [option.name, fc.integer({ min: option.min, max: option.max })];
    return [option.name, option.kind === 'choice' ? fc.constantFrom(...option.values) : fc.boolean()];
  });
  return fc
    .record(Object.fromEntries(entries), { requiredKeys: [] })
    .map((options) => getRules(base.id, { ...base.options, ...options }));
});

test('rules and name survive a round trip, and the rules survive upper case', async () => {
  await fc.assert(
    fc.property(rulesArbitrary, fc.string({ unit: 'binary', maxLength: 40 }), (rules, name) => {
      const query = createNewGameLink(rules, name).slice('#/new?'.length);
      expect(parseNewGameLink(query)).toEqual({ rules, name: name.trim() });
      expect(parseNewGameLink(query.toUpperCase())?.rules).toBe(rules);
    }),
    { seed: 14 },
  );
});

test('1 and 0 are numbers for an integer option, and switches for a boolean one', () => {
  const { rules } = parseNewGameLink('rules=yatzy&bonusThreshold=1&bonusPoints=0&allAlikeAddsDice=1')!;
  expect(rules.options).toMatchObject({ bonusThreshold: 1, bonusPoints: 0, allAlikeAddsDice: true });
});

test.each([
  ['bonusThreshold=0', 'OPTION_OUT_OF_RANGE'],
  ['bonusPoints=yes', 'OPTION_OUT_OF_RANGE'],
  ['bonusPoints=', 'OPTION_OUT_OF_RANGE'],
  ['joker=none&jokerBonus=50', 'UNKNOWN_OPTION'],
])('%s is rejected with %s', (query, code) => {
  expect(getErrorDetail(captureResult(() => parseNewGameLink(query)).error)?.code).toBe(code);
});
