import { listHouseOptions, type Rules } from '../rules/rules.ts';

/** Beyond this multiple of a standard payout, the estimates for a target missed their calibration. */
const MAX_POINTS_FACTOR = 2;

/** Whether the game may show estimated win probabilities. See "Estimates" in docs/coach.md. */
export const hasCalibratedEstimates = (rules: Rules) =>
  !rules.isApproximate &&
  rules.order !== 'upper-first' &&
  listHouseOptions(rules).every(
    (option) =>
      option.kind !== 'integer' || Number(rules.options[option.name] ?? 0) <= MAX_POINTS_FACTOR * option.defaultValue,
  );
