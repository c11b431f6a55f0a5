import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { getMoveKey, type Position } from '../rules/position.ts';
import { getRules } from '../rules/rules.ts';

interface TargetCase extends Position {
  rules: string;
  options: Record<string, unknown>;
  targetScore: number;
  winProbability: Record<string, number>;
}

const cases = ['targets', 'deep-targets']
  .flatMap((name) => readFileSync(`fixtures/${name}.jsonl`, 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line) as TargetCase);

test.each(cases)(
  'reference position %# in $rules: every move is within 0.0005',
  async ({ rules, options, targetScore, winProbability, ...position }) => {
    const coach = await getCoach(getRules(rules, options));
    const { method, moves } = await coach.rankByWinProbability(position, { targetScore });
    expect(method).toBe('solved');
    const actual = Object.fromEntries(moves.map((ranked) => [getMoveKey(ranked.move), ranked.winProbability]));
    expect(Object.keys(actual).sort()).toEqual(Object.keys(winProbability).sort());
    for (const [key, expected] of Object.entries(winProbability)) expect(actual[key], key).toBeCloseTo(expected, 3);
  },
  30_000,
);
