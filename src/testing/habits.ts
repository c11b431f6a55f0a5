// Scripted players who follow the coach except for one planted habit.
import { createAction, type Action } from '../engine/game/actions.ts';
import { createGameState, getPosition, isGameOver } from '../engine/game/game-state.ts';
import { applyLegalAction } from '../engine/game/transition.ts';
import { summarizeReview } from '../engine/review/player-analysis.ts';
import { reviewGame } from '../engine/review/review.ts';
import type { Move, Position } from '../engine/rules/position.ts';
import { getRules, type Rules } from '../engine/rules/rules.ts';
import { getCoach } from './coaches.ts';
import { createTestRecord } from './games.ts';

export type Policy = (rules: Rules, position: Position) => Promise<Move>;

const rankMoves = async (rules: Rules, position: Position) =>
  (await (await getCoach(rules)).rank(position)).map(({ move }) => move);

export const choosePerfectMove: Policy = async (rules, position) => (await rankMoves(rules, position))[0]!;

export const POLICIES: Record<string, Policy> = {
  // Never holds three or more different faces.
  straights: async (rules, position) =>
    (await rankMoves(rules, position)).find((move) => move.kind !== 'hold' || new Set(move.dice).size < 3)!,
  // Plays perfectly for the same card without a bonus.
  async 'upper-bonus'(rules, position) {
    if (rules.id === 'kata') return choosePerfectMove(getRules('kata'), position);
    const card = Object.fromEntries(
      Object.entries(position.card).map(([id, points]) => [id === 'yatzy' ? 'yahtzee' : id, points]),
    );
    const move = await choosePerfectMove(getRules('simple'), { ...position, card });
    return move.kind === 'score' && move.category === 'yahtzee' ? { ...move, category: 'yatzy' } : move;
  },
  // Scores Chance at the end of the first turn that uses every throw.
  'early-chance': async (rules, position) =>
    position.throwsLeft === 0 && position.card.chance === undefined
      ? { kind: 'score', category: 'chance' }
      : choosePerfectMove(rules, position),
};

/** Each game's `time` is its seed. */
export async function simulateAnalyzedGames(rules: Rules, chooseMove: Policy, firstSeed: number, gameCount: number) {
  const games = [];
  for (let seed = firstSeed; games.length < gameCount; seed++) {
    const actions: Action[] = [];
    for (let state = createGameState(rules, 1); !isGameOver(state); state = applyLegalAction(state, actions.at(-1)!))
      actions.push(createAction(state, seed, await chooseMove(rules, getPosition(state))));
    const [review] = await reviewGame(await getCoach(rules), createTestRecord(rules, actions, { seed }));
    games.push({ time: seed, analysis: summarizeReview(review!)!, hasGoal: false });
  }
  return games;
}
