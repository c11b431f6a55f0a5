// Scripted players follow the coach except for one planted habit, which Progress must name first.
import { describe, expect, test } from 'vitest';
import { summarizeReview } from '../../engine/review/player-analysis.ts';
import { reviewGame } from '../../engine/review/review.ts';
import { extendPerfectTotals } from '../../engine/training/perfect-totals.ts';
import { createCardTotals } from '../../engine/review/card-totals.ts';
import { createAction } from '../../engine/game/actions.ts';
import { createGameState, getPosition, isGameOver } from '../../engine/game/game-state.ts';
import { applyLegalAction } from '../../engine/game/transition.ts';
import type { Move, Position } from '../../engine/rules/position.ts';
import { getRules, type Rules } from '../../engine/rules/rules.ts';
import { getCoach } from '../../testing/coaches.ts';
import { createTestRecord } from '../../testing/games.ts';
import { listHabits } from './progress.ts';

const SEED_COUNT = 10;
const GAME_COUNT = 20;
const TIMEOUT_MS = 300_000;

type Policy = (rules: Rules, position: Position) => Promise<Move>;

const rankMoves = async (rules: Rules, position: Position) =>
  (await (await getCoach(rules)).rank(position)).map(({ move }) => move);

const choosePerfectMove: Policy = async (rules, position) => (await rankMoves(rules, position))[0]!;

const POLICIES: Record<string, Policy> = {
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

async function findHabits(rules: Rules, chooseMove: Policy, seedIndex: number) {
  const analyses = [];
  for (let seed = seedIndex * GAME_COUNT; analyses.length < GAME_COUNT; seed++) {
    const actions = [];
    for (let state = createGameState(rules, 1); !isGameOver(state); state = applyLegalAction(state, actions.at(-1)!)) {
      actions.push(createAction(state, seed, await chooseMove(rules, getPosition(state))));
    }
    const [review] = await reviewGame(await getCoach(rules), createTestRecord(rules, actions, { seed }));
    analyses.push(summarizeReview(review!)!);
  }
  return listHabits(analyses);
}

describe.each([getRules('kata', { upperBonus: true }), getRules('yatzy')])('$key', { timeout: TIMEOUT_MS }, (rules) => {
  test.each(Object.keys(POLICIES))('the planted habit %s is first for at least 9 of 10 seeds', async (theme) => {
    const firstThemes = [];
    for (let seedIndex = 0; seedIndex < SEED_COUNT; seedIndex++) {
      firstThemes.push((await findHabits(rules, POLICIES[theme]!, seedIndex))[0]?.theme);
    }
    const matchCount = firstThemes.filter((firstTheme) => firstTheme === theme).length;
    expect(matchCount / SEED_COUNT, firstThemes.join()).toBeGreaterThanOrEqual(0.9);
  });

  test('a perfect player has no habit', async () => {
    expect(await findHabits(rules, choosePerfectMove, 0)).toEqual([]);
  });
});

test('simulated perfect play has the published bonus rate', { timeout: TIMEOUT_MS }, async () => {
  const rules = getRules('yahtzee', { joker: 'free' });
  const { bonusCount, gameCount } = await extendPerfectTotals(await getCoach(rules), createCardTotals(rules), 1000);
  // Three standard errors.
  expect(Math.abs(bonusCount / gameCount - 0.6812)).toBeLessThan(0.045);
});
