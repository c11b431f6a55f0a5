// Generates practice positions from seeded self-play.
import { chooseBotMove } from '../bots/bots.ts';
import type { Coach } from '../coach/coach.ts';
import type { Goal } from '../coach/goal.ts';
import { judgeMove } from '../coach/move-cost.ts';
import type { RankedMove } from '../coach/rank-moves.ts';
import { THEMES, classifyMistake, type Theme } from '../explain/themes.ts';
import { createAction } from '../game/actions.ts';
import { createGameState, getPosition, isGameOver } from '../game/game-state.ts';
import { generateRandomIntegers } from '../game/random.ts';
import { applyLegalAction } from '../game/transition.ts';
import type { Move, Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';

/** The themes whose mistakes can occur under `rules`. */
export const listDrillThemes = (rules: Rules) =>
  THEMES.filter(
    (theme) => (theme !== 'upper-bonus' || rules.bonus?.points) && (theme !== 'saved-throws' || rules.savesThrows),
  );

export interface DrillPosition {
  position: Position;
  theme: Theme;
  /** A plausible mistake of `theme`. */
  wrongMove: Move;
  goal?: Goal;
}

const MAX_GAMES_PER_POSITION = 25;
/** In expected points. A smaller cost is a near tie, and a larger one is not a plausible mistake. */
const MIN_COST = 1;
const MAX_COST = 10;
const MIN_WIN_COST = 0.02;
const WIN_ROUND_COUNT = 2;
/** In points, relative to the expected final score. */
const TARGET_OFFSETS = [8, -8, 16];

async function findPointsMistake(coach: Coach, theme: Theme, position: Position, ranking: readonly RankedMove[]) {
  const best = ranking[0]!;
  const mistakes = ranking.filter(({ expected }) => best.expected - expected >= MIN_COST);
  for (const kind of ['hold', 'score']) {
    const mistake = mistakes.find(({ move }) => move.kind === kind);
    if (!mistake || best.expected - mistake.expected > MAX_COST) continue;
    if ((await classifyMistake(coach, position, best.move, mistake.move, 'points')) === theme)
      return { wrongMove: mistake.move };
  }
  return undefined;
}

/** Finds a target score for which the move with the highest expected score is a mistake. */
async function findWinMistake(coach: Coach, position: Position, { move, expected }: RankedMove) {
  for (const offset of TARGET_OFFSETS) {
    const goal = { targetScore: Math.round(expected) + offset };
    const { basis, winCost } = judgeMove(coach.rules, await coach.rankByWinProbability(position, goal), move);
    if (basis === 'win' && winCost >= MIN_WIN_COST) return { wrongMove: move, goal };
  }
  return undefined;
}

/** Plays the game of `gameKey`, and returns its first position of `theme` from a random round on. */
async function findDrillPosition(coach: Coach, theme: Theme, gameKey: string): Promise<DrillPosition | undefined> {
  const { rules } = coach;
  const roundCount = rules.categories.length;
  const seed = generateRandomIntegers(gameKey, 1, 2 ** 30)[0]!;
  const isWinTheme = theme === 'playing-to-win';
  const firstRound = isWinTheme ? roundCount - WIN_ROUND_COUNT + 1 : 1 + (seed % (roundCount - 2));
  for (let state = createGameState(rules, 1); !isGameOver(state);) {
    const position = getPosition(state);
    const ranking = await coach.rank(position);
    if (state.round >= firstRound && position.dice.length > 0) {
      const mistake = await (isWinTheme
        ? findWinMistake(coach, position, ranking[0]!)
        : findPointsMistake(coach, theme, position, ranking));
      if (mistake) return { position, theme, ...mistake };
    }
    const move = chooseBotMove(rules, 'medium', position, ranking, JSON.stringify(position));
    state = applyLegalAction(state, createAction(state, seed, move));
  }
  return undefined;
}

/**
 * One position for each item of `themes`, each from another game, determined by `seed`. An item is skipped if
 * MAX_GAMES_PER_POSITION games have none. `yieldControl` is awaited before each game.
 */
export async function generateDrill(
  coach: Coach,
  themes: readonly Theme[],
  seed: string,
  yieldControl?: () => Promise<void>,
) {
  const positions: DrillPosition[] = [];
  // A drill grades answers, which an approximate coach must not do.
  if (coach.rules.isApproximate) return positions;
  for (const [themeIndex, theme] of themes.entries()) {
    let drillPosition: DrillPosition | undefined;
    for (let gameIndex = 0; !drillPosition && gameIndex < MAX_GAMES_PER_POSITION; gameIndex++) {
      await yieldControl?.();
      drillPosition = await findDrillPosition(coach, theme, `${seed}/${themeIndex}/${gameIndex}`);
    }
    if (drillPosition) positions.push(drillPosition);
  }
  return positions;
}
