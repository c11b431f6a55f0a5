import { readFileSync } from 'node:fs';
import type { Position } from '../engine/rules/position.ts';
import { getRules } from '../engine/rules/rules.ts';

interface ReferenceRow extends Position {
  rules: string;
  options: Record<string, unknown>;
  points: Record<string, number>;
  expected: Record<string, number>;
}

/** The reference solver's positions, each with its `points` and `expected` values. */
export const readReferencePositions = (path: string) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const { rules, options, points, expected, ...position } = JSON.parse(line) as ReferenceRow;
      return { rules: getRules(rules, options), position, points, expected };
    });

export const REFERENCE_POSITIONS = readReferencePositions('fixtures/positions.jsonl');
