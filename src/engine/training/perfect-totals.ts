import { simulateBotGame } from '../bots/self-play.ts';
import { addCards, type CardTotals } from '../review/card-totals.ts';
import type { Coach } from '../coach/coach.ts';
import { computeTotals } from '../rules/card.ts';

/** Adds `gameCount` games of perfect play. A game's seed is its index, so the result is independent of batch sizes. */
export async function extendPerfectTotals(coach: Coach, totals: CardTotals, gameCount: number) {
  const { rules } = coach;
  const cards = [];
  for (let seed = totals.gameCount; seed < totals.gameCount + gameCount; seed++) {
    const { sheet } = await simulateBotGame(coach, 'perfect', seed);
    const points = rules.categories.map(({ id }) => sheet.card[id]!);
    cards.push({ points, hasBonus: computeTotals(rules, sheet).bonus > 0 });
  }
  return addCards(rules, totals, cards);
}
