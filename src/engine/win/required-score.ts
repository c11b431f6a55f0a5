import type { GameState } from '../game/game-state.ts';
import { addScore, computeTotals, countOpenCategories, getOpenCategories } from '../rules/card.ts';
import { getPossibleScores } from '../rules/legal-scores.ts';

/** Points in the last open category. A field is undefined if no possible score has that result. */
export interface RequiredScore {
  /** The fewest points that win without a joker's extra. */
  winPoints?: number;
  tiePoints?: number;
  /** The fewest points that win with a joker's extra, if they are fewer than `winPoints`. */
  jokerPoints?: number;
  jokerTiePoints?: number;
  isAnyScoreEnough: boolean;
  isAnyJokerEnough: boolean;
}

/**
 * What the active player needs in the last turn of the game, against the opponents or against `scoreToBeat`.
 * Returns undefined before that turn, and where the points would reveal a hidden bonus.
 */
export function findRequiredScore(
  { rules, sheets, order, player }: GameState,
  scoreToBeat?: number,
): RequiredScore | undefined {
  const sheet = sheets[player]!;
  const [category, ...otherCategories] = getOpenCategories(rules, sheet.card);
  const opponents = order.filter((other) => other !== player).map((other) => sheets[other]!);
  if (!category || otherCategories.length > 0) return undefined;
  if (opponents.some(({ card }) => countOpenCategories(rules, card) > 0)) return undefined;

  const [leader] = opponents.map((opponent) => computeTotals(rules, opponent)).sort((a, b) => b.total - a.total);
  const leadingTotal = leader?.total ?? scoreToBeat;
  if (leadingTotal === undefined) return undefined;
  if (rules.bonus?.hidden && computeTotals(rules, sheet).bonus !== (leader?.bonus ?? 0)) return undefined;

  const outcomes = getPossibleScores(rules, sheet.card, category.id).map(({ points, extra }) => ({
    points,
    isJoker: extra > 0,
    margin: computeTotals(rules, addScore(sheet, category.id, points, extra)).total - leadingTotal,
  }));
  const winPoints = outcomes.find(({ isJoker, margin }) => !isJoker && margin > 0)?.points;
  return {
    winPoints,
    tiePoints: outcomes.find(({ isJoker, margin }) => !isJoker && margin === 0)?.points,
    jokerPoints: outcomes.find(
      ({ isJoker, margin, points }) => isJoker && margin > 0 && points < (winPoints ?? Infinity),
    )?.points,
    jokerTiePoints: outcomes.find(({ isJoker, margin }) => isJoker && margin === 0)?.points,
    isAnyScoreEnough: outcomes.every(({ margin }) => margin > 0),
    isAnyJokerEnough: outcomes.every(({ isJoker, margin }) => !isJoker || margin > 0),
  };
}
