// Checks drills from their dice and cards alone: neither the classifier nor the rules of thumb take part.
import { describe, expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { rankForGoal } from '../coach/coach.ts';
import { judgeMove } from '../coach/move-cost.ts';
import { THEMES } from '../explain/themes.ts';
import { countFace } from '../rules/dice.ts';
import { findLegalScore } from '../rules/legal-scores.ts';
import { RULE_SET_IDS } from '../rules/rule-sets.ts';
import { getRules, listVariants } from '../rules/rules.ts';
import { findRuleCase, getRuleRates, listDrillRequests, listDrillThemes, MIN_RULE_RATE } from './drills.ts';

const UPPER_IDS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
const isScore = ({ kind }) => kind === 'score';
const isHoldOf = (move, predicate) => move.kind === 'hold' && predicate(move.dice);

/** Each takes the best and the wrong move, and returns which side is right, or undefined if the position does not fit. */
const SIDE_FINDERS = {
  straights: (moves) =>
    findSide(moves, (move) => isHoldOf(move, (dice) => dice.length >= 3 && new Set(dice).size === dice.length)),
  'upper-bonus': (moves, { dice }) => {
    const face = dice.toSorted((a, b) => countFace(dice, b) - countFace(dice, a) || b - a)[0];
    return findSide(moves, ({ category }) => category === UPPER_IDS[face - 1]);
  },
  'early-chance': (moves) => findSide(moves, ({ category }) => category === 'chance'),
  'zero-placement': (moves, { card, dice }, rules) =>
    moves.every((move) => isScore(move) && findLegalScore(rules, card, dice, move.category).points === 0)
      ? findSide(moves, ({ category }) =>
          rules.diceCount > 5 ? category === 'maxi-yahtzee' : UPPER_IDS.includes(category),
        )
      : undefined,
  'stopping-early': (moves) => findSide(moves, isScore),
  'saved-throws': (moves) => findSide(moves, isScore),
  'all-alike': (moves, { dice }) =>
    findSide(moves, (move) =>
      isHoldOf(
        move,
        (held) =>
          held.length >= dice.length - 2 && new Set(held).size === 1 && countFace(dice, held[0]) === held.length,
      ),
    ),
  sets: (moves, { dice }) => {
    const [higher, lower] = [6, 5, 4, 3, 2, 1].filter((face) => countFace(dice, face) === 2);
    const holdsPair = (move, face) => isHoldOf(move, (held) => countFace(held, face) === 2);
    return moves.every((move) => holdsPair(move, higher) || holdsPair(move, lower))
      ? findSide(moves, (move) => holdsPair(move, higher))
      : undefined;
  },
  'wasted-category': (moves) => (moves.every(isScore) ? !UPPER_IDS.includes(moves[0].category) : undefined),
};

function findSide([best, wrong], isAction) {
  return isAction(best) === isAction(wrong) ? undefined : isAction(best);
}

describe.each(RULE_SET_IDS)('%s', (id) => {
  const rules = getRules(id);

  test.each(listDrillThemes(rules))(
    'a drill of %s has a tempting mistake of its theme on both sides',
    async (theme) => {
      const coach = await getCoach(rules);
      const sides = [];
      for (const request of listDrillRequests(theme, 'drill', 5)) {
        if (new Set(sides).size === 2) break;
        const { position, goal, wrongMove } = await findRuleCase(coach, request);
        const ranking = await rankForGoal(coach, position, goal);
        const [best] = ranking.moves;
        const { isMistake, basis, pointCost } = judgeMove(rules, ranking, wrongMove);
        expect({ isMistake, basis }).toEqual({ isMistake: true, basis: goal ? 'win' : 'points' });
        expect(pointCost).toBeLessThanOrEqual(goal ? 3 : 20);

        sides.push(goal ? best.winProbability > 0.9999 : SIDE_FINDERS[theme]([best.move, wrongMove], position, rules));
      }
      expect(new Set(sides)).toEqual(new Set([true, false]));
    },
  );
});

test.each(listVariants().map((rules) => [rules.key, rules]))(
  'every theme that %s allows has a rule that holds',
  (_, rules) => {
    const themes = THEMES.filter(
      (theme) => (theme !== 'upper-bonus' || rules.bonus) && (theme !== 'saved-throws' || rules.savesThrows),
    );
    expect(themes.filter((theme) => !(getRuleRates(rules)[theme] >= MIN_RULE_RATE))).toEqual([]);
  },
);

test('no theme is offered that the rules rule out', () => {
  expect(listDrillThemes(getRules('maxi', { bonusPoints: 70 }))).toEqual([]);
  expect(listDrillThemes(getRules('yatzy', { bonusPoints: 0 }))).not.toContain('upper-bonus');
  for (const theme of ['early-chance', 'zero-placement', 'wasted-category', 'upper-bonus'])
    expect(listDrillThemes(getRules('yatzy', { order: 'forced' }))).not.toContain(theme);
});
