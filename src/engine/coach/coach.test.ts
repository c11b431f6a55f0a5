import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { anyGame, createEndgameCard, createScore, toDice } from '../../testing/games.ts';
import { getPosition } from '../game/game-state.ts';
import { replayActions } from '../game/replay.ts';
import { createCoach, getRules } from '../index.ts';
import { computeTotals } from '../rules/card.ts';
import { sumValues } from '../rules/dice.ts';
import { resolveRules } from '../rules/rules.ts';

const INITIAL_POSITION = { card: {}, dice: [], throwsLeft: 3 };
const rankPosition = async (rules, position) => (await getCoach(rules)).rank(position);

test.each([
  ['42461', 'fours'],
  ['12345', 'large-straight'],
  ['33355', 'full-house'],
  ['22222', 'yatzy'],
])('the kata’s answer for %s is %s', async (faces, category) => {
  const [best] = await rankPosition(getRules('kata'), { card: {}, dice: toDice(faces), throwsLeft: 0 });
  expect(best.move).toEqual({ kind: 'score', category });
});

test('advice takes the first open Yatzy', async () => {
  const position = { card: { yatzy: 0 }, dice: toDice('22222'), throwsLeft: 2 };
  expect((await rankPosition(getRules('kata', { threeYatzys: true }), position))[0].move.category).toBe('yatzy-2');
});

test('null points with upperSum give the same ranking as the full card', async () => {
  const roll = { dice: toDice('66621'), throwsLeft: 1 };
  const fullCardRanking = await rankPosition(getRules('yatzy'), {
    ...roll,
    card: { fours: 20, fives: 25, chance: 20 },
  });
  const upperSumRanking = await rankPosition(getRules('yatzy'), {
    ...roll,
    card: { fours: null, fives: null, chance: null },
    upperSum: 45,
  });
  expect(upperSumRanking).toEqual(
    fullCardRanking.map(({ move, expected }) => ({ move, expected: expect.closeTo(expected - 20) })),
  );
});

test('invalid arguments reject with a descriptive message', async () => {
  const coach = await getCoach(getRules('kata'));
  await expect(coach.rank({ ...INITIAL_POSITION, card: { ones: 7 } })).rejects.toThrow('Ones cannot hold 7');
  await expect(coach.explain(INITIAL_POSITION, { kind: 'score', category: 'ones' })).rejects.toThrow(
    'not a legal move',
  );
  await expect(createCoach(getRules('maxi'))).rejects.toThrow('readTable');
});

describe('an outlook', () => {
  test('gives the probabilities of an open-ended straight', async () => {
    const coach = await getCoach(getRules('yahtzee'));
    const { ends } = await coach.explain(
      { card: {}, dice: toDice('23455'), throwsLeft: 2 },
      { kind: 'hold', dice: toDice('2345') },
    );
    expect(ends).toEqual([
      { category: 'large-straight', points: 40, probability: expect.closeTo(5 / 9, 6) },
      { category: 'small-straight', points: 30, probability: expect.closeTo(4 / 9, 6) },
    ]);
  });

  async function explainEndgame(id, openCategories, points, faces, throwsLeft, move) {
    const rules = getRules(id);
    const card = createEndgameCard(rules, openCategories, points);
    return (await getCoach(rules)).explain({ card, dice: toDice(faces), throwsLeft }, move);
  }

  test('gives the mean points of an end', async () => {
    const { ends } = await explainEndgame('yatzy', ['chance'], {}, '66661', 1, { kind: 'hold', dice: toDice('6666') });
    expect(ends).toEqual([{ category: 'chance', probability: expect.closeTo(1), points: expect.closeTo(27.5) }]);
  });

  test('counts a joker’s extra in turnPoints', async () => {
    const outlook = await explainEndgame(
      'yahtzee',
      ['twos'],
      { yahtzee: 50, chance: 20 },
      '22222',
      0,
      createScore('twos'),
    );
    expect(outlook.turnPoints).toBe(110);
  });

  test('separates the bonus from the rest of the card', async () => {
    // One six earns the bonus, and each die has three throws to show a six.
    const points = { threes: 12, fours: 20, fives: 25 };
    expect(await explainEndgame('yatzy', ['sixes', 'chance'], points, '12345', 0, createScore('chance'))).toMatchObject(
      {
        bonusWorth: expect.closeTo(50 * (1 - (5 / 6) ** 15)),
        restOfCard: expect.closeTo(30 * (1 - (5 / 6) ** 3)),
      },
    );
  });

  test('values one more saved throw', async () => {
    // In Chance, a die averages 89/18 with four throws and 277/54 with five.
    const outlook = await explainEndgame('maxi', ['ones', 'chance'], {}, '111234', 1, createScore('ones'));
    expect(outlook).toMatchObject({ savedThrows: 1, savedThrowWorth: expect.closeTo(6 * (277 / 54 - 89 / 18), 0) });
  });

  test('adds up to the move’s expected score', async () => {
    const variants = [getRules('yahtzee'), getRules('yatzy'), getRules('maxi')];
    const property = fc.asyncProperty(
      anyGame(variants),
      fc.nat(),
      fc.nat(),
      async (record, stateSample, moveSample) => {
        const coach = await getCoach(resolveRules(record.rules));
        const position = getPosition(replayActions(record)[stateSample % record.log.length]);
        const ranking = await coach.rank(position);
        const { move, expected } = ranking[moveSample % ranking.length];
        const { ends, turnPoints, bonusWorth, restOfCard } = await coach.explain(position, move);
        const { total, bonus } = computeTotals(coach.rules, position);
        expect(sumValues(ends.map(({ probability }) => probability))).toBeCloseTo(1, 6);
        expect(total - bonus + turnPoints + bonusWorth + restOfCard).toBeCloseTo(expected, 2);
      },
    );
    await fc.assert(property, { numRuns: 60 });
  });
});
