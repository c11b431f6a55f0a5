import { onTestFinished, vi } from 'vitest';
import { rankForGoal, type Coach } from '../engine/coach/coach.ts';
import type { Goal } from '../engine/coach/goal.ts';
import type { GameLog } from '../engine/game/replay.ts';
import { reviewGame } from '../engine/review/review.ts';
import type { Position } from '../engine/rules/position.ts';
import { resolveRules, type RulesSpec } from '../engine/rules/rules.ts';
import { findRuleCase, type CaseRequest } from '../engine/training/drills.ts';
import { getCoach } from './coaches.ts';

// The stubbed worker is the service itself.
vi.mock('comlink', () => ({ wrap: (worker: unknown) => worker }));

export const rankPosition = async (rules: RulesSpec, position: Position, goal?: Goal) =>
  rankForGoal(await getCoach(resolveRules(rules)), position, goal);

/** Replaces the worker with an in-process coach, whose methods are mocks. */
export function mockCoach() {
  const coach = {
    rank: vi.fn(rankPosition),
    computeWinProbabilities: async (rules: RulesSpec, ...parameters: Parameters<Coach['computeWinProbabilities']>) =>
      (await getCoach(resolveRules(rules))).computeWinProbabilities(...parameters),
    findRuleCase: async (rules: RulesSpec, request: CaseRequest) =>
      (await findRuleCase(await getCoach(resolveRules(rules)), request)) ?? null,
    review: async (log: GameLog) => reviewGame(await getCoach(resolveRules(log.rules)), log),
    terminate: vi.fn(),
  };
  vi.stubGlobal('Worker', function () {
    return Object.assign(new EventTarget(), coach);
  });
  return coach;
}

export function installFakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

export const advanceTime = (durationMs: number) => vi.advanceTimersByTimeAsync(durationMs);
