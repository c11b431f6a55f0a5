// What the table and the card say about a sheet's remaining points: the inputs of the fitted models in score-estimate.ts.
import { getRemainingValue } from '../coach/rank-moves.ts';
import { getOpenCategories, isCategoryOpen, type Card, type Sheet } from '../rules/card.ts';
import { isUpperCategory, type Category, type CategoryId } from '../rules/categories.ts';
import { sumValues } from '../rules/dice.ts';
import { getCategoriesInOrder } from '../rules/legal-scores.ts';
import { memoizeByObject } from '../rules/memoize.ts';
import type { Rules } from '../rules/rules.ts';
import { getRollPoints } from '../solver/endgame-turn.ts';
import type { ValueTable } from '../solver/state-space.ts';
import { countJokerTurns } from './score-bounds.ts';

/** Points that are either scored or missed. `inputs` predict the log-odds of scoring them. */
export interface BernoulliTerm {
  points: number;
  /** The scale of the points that come with it beyond `points`: higher dice, or for the bonus a higher upper sum. */
  spread: number;
  inputs: number[];
}

export interface ScoreFeatures {
  /** The expected remaining points of play for points. */
  value: number;
  openCount: number;
  /** The open lower categories. */
  categories: (BernoulliTerm & { id: CategoryId })[];
  /** Undefined once the bonus is earned or out of reach. */
  bonus?: BernoulliTerm;
  /** The sum of the squared faces of the open upper categories. */
  upperScale: number;
  jokerTurnCount: number;
  isJokerOpen: boolean;
  /** These predict the mean less `value`. */
  meanInputs: number[];
}

/** The mean and variance of each category's points over the distinct rolls that score in it. */
const getHitMoments = memoizeByObject((rules: Rules) => {
  return new Map(
    rules.categories.map((category, index) => {
      const rollPoints = getRollPoints(rules)[index]!;
      const scores = [...rollPoints].filter((points) => points > 0);
      const mean = sumValues(scores) / (scores.length || 1);
      const variance = sumValues(scores.map((points) => (points - mean) ** 2)) / (scores.length || 1);
      return [category, { mean, variance, hitRate: scores.length / rollPoints.length }];
    }),
  );
});

/** Fills the categories that `rules.order` puts before `category`, since a table covers only reachable states. */
function fillUntilLegal(rules: Rules, card: Card, category: Category): Card {
  const legalCategories = getCategoriesInOrder(rules, card);
  return legalCategories.includes(category)
    ? card
    : fillUntilLegal(rules, { ...card, [legalCategories[0]!.id]: 0 }, category);
}

export function computeLogOdds(probability: number, margin: number) {
  const clamped = Math.min(1 - margin, Math.max(margin, probability));
  return Math.log(clamped / (1 - clamped));
}

/** `table` must cover the turn on `sheet`. A term's marginal value, over its points, approximates its probability. */
export function computeFeatures(rules: Rules, table: ValueTable, sheet: Sheet, savedThrows: number): ScoreFeatures {
  const { card } = sheet;
  const { bonus, joker } = rules;
  const getValueWithoutBonus = (otherCard: Card) =>
    getRemainingValue(rules, table, { card: otherCard }, savedThrows, Infinity);
  const value = getRemainingValue(rules, table, sheet, savedThrows);
  const baseValue = getValueWithoutBonus(card);
  const openCategories = getOpenCategories(rules, card);
  const openCount = openCategories.length;
  const upperFaces = openCategories.filter(isUpperCategory).map((category) => rules.categories.indexOf(category) + 1);
  const jokerTurnCount = countJokerTurns(rules, card);

  const categories = openCategories.flatMap((category) => {
    const { mean, variance, hitRate } = getHitMoments(rules).get(category)!;
    if (isUpperCategory(category) || mean === 0) return [];
    const earliestCard = fillUntilLegal(rules, card, category);
    const marginalValue =
      getValueWithoutBonus(earliestCard) - getValueWithoutBonus({ ...earliestCard, [category.id]: 0 });
    const logOdds = computeLogOdds(marginalValue / mean, 0.01);
    const jokerValue = category.id === joker?.category ? (jokerTurnCount * joker.extra) / 1000 : 0;
    const inputs = [
      1,
      logOdds,
      openCount / 10,
      (logOdds * openCount) / 10,
      Math.log(mean),
      computeLogOdds(hitRate, 0.001),
      savedThrows / 10,
      jokerValue,
      Number(mean >= 50),
      (Number(mean >= 50) * openCount) / 10,
    ];
    return { id: category.id, points: Math.round(mean), spread: Math.sqrt(variance), inputs };
  });

  const upperScale = sumValues(upperFaces.map((face) => face ** 2));
  const bonusValue = value - baseValue;
  const bonusShare = bonusValue > 1e-3 ? bonusValue / bonus!.points : 0;
  const bonusLogOdds = computeLogOdds(bonusShare, 0.001);
  const isJokerOpen = joker !== undefined && isCategoryOpen(card, joker.category);
  return {
    value,
    openCount,
    categories,
    bonus:
      bonusShare > 0
        ? {
            points: bonus!.points,
            spread: Math.sqrt(upperScale),
            inputs: [1, bonusLogOdds, bonusShare, upperFaces.length, Math.log(bonus!.points), savedThrows / 10],
          }
        : undefined,
    upperScale,
    jokerTurnCount,
    isJokerOpen,
    meanInputs: [
      1,
      openCount,
      openCount ** 2 / 10,
      upperFaces.length,
      sumValues(upperFaces),
      baseValue,
      bonusValue,
      bonusValue * (1 - bonusShare),
      savedThrows,
      sumValues(categories.map(({ points }) => points)) / 10,
      sumValues(categories.map(({ spread }) => spread)),
      isJokerOpen ? 0 : (jokerTurnCount * (joker?.extra ?? 0)) / 100,
    ],
  };
}
