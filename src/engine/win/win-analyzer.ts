import type { Goal, Opponent, WinProbabilities } from '../coach/goal.ts';
import { WIN_PROBABILITY_TOLERANCE } from '../coach/move-cost.ts';
import { rankMoves } from '../coach/rank-moves.ts';
import type { WinRanking, WinRankedMove } from '../coach/ranking.ts';
import { addScore } from '../rules/card.ts';
import { findLegalScore } from '../rules/legal-scores.ts';
import type { Move, Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { createTurnPlan } from '../solver/endgame-turn.ts';
import { getDiceSets, LANE_COUNT } from '../solver/kernel.ts';
import type { TableSource, ValueTable } from '../solver/state-space.ts';
import { TailSolver } from '../solver/tail-solver.ts';
import { computeScoreBounds, isShareCertain, type ScoreBounds } from './score-bounds.ts';
import { ScoreModel } from './score-model.ts';
import { canSolveGoal } from './solved-range.ts';
import { createShareFunction, getTailProbability, type ScoreDistribution } from './win-share.ts';

/** Replaces the 0 of a truncated tail, so that a probability of 0 means that the goal is unreachable. */
const MIN_POSSIBLE_PROBABILITY = 1e-15;

const getOpponents = (goal?: Goal) => (goal && 'opponents' in goal ? goal.opponents : []);

const createFixedScore = (score: number): ScoreDistribution => ({ base: score, tail: Float32Array.of(1) });

/** Returns the function from a player's distribution to their probability of reaching `goal`, or of beating `opponents`. */
function createGoalFunction(goal: Goal | undefined, opponents: readonly ScoreDistribution[]) {
  if (goal && 'targetScore' in goal)
    return (distribution: ScoreDistribution) => getTailProbability(distribution, goal.targetScore);
  return createShareFunction(goal && 'scoreToBeat' in goal ? [createFixedScore(goal.scoreToBeat)] : opponents);
}

/** The bounds of the score that `goal` names, if any. A target lies between two scores, so that none ties with it. */
function getGoalBounds(goal?: Goal): ScoreBounds[] {
  if (!goal || 'opponents' in goal) return [];
  const score = 'targetScore' in goal ? goal.targetScore - 0.5 : goal.scoreToBeat;
  return [{ min: score, max: score }];
}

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
  private readonly model: ScoreModel;

  constructor(rules: Rules, getTable: TableSource, yieldControl?: () => Promise<void>) {
    this.rules = rules;
    this.getTable = getTable;
    this.solver = new TailSolver(rules, yieldControl);
    this.model = new ScoreModel(rules, this.solver);
  }

  async rankMoves(position: Position, goal: Goal): Promise<WinRanking> {
    const { rules } = this;
    const opponents = getOpponents(goal);
    const isSolved = canSolveGoal(rules, position, goal);
    // An estimate of the next card reads the turn after this one.
    const [table, opponentTables] = await Promise.all([this.getTable(position.card, 2), this.loadTables(opponents)]);
    const ranking = rankMoves(rules, table, position);
    const steps = this.evaluateMoves(
      position,
      goal,
      ranking.map(({ move }) => move),
      table,
      opponentTables,
    );
    const probabilities = await this.solver.runSteps([position, ...opponents], steps);
    const moves = ranking.map((ranked, index) => ({ ...ranked, winProbability: probabilities[index]! }));
    return isSolved ? { method: 'solved', moves: sortByWinProbability(moves) } : { method: 'estimated', moves };
  }

  /** Returns a result for each of `sheets`. */
  async computeProbabilities(sheets: readonly Opponent[], goal?: Goal): Promise<WinProbabilities> {
    const allSheets = [...sheets, ...getOpponents(goal)];
    const steps = this.computeDistributions(allSheets, await this.loadTables(allSheets));
    const distributions = await this.solver.runSteps(allSheets, steps);
    const bounds = allSheets.map((sheet) => computeScoreBounds(this.rules, sheet));
    const isCertain = sheets.map((_, player) => isShareCertain([...bounds, ...getGoalBounds(goal)], player));
    const probabilities = sheets.map((_, player) => {
      if (!goal && sheets.length === 1) return 1;
      // A certain share is the same at any reachable scores, and single scores give it without rounding error.
      const players = isCertain[player] ? bounds.map(({ min }) => createFixedScore(min)) : distributions;
      return createGoalFunction(goal, players.toSpliced(player, 1))(players[player]!);
    });
    const isSolved = allSheets.every((sheet) => this.model.isSolved(sheet));
    return { method: isSolved ? 'solved' : 'estimated', probabilities, isCertain };
  }

  private loadTables(sheets: readonly Opponent[]) {
    return Promise.all(sheets.map(({ card }) => this.getTable(card, 1)));
  }

  private *computeDistributions(
    sheets: readonly Opponent[],
    tables: ValueTable[],
  ): Generator<void, ScoreDistribution[]> {
    const distributions = [];
    for (const [index, sheet] of sheets.entries())
      distributions.push((yield* this.model.computeDistributions(sheet, tables[index]!)).at(-1)!);
    return distributions;
  }

  /** Values each outcome of the turn by the card that it leaves, and evaluates the turn once, in lane 0. */
  private *evaluateMoves(
    position: Position,
    goal: Goal,
    moves: Move[],
    table: ValueTable,
    opponentTables: ValueTable[],
  ) {
    const { rules } = this;
    const opponents = getOpponents(goal);
    const evaluateGoal = createGoalFunction(goal, yield* this.computeDistributions(opponents, opponentTables));
    const rivalBounds = [...opponents.map((sheet) => computeScoreBounds(rules, sheet)), ...getGoalBounds(goal)];
    const minWinningScore = Math.max(...rivalBounds.map(({ min }) => min));
    const plan = createTurnPlan(rules, position.card);
    const savedThrows = rules.savesThrows ? position.throwsLeft : 0;
    // By outcome, then by saved throws.
    const values: number[][] = [];
    for (const { category, points, extra } of plan.outcomes) {
      const sheet = { ...addScore(position, category, points, extra), savedThrows };
      const canReachGoal = () => computeScoreBounds(rules, sheet).max >= minWinningScore;
      const distributions = yield* this.model.computeDistributions(sheet, table);
      values.push(
        distributions.map(
          (distribution) => evaluateGoal(distribution) || (canReachGoal() ? MIN_POSSIBLE_PROBABILITY : 0),
        ),
      );
    }

    const { evaluator } = this.solver;
    evaluator.evaluate(plan, position.throwsLeft, (throwCount) => {
      for (const [index, row] of values.entries())
        evaluator.cells[evaluator.outcomeOffset + index * LANE_COUNT] = row[throwCount]!;
    });
    return moves.map((move) => {
      if (move.kind === 'hold') return evaluator.getHoldValue(getDiceSets(rules).getIndex(move.dice), 0);
      const { points, extra } = findLegalScore(rules, position.card, position.dice, move.category)!;
      const index = plan.outcomes.findIndex(
        (outcome) => outcome.category === move.category && outcome.points === points && outcome.extra === extra,
      );
      return Math.fround(values[index]!.at(-1)!);
    });
  }
}
