// Checks each displayed sentence against the dice, the rules and a brute-force probability. It ignores lesson codes.
import { beforeAll, describe, expect, test } from 'vitest';
import { findLesson } from '../../engine/explain/lesson.ts';
import { findPlan } from '../../engine/explain/plan.ts';
import { getPosition } from '../../engine/game/game-state.ts';
import { getRules } from '../../engine/index.ts';
import { countFace, FACES, sumValues } from '../../engine/rules/dice.ts';
import { findLegalScore, isJoker } from '../../engine/rules/legal-scores.ts';
import { getCategory } from '../../engine/rules/rules.ts';
import { scoreCategory } from '../../engine/rules/scoring.ts';
import { getCoach } from '../../testing/coaches.ts';
import { toDice } from '../../testing/games.ts';
import { createHitCalculator, listCompletions } from '../../testing/hit-probability.ts';
import { simulateGameStates } from '../../testing/simulate-game.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
import { describeComparison } from './describe-comparison.ts';
import { describeLesson, describePlan, getLessonAim } from './describe-lesson.ts';

const EPSILON = 1e-9;
const hitCalculators = new Map();

/** The highest probability of more than `minPoints` in `category`, after holding `held`. */
function computeHitProbability(rules, { card }, category, minPoints, held, throwCount) {
  const getPoints = (roll) => findLegalScore(rules, card, roll, category.id)?.points ?? 0;
  // Only the points of an all-alike roll depend on `card`.
  const jokerPoints = FACES.map((face) => getPoints(Array(rules.diceCount).fill(face)));
  const key = JSON.stringify([rules.id, category, minPoints, jokerPoints]);
  return hitCalculators.getOrInsertComputed(key, () =>
    createHitCalculator(rules.diceCount, (roll) => getPoints(roll) > minPoints),
  )(held, throwCount);
}

const findCategory = (rules, label) => rules.categories.find(({ id }) => getCategoryLabel(id) === label);
const parseFaces = (text) => text.match(/\d/g).map(Number);

function createMoveFacts(rules, { card, dice }, outlook) {
  const { dice: held, category: id } = outlook.move;
  return {
    ...outlook,
    held,
    scored: id && getCategory(rules, id),
    points: id && findLegalScore(rules, card, dice, id).points,
    setFaces: FACES.filter((face) => countFace(held ?? [], face) > 1),
    laterPoints: outlook.bonusWorth + outlook.restOfCard,
  };
}

