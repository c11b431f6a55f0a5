import type { PlayerReview } from './review.ts';
import type { Theme } from '../explain/themes.ts';

const MAX_MISTAKE_COUNT = 3;

/** The part of a review that is cached with a game. Costs are expected points, rounded to two decimals. */
export interface PlayerAnalysis {
  cost: number;
  decisionCount: number;
  bestCount: number;
  costByTheme: Partial<Record<Theme, number>>;
  /** The costliest mistakes, costliest first. `actionIndex` is the index among the actions in effect. */
  mistakes: { actionIndex: number; cost: number; theme?: Theme }[];
}

const roundCost = (cost: number) => Math.round(cost * 100) / 100;

/** Returns undefined if `steps` has no decision, as when only the points of real dice were entered. */
export function summarizeReview({ cost, steps }: PlayerReview): PlayerAnalysis | undefined {
  const decisions = steps.flatMap(({ index, decision }) => (decision ? { ...decision, actionIndex: index } : []));
  if (decisions.length === 0) return undefined;
  const mistakes = decisions.filter(({ isMistake }) => isMistake).sort((a, b) => b.cost - a.cost);
  const costByTheme: PlayerAnalysis['costByTheme'] = {};
  for (const mistake of mistakes) {
    if (mistake.theme) costByTheme[mistake.theme] = roundCost((costByTheme[mistake.theme] ?? 0) + mistake.cost);
  }
  return {
    cost: roundCost(cost),
    decisionCount: decisions.length,
    bestCount: decisions.length - mistakes.length,
    costByTheme,
    mistakes: mistakes
      .slice(0, MAX_MISTAKE_COUNT)
      .map((mistake) => ({ actionIndex: mistake.actionIndex, cost: roundCost(mistake.cost), theme: mistake.theme })),
  };
}
