// Selects the positions of drills and lessons.
import type { Coach } from '../coach/coach.ts';
import { THEMES, type Theme } from '../explain/themes.ts';
import { generateRandomIntegers } from '../game/random.ts';
import { applyChosenOptions, removeHouseOptions } from '../rules/house-rule-edits.ts';
import type { Rules } from '../rules/rules.ts';
import { isInstructive, listRuleCases, type DrillPosition, type RuleCase } from './rule-cases.ts';
import measuredRates from './rule-rates.json' with { type: 'json' };

/** A rule that holds less often is not taught. */
export const MIN_RULE_RATE = 0.85;

/** The measured variant nearest to `rules`: the same but for its house rules other than the order. */
export const getMeasuredRules = (rules: Rules, order = rules.order) =>
  applyChosenOptions(rules.id, { ...removeHouseOptions(rules).options, order });

/** How often each theme's rule holds. A theme is missing if its positions are too rare to drill. */
export const getRuleRates = (rules: Rules) =>
  (measuredRates as Record<string, Partial<Record<Theme, number>>>)[getMeasuredRules(rules).key]!;

/** The themes that have a lesson and a drill under `rules`. A drill grades answers, which an approximate coach must not do. */
export const listDrillThemes = (rules: Rules) =>
  THEMES.filter(
    (theme) =>
      !rules.isApproximate &&
      (getRuleRates(rules)[theme] ?? 0) >= MIN_RULE_RATE &&
      (theme !== 'upper-bonus' || rules.bonus?.points),
  );

export interface CaseRequest {
  theme: Theme;
  /** Determines the position. */
  seed: string;
  /** The side of the dilemma that is right. Undefined for either. */
  isActionBest?: boolean;
  isException?: boolean;
}

/** A game with six dice takes about five times as long. */
const getMaxGameCount = ({ diceCount }: Rules) => (diceCount > 5 ? 30 : 120);

/**
 * The first instructive case that fits `request`. Failing that, one in which the rule holds on the other side, unless
 * an exception was requested. `yieldControl` is awaited before each game.
 */
export async function findRuleCase(
  coach: Coach,
  request: CaseRequest,
  yieldControl?: () => Promise<void>,
): Promise<DrillPosition | undefined> {
  const { rules } = coach;
  const { theme, seed, isActionBest, isException = false } = request;
  let found: RuleCase | undefined;
  for (let gameIndex = 0; gameIndex < getMaxGameCount(rules); gameIndex++) {
    await yieldControl?.();
    const gameKey = `${seed}/${gameIndex}`;
    // Without a random first round, nearly every position would be from the first.
    const firstRound = generateRandomIntegers(`${gameKey}/round`, 1, Math.ceil(rules.categories.length / 2))[0]!;
    for await (const ruleCase of listRuleCases(coach, [theme], gameKey, firstRound)) {
      if (!isInstructive(rules, ruleCase) || ruleCase.isRuleCorrect === isException) continue;
      found = ruleCase;
      if (ruleCase.isActionBest === (isActionBest ?? ruleCase.isActionBest)) return toDrillPosition(ruleCase);
    }
  }
  return found && toDrillPosition(found);
}

const toDrillPosition = ({ position, theme, goal, wrongMove }: RuleCase) => ({
  position,
  theme,
  goal,
  wrongMove: wrongMove!,
});

/** The first position takes either side, so that it is found at once. The others take both, in an order that `seed` shuffles. */
export function listDrillRequests(theme: Theme, seed: string, count: number): CaseRequest[] {
  const sortKeys = generateRandomIntegers(seed, count - 1, 1000);
  const sides = [...sortKeys.keys()].sort((a, b) => sortKeys[a]! - sortKeys[b]!).map((index) => index % 2 === 0);
  return [undefined, ...sides].map((isActionBest, index) => ({ theme, seed: `${seed}/${index}`, isActionBest }));
}
