// Seeded solo games, for fitting the estimates and for measuring their calibration.
import { chooseBotMove } from '../../src/engine/bots/bots.ts';
import { loadTableSource } from '../../src/engine/coach/coach.ts';
import { computeMoveCost } from '../../src/engine/coach/move-cost.ts';
import { rankMoves } from '../../src/engine/coach/rank-moves.ts';
import { createAction } from '../../src/engine/game/actions.ts';
import {
  createGameState,
  getPosition,
  isGameOver,
  type BotLevel,
  type PlayerSheet,
} from '../../src/engine/game/game-state.ts';
import { applyLegalAction } from '../../src/engine/game/transition.ts';
import { getRules } from '../../src/engine/rules/rules.ts';
import { TailSolver } from '../../src/engine/solver/tail-solver.ts';
import { readTable } from '../../src/testing/coaches.ts';

/** `key` has the form of `rules.key`. */
export async function loadVariant(key: string) {
  const [id, query] = key.split('?');
  const options = [...new URLSearchParams(query)].map(([name, text]) => [
    name,
    /^(\d+|true)$/.test(text) ? JSON.parse(text) : text,
  ]);
  const rules = getRules(id!, Object.fromEntries(options) as Record<string, unknown>);
  const source = await loadTableSource(rules, { readTable });
  return { rules, source, table: await source({}, rules.categories.length), solver: new TailSolver(rules) };
}

export type Variant = Awaited<ReturnType<typeof loadVariant>>;

/** Plays for points. Returns the sheet before each turn and after the last, with the expected points lost so far. */
export function simulateGame({ rules, table }: Variant, level: BotLevel, seed: number) {
  let state = createGameState(rules, 1);
  let loss = 0;
  const turns = [{ sheet: state.sheets[0]!, loss }];
  for (let moveCount = 0; !isGameOver(state); moveCount++) {
    const position = getPosition(state);
    const ranking = rankMoves(rules, table, position);
    const move = chooseBotMove(rules, level, position, ranking, `noise ${seed} ${moveCount}`);
    loss += computeMoveCost(ranking, move);
    state = applyLegalAction(state, createAction(state, seed, move));
    if (move.kind === 'score') turns.push({ sheet: state.sheets[0]!, loss });
  }
  return turns;
}

export async function solveTail({ solver }: Variant, sheet: PlayerSheet) {
  return (await solver.runSteps([sheet], solver.solveTails(sheet, sheet.savedThrows)))[sheet.savedThrows]!;
}
