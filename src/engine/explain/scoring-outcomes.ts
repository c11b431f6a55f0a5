import { memoizeByObject } from '../rules/memoize.ts';
import { countFilledCategories, computeTotals, addScore } from '../rules/card.ts';
import type { CategoryId } from '../rules/categories.ts';
import type { Dice } from '../rules/dice.ts';
import { getJokerExtra, getLegalCategories, getLegalScores, isJoker, findLegalScore } from '../rules/legal-scores.ts';
import type { Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';
import { getDiceSets } from '../solver/kernel.ts';
import { getStateSpace, type ValueTable } from '../solver/state-space.ts';

/** The current total without the bonus and the first three fields sum to the expected final score. */
export interface ValueBreakdown {
  /** Scored this turn, a joker's extra included. */
  turnPoints: number;
  /** The expected value of the upper bonus after this turn. */
  bonusWorth: number;
  /** The expected points of the open categories if there were no bonus. */
  restOfCard: number;
  savedThrows: number;
  /** The marginal value of one saved throw after this turn. */
  savedThrowWorth: number;
}

/** One roll scored in one category. */
export interface ScoringOutcome {
  category: CategoryId;
  points: number;
  /** The points from now to the end of the game. */
  value: number;
  getBreakdown: () => ValueBreakdown;
}

export interface OutcomeFinder {
  findOutcome: (dice: Dice, throwsLeft: number, category: CategoryId) => ScoringOutcome;
  /** `dice` must be an element of `getDiceSets(rules).sets`, which keys the caches. */
  findBestOutcome: (dice: Dice, throwsLeft: number) => ScoringOutcome;
}

/** The points of a roll that is not a joker, by category index. */
const getPointsLookup = memoizeByObject((rules: Rules) =>
  memoizeByObject((dice: Dice) => rules.categories.map((category) => scoreCategory(category, dice))),
);

/** Many rolls write the same points, so outcomes are cached. */
export function createOutcomeFinder(rules: Rules, table: ValueTable, position: Position): OutcomeFinder {
  const { card } = position;
  const states = getStateSpace(rules);
  const currentTotal = computeTotals(rules, position).total;
  const maxSavedThrows = states.countSavedThrowStates(countFilledCategories(rules, card) + 1) - 1;

  /** Returns the outcome of one score as a function of the throws left. */
  const createOutcomeSource = (category: CategoryId, points: number, extra: number) => {
    const nextSheet = addScore(position, category, points, extra);
    const { total, bonus } = computeTotals(rules, nextSheet);
    const block = table.getBlock(states.getLowerState(nextSheet.card));
    const upper = states.getUpperState(nextSheet);
    const computeBreakdown = (savedThrows: number) => {
      const restOfCard = block.getValue(states.getUpperState(nextSheet, Infinity), savedThrows);
      const nextSavedThrows = Math.min(savedThrows + 1, maxSavedThrows);
      return {
        turnPoints: points + extra,
        bonusWorth: bonus + block.getValue(upper, savedThrows) - restOfCard,
        restOfCard,
        savedThrows,
        savedThrowWorth:
          nextSavedThrows && block.getValue(upper, nextSavedThrows) - block.getValue(upper, nextSavedThrows - 1),
      };
    };
    const outcomes: ScoringOutcome[] = [];
    return (throwsLeft: number) => {
      const savedThrows = rules.savesThrows ? throwsLeft : 0;
      return (outcomes[savedThrows] ??= {
        category,
        points,
        value: total - currentTotal + block.getValue(upper, savedThrows),
        getBreakdown: () => computeBreakdown(savedThrows),
      });
    };
  };
  const createSources = (dice: Dice) =>
    getLegalScores(rules, card, dice).map(({ category, points }) =>
      createOutcomeSource(category, points, getJokerExtra(rules, card, dice)),
    );

  // As in the solver, all rolls that are not jokers have the same legal categories.
  const legalCategories = getLegalCategories(rules, card, getDiceSets(rules).sets.at(-1)!).map((category) => ({
    id: category.id,
    index: rules.categories.indexOf(category),
    sourcesByPoints: [] as ReturnType<typeof createOutcomeSource>[],
  }));
  const getPoints = getPointsLookup(rules);
  const getSources = memoizeByObject((dice: Dice) => {
    if (isJoker(rules, card, dice)) return createSources(dice);
    const points = getPoints(dice);
    return legalCategories.map(
      ({ id, index, sourcesByPoints }) =>
        (sourcesByPoints[points[index]!] ??= createOutcomeSource(id, points[index]!, 0)),
    );
  });

  return {
    findOutcome(dice, throwsLeft, category) {
      const { points, extra } = findLegalScore(rules, card, dice, category)!;
      return createOutcomeSource(category, points, extra)(throwsLeft);
    },
    findBestOutcome(dice, throwsLeft) {
      const sources = getSources(dice);
      let best = sources[0]!(throwsLeft);
      for (const getOutcome of sources) {
        const outcome = getOutcome(throwsLeft);
        if (outcome.value > best.value) best = outcome;
      }
      return best;
    },
  };
}
