import type { WinRanking, WinRankedMove } from '../coach/ranking.ts';
import { addScore, computeTotals, getOpenCategories, type Sheet } from '../rules/card.ts';
import { findLegalScore } from '../rules/legal-scores.ts';
import { getSheetAfterScore, type Move, type Position } from '../rules/position.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';
import { getDiceSets, LANE_COUNT } from '../solver/kernel.ts';
import type { TableSource } from '../solver/state-space.ts';
import { TailSolver } from '../solver/tail-solver.ts';
import type { Goal, Opponent, WinProbabilities } from '../coach/goal.ts';
import { WIN_PROBABILITY_TOLERANCE } from '../coach/move-cost.ts';
import { rankMoves, type RankedMove } from '../coach/rank-moves.ts';
import { computeScoreBounds, isShareCertain } from './score-bounds.ts';
import { createDistributionFunction, estimateScore } from './score-estimate.ts';
import { createShareFunction, getTailProbability, type ScoreDistribution } from './win-share.ts';

/** The most open categories at which an endgame is solved. */
export const getSolvedRoundCount = (rules: Rules) => (rules.diceCount > 5 ? 3 : rules.joker ? 5 : 6);

/** Replaces the 0 of a truncated tail, so that a solved probability of 0 means that the goal is unreachable. */
const MIN_POSSIBLE_PROBABILITY = 1e-15;

const getOpponents = (goal: Goal) => ('opponents' in goal ? goal.opponents : []);

const isSolvable = (rules: Rules, { card }: Sheet, extraRoundCount = 0) =>
  getOpenCategories(rules, card).length <= getSolvedRoundCount(rules) + extraRoundCount;

/** Whether the moves of `position` are ranked by solved win probabilities. */
export const canSolveGoal = (rules: Rules, position: Position, goal: Goal) =>
  isSolvable(rules, position) && getOpponents(goal).every((opponent) => isSolvable(rules, opponent, 1));

/** Returns the function from a player's distribution to their probability of reaching the goal. */
function createGoalFunction(goal: Goal | undefined, opponents: readonly ScoreDistribution[]) {
  if (goal && 'targetScore' in goal)
    return (distribution: ScoreDistribution) => getTailProbability(distribution, goal.targetScore);
  return createShareFunction(
    goal && 'scoreToBeat' in goal ? [{ base: goal.scoreToBeat, tail: Float32Array.of(1) }] : opponents,
  );
}

const getTargetScore = (goal?: Goal) =>
  !goal || 'opponents' in goal ? undefined : 'targetScore' in goal ? goal.targetScore : goal.scoreToBeat;

/** Sorts by win probability. Moves within the tolerance of the best remaining one keep their order in `moves`. */
function sortByWinProbability(moves: WinRankedMove[]): WinRankedMove[] {
  if (moves.length === 0) return [];
  const highest = Math.max(...moves.map(({ winProbability }) => winProbability));
  const isBest = ({ winProbability }: WinRankedMove) => highest - winProbability <= WIN_PROBABILITY_TOLERANCE;
  return [...moves.filter(isBest), ...sortByWinProbability(moves.filter((move) => !isBest(move)))];
}

/** Win probabilities for validated input. See "Playing to win" in docs/coach.md. */
export class WinAnalyzer {
  private readonly rules: Rules;
  private readonly getTable: TableSource;
  private readonly solver: TailSolver;
  /** The estimates of the latest request, by sheet. A turn changes only one sheet, so the next request reuses the rest. */
  private latestEstimates = new Map<string, ScoreDistribution>();

  constructor(rules: Rules, getTable: TableSource, yieldControl?: () => Promise<void>) {
    this.rules = rules;
    this.getTable = getTable;
    this.solver = new TailSolver(rules, yieldControl);
  }

  async rankMoves(position: Position, goal: Goal): Promise<WinRanking> {
    const { rules } = this;
    const opponents = getOpponents(goal);
    const ranking = rankMoves(rules, await this.getTable(position.card, 1), position);
    if (canSolveGoal(rules, position, goal)) {
      const steps = this.solveMoves(position, goal, ranking);
      return {
        method: 'solved',
        moves: sortByWinProbability(await this.solver.runSteps([position, ...opponents], steps)),
      };
    }

    const evaluateGoal = createGoalFunction(goal, await this.estimateDistributions(opponents));
    const savedThrows = Math.max(0, position.throwsLeft - THROWS_PER_TURN);
    const estimate = estimateScore(rules, await this.getTable(position.card, 1), position, savedThrows);
    const createDistribution = createDistributionFunction(estimate);
    const holdBounds = computeScoreBounds(rules, position);
    const moves = ranking.map(({ move, expected }) => {
      const bounds =
        move.kind === 'hold'
          ? holdBounds
          : computeScoreBounds(rules, getSheetAfterScore(rules, position, move.category));
      return { move, expected, winProbability: evaluateGoal(createDistribution(expected, bounds)) };
    });
    return { method: 'estimated', moves };
  }

