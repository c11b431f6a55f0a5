import { expect, test } from 'vitest';
import { getRules } from '../../engine/index.ts';
import { createAdviseLink, parseAdviseLink, UNTHROWN } from '../../services/links/advise-link.ts';
import {
  applyInputMove,
  clearCard,
  isCardFullyKnown,
  getInputPosition,
  setInputCategory,
  setInputDice,
  setInputRules,
} from './adviser-input.ts';

const applyMove = (input, move) => applyInputMove(input, getInputPosition(input), move);

test('recording a score adds it to a given upper sum, with a joker’s extra', () => {
  const input = { rules: getRules('yahtzee'), dice: '44444', card: { ones: null, yahtzee: 50 }, upperSum: 3 };
  expect(applyMove(input, { kind: 'score', category: 'fours' })).toMatchObject({
    dice: '',
    upperSum: 23,
    extraBonus: 100,
  });
});

test('throwsLeft in Maxi carries over between turns and decrements with each throw', () => {
  const first = { rules: getRules('maxi'), dice: '123456', card: {}, throwsLeft: 2 };
  const second = applyMove(first, { kind: 'score', category: 'full-straight' });
  expect(second).toMatchObject({ dice: UNTHROWN, throwsLeft: 5 });
  const thrown = setInputDice(second, '666123');
  expect(thrown.throwsLeft).toBe(4);
  expect(applyMove(thrown, { kind: 'hold', dice: [6, 6, 6] })).toMatchObject({ dice: '666', throwsLeft: 3 });
  expect(setInputCategory(thrown, 'full-straight', undefined).throwsLeft).toBe(2);
});

test('the card is fully known only if every filled lower category has points', () => {
  expect(isCardFullyKnown({ card: { ones: null, chance: 20 }, upperSum: 2 })).toBe(true);
  expect(isCardFullyKnown({ card: { ones: null } })).toBe(false);
  expect(isCardFullyKnown({ card: { chance: null }, upperSum: 0 })).toBe(false);
});

const jokerInput = applyMove(
  { rules: getRules('yahtzee'), dice: '44444', card: { ones: null, twos: null, chance: 9, yahtzee: 50 }, upperSum: 7 },
  { kind: 'score', category: 'fours' },
);

test.each([
  ['chance', 27, 100],
  ['fours', 7, undefined],
  ['ones', undefined, 100],
  ['yahtzee', 27, undefined],
])('reopening %s leaves upperSum %s and extraBonus %s', (id, upperSum, extraBonus) => {
  expect(setInputCategory(jokerInput, id, undefined)).toMatchObject({ upperSum, extraBonus });
});

test('the throw after a recorded score is a first throw', () => {
  expect(getInputPosition(setInputDice(jokerInput, '12345')).throwsLeft).toBe(2);
});

test('an option change keeps the entries that the new rules allow', () => {
  const rules = getRules('yahtzee', { joker: 'free' });
  expect(setInputRules(jokerInput, rules)).toEqual({ ...jokerInput, rules });
  expect(setInputRules(jokerInput, getRules('yahtzee', { joker: 'none' }))).toMatchObject({
    card: jokerInput.card,
    extraBonus: undefined,
  });
  const input = { rules: getRules('kata', { threeYatzys: true }), dice: '', card: { ones: 3, 'yatzy-2': 50 } };
  expect(setInputRules(input, getRules('kata')).card).toEqual({ ones: 3 });
});

test.each([
  [{ jokerBonus: 5 }, 5],
  [{ jokerBonus: 150 }, 150],
  [{ jokerBonus: 0 }, undefined],
  [{ joker: 'none' }, undefined],
  [{ order: 'upper-first' }, undefined],
])('options %o change a joker’s extra to %s, and a change back restores it', (options, extraBonus) => {
  const changedInput = setInputRules(jokerInput, getRules('yahtzee', options));
  expect(changedInput.extraBonus).toBe(extraBonus);
  expect(setInputCategory(changedInput, 'fours', undefined).extraBonus).toBeUndefined();
  const reloadedInput = parseAdviseLink(createAdviseLink(changedInput).split('?')[1], jokerInput.rules);
  expect(setInputRules(reloadedInput, jokerInput.rules).extraBonus).toBe(100);
});

test('opponents outlast a move, but neither a cleared card nor rules that make their cards impossible', () => {
  const input = parseAdviseLink(
    'rules=yahtzee&opponent1=easy,ones:5,yahtzee:50,extra:100&dice=12345',
    getRules('kata'),
  );
  expect(applyMove(input, { kind: 'score', category: 'chance' }).goal).toBe(input.goal);
  expect(setInputRules(input, getRules('yahtzee', { joker: 'free' })).goal).toBe(input.goal);
  expect(setInputRules(input, getRules('yahtzee', { order: 'forced' })).goal).toBeUndefined();
  expect(clearCard(input).goal).toBeUndefined();
  expect(clearCard({ ...input, goal: { scoreToBeat: 200 } }).goal).toEqual({ scoreToBeat: 200 });
});