/** Each sentence's pattern, with a predicate that receives the pattern's groups. */
function listClaims({ rules, position, plan, outlooks }) {
  const { card, dice, throwsLeft } = position;
  const [best, other] = outlooks.map((outlook) => createMoveFacts(rules, position, outlook));
  const getNamed = (label) => findCategory(rules, label);
  const planned = plan && getCategory(rules, plan.category);
  const straights = rules.categories.filter(({ id, pattern }) => pattern.kind === 'run' && !(id in card));
  const isStraightDraw = ({ held, setFaces }) => straights.length > 0 && held.length >= 2 && setFaces.length === 0;
  const isAllAlike = ({ pattern }) => pattern.sizes?.[0] === rules.diceCount;
  const getEndProbability = ({ ends }, { id }) =>
    sumValues(ends.filter((end) => end.category === id && end.points > 0).map((end) => end.probability));
  const getUpperSum = () => sumValues(rules.categories.slice(0, 6).map(({ id }) => card[id] ?? 0));
  const helpsBonus = () => getUpperSum() < rules.bonus.threshold && best.bonusWorth > other.bonusWorth;
  const isRemainder = (text) =>
    FACES.every((face) => countFace([...best.held, ...parseFaces(text)], face) === countFace(other.held, face));
  const isBetterLater = best.laterPoints > other.laterPoints;
  return [
    [
      /^A (.+) completes the straight\.$/,
      (faces) =>
        straights.includes(planned) &&
        !scoreCategory(planned, best.held) &&
        FACES.filter((face) => scoreCategory(planned, [...best.held, face])).join() === parseFaces(faces).join(),
    ],
    [
      /^These dice are the makings of a straight\.$/,
      () =>
        isStraightDraw(best) &&
        straights.some(({ pattern }) => pattern.runs.some((run) => best.held.every((face) => run.includes(face)))),
    ],
    [
      /^These dice already make (.+)\.$/,
      (name) => best.scored === getNamed(name) && scoreCategory(best.scored, dice) > 0,
    ],
    [
      /^Chasing (.+) would miss more often than not\.$/,
      (name) =>
        planned !== getNamed(name) &&
        computeHitProbability(rules, position, getNamed(name), 0, other.held, throwsLeft) < 0.5,
    ],
    [
      /^Chance takes any roll, so save it/,
      () => other.scored.id === 'chance' && getEndProbability(best, other.scored) < 0.5 && planned !== other.scored,
    ],
    [/^That leaves you better placed for the bonus\.$/, helpsBonus],
    [
      /^A low score in (.+) would set back your bonus\.$/,
      (name) =>
        helpsBonus() &&
        other.scored === getNamed(name) &&
        (sumValues(FACES) * other.points) / other.scored.pattern.face < rules.bonus.threshold,
    ],
    [
      /^Giving up (.+) leaves you more to play for\.$/,
      (name) => best.scored === getNamed(name) && best.points === 0 && isBetterLater,
    ],
    [/^A cheap zero beats using up a better category\.$/, () => best.points === 0 && other.points > 0 && isBetterLater],
    [
      /^That keeps (.+) open for a later turn\.$/,
      (name) => other.scored === getNamed(name) && !!best.scored && best.scored !== other.scored,
    ],
    [
      /^The dice you hold keep your points in (.+) safe, so the throw is free\.$/,
      (name) =>
        other.scored === getNamed(name) &&
        other.savedThrowWorth <= 0 &&
        listCompletions(best.held, rules.diceCount).every(
          (roll) => findLegalScore(rules, card, roll, other.scored.id)?.points >= other.points,
        ),
    ],
    [/^Another throw is worth more than stopping here\.$/, () => !!best.held && !!other.scored],
    [/^A throw gains more now than if you save it\.$/, () => !!best.held && best.savedThrows < other.savedThrows],
    [/^Your throws are worth more in later turns\.$/, () => !!best.scored && best.savedThrows > other.savedThrows],
    [
      /^With this many alike, it is worth the try\.$/,
      () => isAllAlike(planned) && best.held.length >= 3 && new Set(best.held).size === 1,
    ],
    [/^It may not come again\.$/, () => isAllAlike(best.scored) && new Set(dice).size === 1],
    [
      /^Matching dice promise more here than a straight does\.$/,
      () => best.setFaces.length > 0 && isStraightDraw(other),
    ],
    [/^This set suits your open categories best\.$/, () => best.setFaces.length > 0 && other.setFaces.length > 0],
    [
      /^Matching dice give you a head start\.$/,
      () => best.setFaces.some((face) => countFace(best.held, face) > countFace(other.held, face)),
    ],
    [/^Both sets of matching dice are worth keeping\.$/, () => best.setFaces.length === 2 && other.setFaces.length < 2],
    [
      /^Keeping one set frees more dice to match it\.$/,
      () => best.setFaces.length === 1 && other.setFaces.length > 1 && best.held.length < other.held.length,
    ],
    [
      /^Of two equal sets, the higher is worth more here\.$/,
      () =>
        best.setFaces[0] > other.setFaces[0] &&
        countFace(best.held, best.setFaces[0]) === countFace(other.held, other.setFaces[0]),
    ],
    [/^Another throw risks more than it gains\.$/, () => best.points > 0 && !!other.held],
    [
      /^Keeping the (.+) would make (.+) less likely\.$/,
      (faces, name) => {
        const category = getNamed(name);
        // An upper category needs one more die of its face, and any other its pattern.
        const minPoints = category.pattern.kind === 'face' ? scoreCategory(category, best.held) : 0;
        const [released, kept] = [best, other].map(({ held }) =>
          computeHitProbability(rules, position, category, minPoints, held, throwsLeft),
        );
        return isRemainder(faces) && kept < released - EPSILON;
      },
    ],
    [/^A fresh throw is worth more than the (.+)\.$/, isRemainder],
    [
      /^These dice lead to (.+) more often\.$/,
      (name) =>
        best.held.length > 0 && getEndProbability(best, getNamed(name)) > getEndProbability(other, getNamed(name)),
    ],
    [
      /^The higher dice score more\.$/,
      () =>
        best.held.length === other.held.length &&
        sumValues(best.held) > sumValues(other.held) &&
        best.turnPoints > other.turnPoints,
    ],
    [/^That brings more points this turn\.$/, () => best.turnPoints > other.turnPoints],
    [/^That leaves you the better card for later turns\.$/, () => isBetterLater],
    [/^Go for more points in (.+)\.$/, (name) => name === 'Chance' || scoreCategory(getNamed(name), best.held) > 0],
    [
      /^Go for (.+)\.$/,
      (name) => getEndProbability(best, getNamed(name)) > 0 && scoreCategory(getNamed(name), best.held) === 0,
    ],
    [
      /^Collect (.+)\.$/,
      (name) => getEndProbability(best, getNamed(name)) > 0 && getNamed(name).pattern.kind === 'face',
    ],
  ];
}

