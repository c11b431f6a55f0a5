import { rankForGoal, type Coach } from '../coach/coach.ts';
import { getGoal, isWeakBot, type Goal } from '../coach/goal.ts';
import { findMove, isRankedByWin, judgeMove, type Judgement } from '../coach/move-cost.ts';
import type { RankedMove } from '../coach/rank-moves.ts';
import { selectScoreMoves, type Ranking } from '../coach/ranking.ts';
import { classifyMistake, type Theme } from '../explain/themes.ts';
import { getActionMove, type Action } from '../game/actions.ts';
import { getPosition, type GameState } from '../game/game-state.ts';
import { getActions } from '../game/log.ts';
import type { GameRecord } from '../game/record.ts';
import { replayActions, type GameLog } from '../game/replay.ts';
import { applyLegalAction } from '../game/transition.ts';
import { roundDecimal } from '../rounding.ts';
import { computeTotals } from '../rules/card.ts';
import { sumValues } from '../rules/dice.ts';
import type { Move, Position } from '../rules/position.ts';
import { canSolveGoal } from '../win/solved-range.ts';
import { computeWinHistory, type WinHistory } from './review-wins.ts';

export type ReviewedGame = GameLog & Pick<GameRecord, 'target'>;

/** A position with more than one legal move, and the judgement of the move played. `isMistake` is the verdict. */
export interface Decision extends Judgement {
  position: Position;
  /** Undefined in a solo game without a score to beat. */
  goal?: Goal;
  played: RankedMove;
  /** The best move by `basis`. */
  best: RankedMove;
  /** The expected points that a mistake loses. 0 for any other move. */
  cost: number;
  /** The expected points given up for the win, which are no part of `cost`. */
  sacrifice: number;
  /** Set for a mistake that fits a theme. */
  theme?: Theme;
}

/** One action, and how it moved its player's expected final score. */
export interface ReviewStep {
  /** The index among the actions in effect. */
  index: number;
  round: number;
  /** Undefined for a forced move, and under an approximate coach, which judges no move. */
  decision?: Decision;
  /**
   * The change in `expected` that is neither `cost` nor `sacrifice`: the throw, and any difference within the table's
   * tolerance. With real dice, all throws and the unrecorded holds.
   */
  luck: number;
  expected: number;
}

/** For a player who finished the game, `par + luck - cost - sacrifice` is `score`. */
export interface PlayerReview {
  /** The expected score of perfect play from the game's initial position. */
  par: number;
  luck: number;
  cost: number;
  sacrifice: number;
  score: number;
  steps: ReviewStep[];
  /** Shared by all players. Undefined in a solo game without a score to beat, and under an approximate coach. */
  winHistory?: WinHistory;
}

/** Splits each player's result into luck, mistakes and points given up for the win. `isPointsOnly` ignores goals, and so needs no solve. */
export async function reviewGame(coach: Coach, record: ReviewedGame, isPointsOnly = false): Promise<PlayerReview[]> {
  const { rules } = coach;
  const states = replayActions(record);
  await coach.preload({}, rules.categories.length);
  const par = (await coach.rank(getPosition(states[0]!)))[0]!.expected;

  const finalState = states.at(-1)!;
  const steps = finalState.seats.map((): ReviewStep[] => []);
  // The ranking after a throw serves the next decision too.
  let ranking: Ranking | undefined;
  for (const [index, action] of getActions(record.log).entries()) {
    const before = states[index]!;
    // `states[index + 1]` also includes the seat changes that follow `action`.
    const after = applyLegalAction(before, action);
    if (before.order !== states[index - 1]?.order) ranking = undefined;
    const playerSteps = steps[before.player]!;
    const step = { index, round: before.round };
    const playsToWin = !isPointsOnly && !isWeakBot(before.seats[before.player]!);
    const goal = playsToWin ? getGoal(record, before, before.player) : undefined;
    if (action.kind === 'enter') {
      const { decision, expected } = await evaluateEntry(coach, action, before, after, goal);
      const luck = expected - (playerSteps.at(-1)?.expected ?? par) + getPointsGivenUp(decision);
      playerSteps.push({ ...step, decision, luck, expected });
      continue;
    }
    const position = getPosition(before);
    ranking ??= await rankForReview(coach, position, goal);
    // Not the maximum of `ranking`: an approximate table disagrees with the turn that is evaluated on top of it.
    const previousExpected = playerSteps.at(-1)?.expected ?? par;
    const { decision, expected } = await evaluateDecision(
      coach,
      position,
      goal,
      ranking,
      getActionMove(action, before.dice),
    );
    ranking = action.kind === 'throw' ? await rankForReview(coach, getPosition(after), goal) : undefined;
    const nextExpected = ranking ? getMaxExpected(ranking) : expected;
    const luck = nextExpected - previousExpected + getPointsGivenUp(decision);
    playerSteps.push({ ...step, decision, luck, expected: nextExpected });
  }

  const goal = isPointsOnly || rules.isApproximate ? undefined : getGoal(record, finalState, finalState.player);
  const winHistory =
    goal && (await computeWinHistory(coach, states, 'scoreToBeat' in goal ? goal.scoreToBeat : undefined));
  return steps.map((playerSteps, player) => ({
    par,
    luck: sumValues(playerSteps.map(({ luck }) => luck)),
    cost: sumValues(playerSteps.map(({ decision }) => decision?.cost ?? 0)),
    sacrifice: sumValues(playerSteps.map(({ decision }) => decision?.sacrifice ?? 0)),
    score: computeTotals(rules, finalState.sheets[player]!).total,
    steps: playerSteps,
    winHistory,
  }));
}

