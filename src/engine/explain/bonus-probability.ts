import { getUpperSum } from '../rules/card.ts';
import { getSheetAfterScore, type Move, type Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { ExactTable, solveBlock } from '../solver/solve.ts';
import { getStateSpace } from '../solver/state-space.ts';
import { findMove } from '../coach/move-cost.ts';
import { rankMoves } from '../coach/rank-moves.ts';

type YieldControl = () => Promise<void>;

/** Keeps a probability that the dice can still change away from 0 and 1. */
const MIN_UNCERTAIN_PROBABILITY = 1e-6;

/** Returns a ranking function for `rules` with a bonus of `points`. It solves only the states that it needs. */
function createRanker(rules: Rules, points: number) {
  const changedRules = { ...rules, bonus: { ...rules.bonus!, points } };
  const states = getStateSpace(changedRules);
  const table = new ExactTable(states);
  table.attachAllLayers();
  const solvedStates = new Set<number>();
  return async (position: Position, yieldControl?: YieldControl) => {
    const filledMask = states.getFilledMask(states.getLowerState(position.card));
    for (const lower of states.layers.flat().reverse()) {
      if ((lower & filledMask) !== filledMask || solvedStates.has(lower)) continue;
      solveBlock(table, lower);
      solvedStates.add(lower);
      await yieldControl?.();
    }
    return rankMoves(changedRules, table, position);
  };
}

/** Only the most recent variant is cached, because its two tables take up to 8 MB. */
let cache: { rules: Rules; rankers: ReturnType<typeof createRanker>[] } | undefined;

/**
 * The probability of the upper bonus after each of `moves`, under optimal play: the derivative of the expected score by
 * the bonus's points, as a central difference. `rules` must have a bonus of at least 1 point, and five dice.
 */
export async function computeBonusProbabilities(
  rules: Rules,
  position: Position,
  moves: readonly Move[],
  yieldControl?: YieldControl,
) {
  const { bonus } = rules;
  if (!bonus?.points || rules.diceCount > 5)
    throw new RangeError(`Rules ${rules.key} have no bonus, or more than five dice.`);
  if (cache?.rules !== rules)
    cache = { rules, rankers: [-1, 1].map((step) => createRanker(rules, bonus.points + step)) };
  const [lowerRanking, higherRanking] = await Promise.all(cache.rankers.map((rank) => rank(position, yieldControl)));
  const states = getStateSpace(rules);
  return moves.map((move) => {
    const sheet = move.kind === 'hold' ? position : getSheetAfterScore(rules, position, move.category);
    if (states.upper.states[states.getUpperState(sheet)]!.pointsNeeded === 0)
      return Number(getUpperSum(sheet) >= bonus.threshold);
    const derivative = (findMove(higherRanking!, move)!.expected - findMove(lowerRanking!, move)!.expected) / 2;
    return Math.min(Math.max(derivative, MIN_UNCERTAIN_PROBABILITY), 1 - MIN_UNCERTAIN_PROBABILITY);
  });
}
