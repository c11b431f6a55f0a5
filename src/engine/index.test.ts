import { expect, test } from 'vitest';
import { getCoach } from '../testing/coaches.ts';
import { createCoach, getRules, previews, YahtzeeRoll } from './index.ts';

const rules = getRules('yahtzee');
const coach = await getCoach(rules);
const position = { card: { yahtzee: 50, fours: 20 }, dice: [1, 2, 3, 4, 6], throwsLeft: 1 };

test('rank and explain use the argument values at the time of the call', async () => {
  const mutablePosition = structuredClone(position);
  const mutableMove = { kind: 'hold', dice: [1, 2] };
  const results = Promise.all([coach.rank(mutablePosition), coach.explain(mutablePosition, mutableMove)]);
  mutablePosition.dice.fill(6);
  mutablePosition.card.chance = 30;
  mutablePosition.throwsLeft = 0;
  mutableMove.dice.pop();
  expect(await results).toEqual([
    await coach.rank(position),
    await coach.explain(position, { kind: 'hold', dice: [1, 2] }),
  ]);
});

test('shared rules are immutable', () => {
  expect(() => (rules.bonus.points = 0)).toThrow(TypeError);
  expect(() => rules.categories.pop()).toThrow(TypeError);
});

test.each([
  ['extraBonus must be a non-negative integer, not "100"', () => coach.rank({ ...position, extraBonus: '100' })],
  ['upperSum must be a non-negative integer, not null', () => coach.rank({ ...position, upperSum: null })],
  ['throwsLeft must be a non-negative integer, not "1"', () => coach.rank({ ...position, throwsLeft: '1' })],
  ['position has no field "extra"', () => coach.rank({ ...position, extra: 100 })],
  ['position must be a plain object, not undefined', () => coach.rank()],
  ['card must be a plain object, not [object Map]', () => coach.rank({ ...position, card: new Map() })],
  ['card must be a plain object, not [object Map]', () => previews(rules, { ...position, card: new Map() })],
  ['card must be a plain object, not [object Map]', () => coach.preload(new Map(), 1)],
  ['turns must be a non-negative integer, not -1', () => coach.preload({}, -1)],
  ['move.kind must be "hold" or "score", not "keep"', () => coach.explain(position, { kind: 'keep' })],
  ['Die 1 is not a number: "1"', () => coach.explain(position, { kind: 'hold', dice: ['1'] })],
  ['Die 1 is 12', () => coach.explain(position, { kind: 'hold', dice: [12] })],
  ['move.category must be a string', () => coach.explain(position, { kind: 'score', category: ['ones'] })],
  ['returned by getRules(), not "yahtzee"', () => createCoach('yahtzee')],
  ['returned by getRules(), not "yahtzee"', () => previews('yahtzee', position)],
  ['returned by getRules(), not [object Object]', () => new YahtzeeRoll(position.dice, { ...rules })],
  ['options.onProgress must be a function, not 1', () => createCoach(rules, { onProgress: 1 })],
  ['options must be a plain object, not [object Map]', () => getRules('yahtzee', new Map([['joker', 'free']]))],
  ['id must be a string, not undefined', () => getRules()],
  [
    'must return a Uint8Array, not "text"',
    async () => (await createCoach(getRules('maxi'), { readTable: () => 'text' })).preload({}, 1),
  ],
])('invalid input %# fails with: %s', async (message, callLibrary) => {
  await expect(Promise.resolve().then(callLibrary)).rejects.toThrow(message);
});
