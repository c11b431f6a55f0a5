// Perfect play's category averages, simulated in the background and cached for each variant.
import { createCardTotals, type CardTotals } from '../../engine/review/card-totals.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { runInBackground } from '../../services/coach/client.ts';
import { captureResult } from '../../services/errors.ts';

const SIMULATED_GAME_COUNT = 2000;
const BATCH_SIZE = 100;

const getCacheKey = (rules: Rules) => `keepers.perfect.${rules.key}`;

/** Returns empty totals if the cache is missing, unreadable or malformed. */
export function readPerfectTotals(rules: Rules): CardTotals {
  const { value } = captureResult(() => {
    const totals = JSON.parse(localStorage.getItem(getCacheKey(rules))!) as CardTotals;
    const numbers = [totals.gameCount, totals.bonusCount, totals.allAlikeCount, ...totals.categorySums];
    const isValid = numbers.every((number) => Number.isInteger(number) && number >= 0);
    return isValid && totals.categorySums.length === rules.categories.length ? totals : undefined;
  });
  return value ?? createCardTotals(rules);
}

/** Continues the cached simulation, and calls `onBatch` after each batch. */
export const simulatePerfectTotals = (rules: Rules, signal: AbortSignal, onBatch: (totals: CardTotals) => void) =>
  runInBackground(signal, async (query) => {
    let totals = readPerfectTotals(rules);
    while (totals.gameCount < SIMULATED_GAME_COUNT) {
      totals = await query((coach) => coach.extendPerfectTotals(getRulesSpec(rules), totals, BATCH_SIZE));
      // After a failed write the next visit repeats the simulation.
      captureResult(() => localStorage.setItem(getCacheKey(rules), JSON.stringify(totals)));
      onBatch(totals);
    }
    return totals;
  });
