// The requests that a player waits for, which share one worker.
import { queryOptions } from '@tanstack/react-query';
import { create } from 'zustand';
import { computeSeatProbabilities, getGoal } from '../../engine/coach/goal.ts';
import { createCoachClient, type CoachRequest } from '../../services/coach/client.ts';
import type { CoachService } from '../../services/coach/worker.ts';
import { cacheTables } from '../../services/offline.ts';
import { getActivePosition, type Game } from '../game/game.ts';

/** The completed fraction of the running solve, or 1 if none is running. */
export const useSolveProgress = create(() => 1);

export const coachClient = createCoachClient((fraction) => useSolveProgress.setState(fraction));

export function queryCoach<Value>(request: CoachRequest<Value>, signal?: AbortSignal) {
  cacheTables();
  return coachClient.query(request, signal);
}

/** An answer never goes stale, and outlasts a navigation such as from the finish to its review. */
export const ANSWER_OPTIONS = { staleTime: Infinity, gcTime: 5000 };

/** The options of a query for `method` of the worker. */
export function getCoachQuery<Method extends keyof CoachService>(
  method: Method,
  ...parameters: Parameters<CoachService[Method]>
) {
  type Answer = Awaited<ReturnType<CoachService[Method]>>;
  return queryOptions({
    ...ANSWER_OPTIONS,
    queryKey: ['coach', method, ...parameters],
    queryFn: ({ signal }) =>
      queryCoach((coach) => Reflect.apply(coach[method], coach, parameters) as Promise<Answer>, signal),
  });
}

export const hasGoal = ({ record, state }: Pick<Game, 'record' | 'state'>) =>
  state.order.length > 1 || record.target !== undefined;

/** Ranks the active position: by win probability if `playsToWin` and the game has a goal, and otherwise by points. */
export function queryRanking(game: Game, signal: AbortSignal, playsToWin = true) {
  const { record, state } = game;
  const goal = playsToWin ? getGoal(record, state, state.player) : undefined;
  return queryCoach((coach) => coach.rank(record.rules, getActivePosition(game), goal), signal);
}

/** Each player's win probability at the start of the current turn. Runs every endgame solve that is in range. */
export function queryWinProbabilities({ record, state }: Game, signal?: AbortSignal) {
  const goal = getGoal(record, state, state.player);
  const soloGoal = state.order.length === 1 ? goal : undefined;
  return computeSeatProbabilities(state, (sheets) =>
    queryCoach((coach) => coach.computeWinProbabilities(record.rules, sheets, soloGoal), signal),
  );
}
