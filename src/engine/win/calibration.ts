import type { RuleSetId } from '../rules/rule-sets.ts';
import { listHouseOptions, type Rules } from '../rules/rules.ts';

/** Beyond this multiple of a standard payout, the estimates for a target missed their calibration. */
const MAX_POINTS_FACTOR = 2;

/** The numbers of players for which a rule set missed its calibration. One player has a score to reach or to beat. */
const UNCALIBRATED_PLAYER_COUNTS: Partial<Record<RuleSetId, number[]>> = {
  maxi: [1, 3, 4, 5, 6],
  simple: [1, 2],
  kata: [1],
};

/** Whether the game may show estimated win probabilities. See "Estimates" in docs/coach.md. */
export const hasCalibratedEstimates = (rules: Rules, playerCount: number) =>
  !rules.isApproximate &&
  !UNCALIBRATED_PLAYER_COUNTS[rules.id]?.includes(playerCount) &&
  rules.order !== 'upper-first' &&
  listHouseOptions(rules).every(
    (option) =>
      option.kind !== 'integer' || Number(rules.options[option.name] ?? 0) <= MAX_POINTS_FACTOR * option.defaultValue,
  );