/** An estimated win probability judges no move, so it is not computed. */
const rankForReview = (coach: Coach, position: Position, goal: Goal | undefined) =>
  rankForGoal(coach, position, goal && canSolveGoal(coach.rules, position, goal) ? goal : undefined);

const getMaxExpected = (ranking: Ranking) => Math.max(...ranking.moves.map(({ expected }) => expected));

const getPointsGivenUp = (decision: Decision | undefined) => (decision ? decision.cost + decision.sacrifice : 0);

async function evaluateDecision(
  coach: Coach,
  position: Position,
  goal: Goal | undefined,
  ranking: Ranking,
  move: Move,
) {
  const { moves } = ranking;
  const played = findMove(moves, move)!;
  if (moves.length === 1 || coach.rules.isApproximate) return { expected: played.expected };
  const judgement = judgeMove(coach.rules, ranking, move);
  const pointLoss = getMaxExpected(ranking) - played.expected;
  const cost = judgement.isMistake ? judgement.pointCost : 0;
  const decision: Decision = {
    ...judgement,
    position,
    goal,
    played,
    best: moves[0]!,
    cost,
    sacrifice: isRankedByWin(ranking) ? pointLoss - cost : 0,
  };
  if (decision.isMistake)
    decision.theme = await classifyMistake(coach, position, decision.best.move, move, decision.basis);
  return { decision, expected: played.expected };
}

/** Only the choice of category is recorded, and it can be evaluated only if `entry.dice` is set. */
async function evaluateEntry(
  coach: Coach,
  entry: Action & { kind: 'enter' },
  before: GameState,
  after: GameState,
  goal: Goal | undefined,
): Promise<{ decision?: Decision; expected: number }> {
  const { player } = before;
  const sheet = after.sheets[player]!;
  if (entry.dice) {
    const position = { ...getPosition(before), dice: entry.dice, throwsLeft: sheet.savedThrows };
    const ranking = selectScoreMoves(await rankForReview(coach, position, goal));
    return evaluateDecision(coach, position, goal, ranking, getActionMove(entry, entry.dice));
  }
  const isLastRound = before.round === coach.rules.categories.length;
  return {
    expected: isLastRound
      ? computeTotals(coach.rules, sheet).total
      : (await coach.rank(getPosition(after, player)))[0]!.expected,
  };
}

/**
 * The terms of a finished game's review, rounded to `fractionDigits` so that `par + luck - cost - sacrifice` is exactly
 * `score`. `luck` takes the rounding error, and the error of a packed table.
 */
export function roundReviewTerms(review: PlayerReview, fractionDigits: number) {
  const roundTerm = (points: number) => roundDecimal(points, fractionDigits);
  const par = roundTerm(review.par);
  const cost = roundTerm(review.cost);
  const sacrifice = roundTerm(review.sacrifice);
  return { par, luck: roundTerm(review.score - par + cost + sacrifice), cost, sacrifice, score: review.score };
}