/** False also for a sentence that `listClaims` lacks. */
function isSentenceTrue(comparison, sentence) {
  const [pattern, isTrue] = listClaims(comparison).find(([candidate]) => candidate.test(sentence)) ?? [];
  return !!pattern && isTrue(...pattern.exec(sentence).slice(1));
}

/** Compares the best move of `position` with each of `selectMoves(ranking)`, as MoveExplanation does. */
async function compareMoves(rules, position, selectMoves = (ranking) => ranking.slice(1)) {
  const coach = await getCoach(rules);
  const ranking = await coach.rank(position);
  const best = await coach.explain(position, ranking[0].move);
  return Array.fromAsync(selectMoves(ranking), async ({ move }) => {
    const outlooks = [best, await coach.explain(position, move)];
    const lesson = findLesson(rules, position, ...outlooks, 'points');
    const plan = findPlan(rules, position, best, getLessonAim(lesson));
    const sentences = [plan && describePlan(plan), describeLesson(lesson)].filter(Boolean);
    return { rules, position, outlooks, plan, sentences };
  });
}

const formatComparison = ({ position, outlooks }) => JSON.stringify([position, ...outlooks.map(({ move }) => move)]);

const listFalseSentences = (comparisons) =>
  comparisons.flatMap((comparison) =>
    comparison.sentences
      .filter((sentence) => !isSentenceTrue(comparison, sentence))
      .map((sentence) => `${sentence} ${formatComparison(comparison)}`),
  );

function assertFiguresAddUp(comparison) {
  const { verdict, rows } = describeComparison(comparison.rules, comparison.position, comparison.outlooks);
  expect(rows.length === 0).toBe(verdict.endsWith('are equally good.'));
  if (rows.length === 0) return;
  const parseThousandths = (text) => Math.round(1000 * Number(text));
  const [turn, later, sum] = ['Points this turn', 'Points in later turns', 'Together'].map((expectedLabel) => {
    const { values, formatValue } = rows.find(({ label }) => label === expectedLabel);
    return values.map((value) => parseThousandths(formatValue(value)));
  });
  const margin = parseThousandths(/by ([\d.]+) points/.exec(verdict)[1]);
  const message = formatComparison(comparison);
  expect([turn[0] + later[0], turn[1] + later[1], sum[0] - sum[1]], message).toEqual([...sum, margin]);
  expect(margin, message).toBeGreaterThan(0);
}

function assertPlanProbabilities({ rules, position, plan, outlooks: [{ move }] }) {
  for (const { category: id, probability } of plan?.aims ?? []) {
    const category = getCategory(rules, id);
    const heldPoints = scoreCategory(category, move.dice);
    expect(plan.throwCount).toBeLessThanOrEqual(position.throwsLeft);
    expect(probability, JSON.stringify([id, position])).toBeCloseTo(
      computeHitProbability(rules, position, category, heldPoints, move.dice, plan.throwCount),
      9,
    );
  }
}

