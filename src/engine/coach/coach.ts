import type { Card } from '../rules/card.ts';
import { parseCard, parseInteger, parseMove, parsePosition } from '../rules/parse-input.ts';
import { getLegalMoves, getMoveKey, type Move, type Position } from '../rules/position.ts';
import { assertRules, type Rules } from '../rules/rules.ts';
import { formatValue, parseObject } from '../rules/validation.ts';
import { parseGoal, parseSheets, type Goal, type Opponent, type WinProbabilities } from './goal.ts';
import { computeOutlook, type Outlook } from '../explain/outlook.ts';
import { hasCalibratedEstimates } from '../win/calibration.ts';
import { canSolveGoal } from '../win/solved-range.ts';
import { WinAnalyzer } from '../win/win-analyzer.ts';
import { rankMoves, type RankedMove } from './rank-moves.ts';
import { createApproximateSource, createPackedSource, type ReadTable } from '../solver/packed-table.ts';
import { createSolvedSource, type CacheTable } from '../solver/solve.ts';
import type { TableSource } from '../solver/state-space.ts';
import type { Ranking, WinRanking } from './ranking.ts';

export interface CoachOptions {
  /** Needed only for Maxi Yatzy in free order. */
  readTable?: ReadTable;
  /** Wraps each solve, so that its result can be stored and reused. */
  cacheTable?: CacheTable;
  /** Called during a solve with the completed fraction, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Awaited after about every 10 ms of an endgame solve, so that the thread can serve other requests. */
  yieldControl?: () => Promise<void>;
}

/** Each method copies its arguments when called, and rejects invalid ones with an error that names the invalid value. */
export interface Coach {
  rules: Rules;
  /** Every legal move, best first. */
  rank(position: Position): Promise<RankedMove[]>;
  /** Every legal move with its probability of reaching `goal`, best first. */
  rankByWinProbability(position: Position, goal: Goal): Promise<WinRanking>;
  /** Between turns: each sheet's share of the win, or one sheet's probability of reaching `goal`, for which a number is a target score. */
  computeWinProbabilities(sheets: readonly Opponent[], goal?: Goal | number): Promise<WinProbabilities>;
  /** The outcome distribution of a legal move under optimal play. */
  explain(position: Position, move: Move): Promise<Outlook>;
  /** Loads what this card's next `turns` turns will need. */
  preload(card: Card, turns: number): Promise<void>;
}

export async function createCoach(rules: Rules, options: CoachOptions = {}): Promise<Coach> {
  assertRules(rules);
  const parsedOptions = parseOptions(options);
  return createCoachFromSource(rules, await loadTableSource(rules, parsedOptions), parsedOptions.yieldControl);
}

/** Ranks `position` for `goal`, or by points if `goal` is undefined or would need estimates that are not calibrated. */
export const rankForGoal = async (coach: Coach, position: Position, goal?: Goal): Promise<Ranking> =>
  goal &&
  (hasCalibratedEstimates(coach.rules, 1 + ('opponents' in goal ? goal.opponents.length : 0)) ||
    canSolveGoal(coach.rules, position, goal))
    ? coach.rankByWinProbability(position, goal)
    : { method: 'points', moves: await coach.rank(position) };

export async function loadTableSource(rules: Rules, { readTable, cacheTable, onProgress }: CoachOptions) {
  if (rules.order !== 'free' || !rules.presolved) return createSolvedSource(rules, onProgress, cacheTable);
  if (!readTable) throw new TypeError(`The coach for ${rules.name} reads packed tables: pass it readTable.`);
  const createSource = rules.isApproximate ? createApproximateSource : createPackedSource;
  return createSource(rules, async (path) => parseTableBytes(path, await readTable(path)));
}

function parseOptions(value: unknown): CoachOptions {
  const options = parseObject('options', value, ['readTable', 'cacheTable', 'onProgress', 'yieldControl']);
  for (const [key, callback] of Object.entries(options)) {
    if (callback !== undefined && typeof callback !== 'function') {
      throw new TypeError(`options.${key} must be a function, not ${formatValue(callback)}.`);
    }
  }
  return options;
}

function parseTableBytes(path: string, bytes: unknown) {
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError(`readTable("${path}") must return a Uint8Array, not ${formatValue(bytes)}.`);
  }
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
}

export function createCoachFromSource(
  rules: Rules,
  getTable: TableSource,
  yieldControl?: CoachOptions['yieldControl'],
): Coach {
  let winAnalyzer: WinAnalyzer | undefined;
  const getWinAnalyzer = () => (winAnalyzer ??= new WinAnalyzer(rules, getTable, yieldControl));
  return {
    rules,
    async rank(positionInput) {
      const position = parsePosition(rules, positionInput);
      return rankMoves(rules, await getTable(position.card, 1), position);
    },
    async rankByWinProbability(positionInput, goalInput) {
      const position = parsePosition(rules, positionInput);
      const goal = parseGoal(rules, goalInput);
      return getWinAnalyzer().rankMoves(position, goal);
    },
    async computeWinProbabilities(sheetsInput, goalInput) {
      const goal =
        goalInput === undefined
          ? undefined
          : parseGoal(rules, typeof goalInput === 'object' ? goalInput : { targetScore: goalInput });
      return getWinAnalyzer().computeProbabilities(parseSheets(rules, 'sheets', sheetsInput, goal && 1), goal);
    },
    async explain(positionInput, moveInput) {
      const position = parsePosition(rules, positionInput);
      const move = parseMove(moveInput);
      const key = getMoveKey(move);
      if (!getLegalMoves(rules, position).some((legalMove) => getMoveKey(legalMove) === key)) {
        throw new RangeError(`“${key}” is not a legal move in this position.`);
      }
      return computeOutlook(rules, await getTable(position.card, 1), position, move);
    },
    async preload(card, turns) {
      await getTable(parseCard(rules, card), parseInteger('turns', turns));
    },
  };
}
