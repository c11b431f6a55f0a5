import { onTestFinished, vi } from 'vitest';
import type { Coach } from '../engine/coach/coach.ts';
import type { Position } from '../engine/rules/position.ts';
import { resolveRules, type RulesSpec } from '../engine/rules/rules.ts';
import { getCoach } from './coaches.ts';

export const rankPosition = async (rules: RulesSpec, position: Position) =>
  (await getCoach(resolveRules(rules))).rank(position);

/** Replaces the worker connection of tabs opened later with an in-process coach, and installs fake timers. */
export function mockCoach() {
  const coach = {
    rank: vi.fn(rankPosition),
    rankByWinProbability: vi.fn(async (rules: RulesSpec, ...parameters: Parameters<Coach['rankByWinProbability']>) =>
      (await getCoach(resolveRules(rules))).rankByWinProbability(...parameters),
    ),
    computeWinProbabilities: vi.fn(
      async (rules: RulesSpec, ...parameters: Parameters<Coach['computeWinProbabilities']>) =>
        (await getCoach(resolveRules(rules))).computeWinProbabilities(...parameters),
    ),
    terminate: vi.fn(),
  };
  vi.doMock('../services/coach/connection.ts', () => ({
    connectWorker: () => ({
      sendRequest: (request: (service: typeof coach) => unknown) => request(coach),
      terminate: coach.terminate,
    }),
  }));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  return coach;
}

export const advanceTime = (durationMs: number) => vi.advanceTimersByTimeAsync(durationMs);