describe.each([
  ['yahtzee', {}, 8],
  ['yatzy', {}, 6],
  ['maxi', {}, 1],
  ['yahtzee', { joker: 'free', order: 'upper-first', bonusPoints: 50, largeStraightPoints: 30 }, 4],
])('self-play in %s with %j', (id, options, gameCount) => {
  const rules = getRules(id, options);
  const comparisons = [];

  beforeAll(async () => {
    for (let seed = 0; seed < gameCount; seed++) {
      const states = await simulateGameStates(await getCoach(rules), seed, 1);
      for (const [index, state] of states.slice(0, -1).entries()) {
        const selectMoves = (ranking) =>
          ranking.slice(1).filter((_, rank, { length }) => rank < 2 || rank === index % length);
        comparisons.push(...(await compareMoves(rules, getPosition(state), selectMoves)));
      }
    }
  }, 120_000);

  test('every sentence is true of its dice', () => {
    expect(comparisons.length).toBeGreaterThan(100);
    expect(listFalseSentences(comparisons)).toEqual([]);
  });

  test('the probabilities of a plan equal the brute-force ones', () => comparisons.forEach(assertPlanProbabilities));

  test('the figures add up as shown', () => comparisons.forEach(assertFiguresAddUp));
});

test.each(['44444', '44441', '44412'])('the advice for %s is true while a joker pays in full', async (faces) => {
  const rules = getRules('yahtzee');
  const position = { card: { yahtzee: 50, fours: 12, 'four-of-a-kind': 20 }, dice: toDice(faces), throwsLeft: 2 };
  expect(isJoker(rules, position.card, toDice('44444'))).toBe(true);
  const comparisons = await compareMoves(rules, position);
  expect(listFalseSentences(comparisons)).toEqual([]);
  comparisons.forEach(assertPlanProbabilities);
});

test('the figures of the first roll of Yahtzee seed 36 add up against every other move', async () => {
  const rules = getRules('yahtzee');
  const [, state] = await simulateGameStates(await getCoach(rules), 36, 1);
  const comparisons = await compareMoves(rules, getPosition(state));
  expect(comparisons.length).toBeGreaterThan(13);
  comparisons.forEach(assertFiguresAddUp);
});

test('three fives with two throws gain another five at 0.518, and five alike at 0.093', () => {
  const ends = [
    { category: 'fives', probability: 0.9, points: 18 },
    { category: 'yahtzee', probability: 0.1, points: 50 },
  ];
  const position = { card: {}, dice: toDice('55512'), throwsLeft: 2 };
  expect(findPlan(getRules('yahtzee'), position, { move: { kind: 'hold', dice: [5, 5, 5] }, ends })).toMatchObject({
    throwCount: 2,
    aims: [
      { face: 5, probability: expect.closeTo(0.518, 3) },
      { category: 'yahtzee', probability: expect.closeTo(0.093, 3) },
    ],
  });
});

test('a hold of low dice has its face as the goal, although most misses end in Chance', async () => {
  const rules = getRules('yahtzee');
  const card = {
    twos: 6,
    fours: 12,
    fives: 15,
    sixes: 18,
    'three-of-a-kind': 20,
    'full-house': 25,
    'small-straight': 30,
    'large-straight': 40,
  };
  const position = { card, dice: toDice('53663'), throwsLeft: 1 };
  const outlook = await (await getCoach(rules)).explain(position, { kind: 'hold', dice: [3, 3] });
  expect(describePlan(findPlan(rules, position, outlook))).toBe('Collect Threes.');
});

test('the last turn of Maxi counts its saved throws', async () => {
  const rules = getRules('maxi');
  const card = Object.fromEntries(rules.categories.filter(({ id }) => id !== 'sixes').map(({ id }) => [id, 0]));
  const position = { card, dice: toDice('666661'), throwsLeft: 4 };
  const ends = [{ category: 'sixes', probability: 1, points: 33 }];
  expect(findPlan(rules, position, { move: { kind: 'hold', dice: toDice('66666') }, ends })).toMatchObject({
    throwCount: 4,
    aims: [{ probability: expect.closeTo(1 - (5 / 6) ** 4, 6) }],
  });
});
