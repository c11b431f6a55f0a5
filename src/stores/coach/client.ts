// The coach's requests that depend on the opponents or the target of a game.
import { create } from 'zustand';
import { computeSeatProbabilities, getGoal, type Goal } from '../../engine/coach/goal.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import type { Position } from '../../engine/rules/position.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { connectWorker } from '../../services/coach/connection.ts';
import { cacheTables } from '../../services/offline.ts';
import { getActivePosition, type Game } from '../game/game.ts';

type Connection = ReturnType<typeof connectWorker>;

/** The completed fraction of the running solve, or 1 if none is running. */
export const useSolveProgress = create(() => 1);

/** Called on every progress report, including one that repeats the previous value. */
const progressListeners = new Set<() => void>();

let connection: Connection | undefined;

export const isCoachStarted = () => connection !== undefined;

/** Terminates the worker and rejects its pending requests. The next request starts a new worker. */
export const stopCoach = () => connection?.terminate();

/**
 * Sends a request to the coach's worker, which starts on the first one and again after a failure.
 * Rejects with a `CoachErrorDetail` code, or with the error of a failed `import()`.
 */
export const queryCoach: Connection['sendRequest'] = async (request) => {
  cacheTables();
  connection ??= connectWorker(
    (progress) => {
      useSolveProgress.setState(progress);
      progressListeners.forEach((listener) => listener());
    },
    () => {
      connection = undefined;
      useSolveProgress.setState(1);
    },
  );
  return connection.sendRequest(request);
};

/** Calls `onTimeout` after `timeoutMs` without solve progress. Returns a function that cancels the timeout. */
export function setCoachTimeout(onTimeout: () => void, timeoutMs: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      unsubscribe();
      onTimeout();
    }, timeoutMs);
  };
  const unsubscribe = () => progressListeners.delete(restartTimer);
  progressListeners.add(restartTimer);
  restartTimer();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

/** Ranks `position` for `goal`, or by points if `goal` is undefined. */
export const requestRanking = (rules: Rules, position: Position, goal: Goal | undefined) =>
  queryCoach<Ranking>((coach) =>
    goal ? coach.rankByWinProbability(getRulesSpec(rules), position, goal) : coach.rank(getRulesSpec(rules), position),
  );

export const hasGoal = ({ record, state }: Game) => state.order.length > 1 || record.target !== undefined;

/** Ranks the active position: by win probability if `playsToWin` and the game has a goal, and otherwise by points. */
export function queryRanking(game: Game, playsToWin = true) {
  const { record, state } = game;
  const position = getActivePosition(game);
  const goal = playsToWin ? getGoal(record, state, state.player) : undefined;
  return queryCoach<Ranking>((coach) =>
    goal ? coach.rankByWinProbability(record.rules, position, goal) : coach.rank(record.rules, position),
  );
}

/** Each player's win probability at the start of the current turn. Runs every endgame solve that is in range. */
export function queryWinProbabilities({ record, state }: Game) {
  const goal = getGoal(record, state, state.player);
  const targetScore = goal && 'targetScore' in goal ? goal.targetScore : undefined;
  return computeSeatProbabilities(state, (sheets) =>
    queryCoach((coach) => coach.computeWinProbabilities(record.rules, sheets, targetScore)),
  );
}
