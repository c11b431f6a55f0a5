import type { Category, CategoryId } from './categories.ts';
import { enumerateRolls, type Dice } from './dice.ts';
import { memoizeByObject } from './memoize.ts';
import type { Rules } from './rules.ts';
import { scoreCategory } from './scoring.ts';

/** Coprime with the usual candidate counts, so that consecutive categories show different faces. */
const CANDIDATE_STRIDE = 7;

const getExampleRolls = memoizeByObject((rules: Rules) => {
  const patterns = rules.categories.filter(({ pattern }) => pattern.kind === 'groups' || pattern.kind === 'run');
  // A roll is clearer if it fits fewer patterns, and then if it has more distinct faces.
  const rolls = enumerateRolls(rules.diceCount).map((dice) => ({
    dice,
    ambiguity: patterns.filter((pattern) => scoreCategory(pattern, dice) > 0).length * 10 - new Set(dice).size,
  }));
  const examples = new Map<CategoryId, Dice>();
  for (const category of rules.categories) {
    const { pattern } = category;
    const minPoints = pattern.kind === 'face' ? 3 * pattern.face : 1;
    const usedRolls = new Set(examples.values());
    const unusedRolls = rolls.filter(({ dice }) => scoreCategory(category, dice) >= minPoints && !usedRolls.has(dice));
    const minAmbiguity = Math.min(...unusedRolls.map(({ ambiguity }) => ambiguity));
    const candidates = unusedRolls.filter(({ ambiguity }) => ambiguity === minAmbiguity);
    examples.set(category.id, candidates[(examples.size * CANDIDATE_STRIDE) % candidates.length]!.dice);
  }
  return examples;
});

/** Returns a roll that makes the pattern of `category` evident. No two categories of `rules` get the same roll. */
export const findExampleRoll = (rules: Rules, category: Category): Dice => getExampleRolls(rules).get(category.id)!;
