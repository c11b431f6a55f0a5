import fnv1a from '@sindresorhus/fnv1a';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { FACES } from '../rules/dice.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';

// Shared links and daily games depend on everything in this file. Test vectors freeze it.

// Two passes: after one, keys that differ only in the last character (a turn's throws) are correlated.
const computeHash = (text: string) => Number(fnv1a(String(fnv1a(text))));

/** The first `count` numbers from 1 to `maxValue` of the stream that `key` names. */
export function generateRandomIntegers(key: string, count: number, maxValue: number): number[] {
  const generator = xoroshiro128plus(computeHash(key));
  // Without the jump, the first draws from similar seeds are correlated.
  generator.jump();
  return Array.from({ length: count }, () => uniformInt(generator, 1, maxValue));
}

export interface ThrowKey {
  seed: number;
  /** From 0. Rounds and throws count from 1. */
  player: number;
  round: number;
  throwNumber: number;
}

/** Throwing `count` dice takes that throw's first draws, whichever dice they are. */
export const generateFaces = ({ seed, player, round, throwNumber }: ThrowKey, count: number) =>
  generateRandomIntegers(`${seed}/${player}/${round}/${throwNumber}`, count, FACES.length);

/** `date` is a calendar date such as 2027-01-04. */
export const computeDailySeed = (ruleSet: RuleSetId, date: string) => computeHash(`${ruleSet}/${date}`);