  async computeProbabilities(sheets: readonly Opponent[], goal?: Goal): Promise<WinProbabilities> {
    const targetScore = getTargetScore(goal);
    const isSolved = sheets.every((sheet) => isSolvable(this.rules, sheet));
    const distributions = await (isSolved
      ? this.solver.runSteps(sheets, this.solveDistributions(sheets))
      : this.estimateDistributions(sheets));
    const bounds = sheets.map((sheet) => computeScoreBounds(this.rules, sheet));
    const isCertain = bounds.map(({ min, max }, player) =>
      targetScore === undefined
        ? isShareCertain(bounds, player)
        : min >= targetScore + Number('scoreToBeat' in goal! && min < max) || max < targetScore,
    );
    const probabilities = distributions.map((_, player) => {
      if (targetScore === undefined && sheets.length === 1) return 1;
      // A certain share is the same at any reachable scores, and single scores give it without rounding error.
      const players = isCertain[player]
        ? bounds.map(({ min }) => ({ base: min, tail: Float32Array.of(1) }))
        : distributions;
      return createGoalFunction(goal, players.toSpliced(player, 1))(players[player]!);
    });
    return { method: isSolved ? 'solved' : 'estimated', probabilities, isCertain };
  }

  private async estimateDistribution(sheet: Opponent) {
    const { rules } = this;
    const estimate = estimateScore(rules, await this.getTable(sheet.card, 1), sheet, sheet.savedThrows ?? 0);
    return createDistributionFunction(estimate)(estimate.mean, computeScoreBounds(rules, sheet));
  }

  private async estimateDistributions(sheets: readonly Opponent[]) {
    const entries = await Promise.all(
      sheets.map(async (sheet) => {
        const key = JSON.stringify(sheet);
        return [key, this.latestEstimates.get(key) ?? (await this.estimateDistribution(sheet))] as const;
      }),
    );
    this.latestEstimates = new Map(entries);
    return entries.map(([, distribution]) => distribution);
  }

  private *solveDistributions(sheets: readonly Opponent[]): Generator<void, ScoreDistribution[]> {
    const distributions = [];
    for (const sheet of sheets) {
      const tail = yield* this.solver.solveTail(sheet, sheet.savedThrows ?? 0);
      distributions.push({ base: computeTotals(this.rules, sheet).total, tail });
    }
    return distributions;
  }

  /** Values each outcome of the turn by the goal, and evaluates the turn once, in lane 0. */
  private *solveMoves(position: Position, goal: Goal, ranking: readonly RankedMove[]) {
    const { rules, solver } = this;
    const evaluateGoal = createGoalFunction(goal, yield* this.solveDistributions(getOpponents(goal)));
    const { plan, successors } = yield* solver.solveTurn(position, position.throwsLeft);
    const { total } = computeTotals(rules, position);
    const minWinningScore =
      getTargetScore(goal) ??
      Math.max(...getOpponents(goal).map((opponent) => computeScoreBounds(rules, opponent).min));
    const canReachGoal = (outcomeIndex: number) => {
      const { category, points, extra } = plan.outcomes[outcomeIndex]!;
      return computeScoreBounds(rules, addScore(position, category, points, extra)).max >= minWinningScore;
    };
    const { cells, outcomeOffset } = solver.evaluator;
    solver.evaluator.evaluate(plan, position.throwsLeft, (savedThrows) => {
      for (const [index, { gain, tails }] of successors.entries()) {
        const probability = evaluateGoal({ base: total + gain, tail: tails[savedThrows]! });
        cells[outcomeOffset + index * LANE_COUNT] = probability || (canReachGoal(index) ? MIN_POSSIBLE_PROBABILITY : 0);
      }
    });

    const getCellIndex = (move: Move) => {
      if (move.kind === 'hold') return getDiceSets(rules).getIndex(move.dice) * LANE_COUNT;
      const { points, extra } = findLegalScore(rules, position.card, position.dice, move.category)!;
      const index = plan.outcomes.findIndex(
        (outcome) => outcome.category === move.category && outcome.points === points && outcome.extra === extra,
      );
      return outcomeOffset + index * LANE_COUNT;
    };
    return ranking.map(({ move, expected }) => ({ move, expected, winProbability: cells[getCellIndex(move)]! }));
  }
}
