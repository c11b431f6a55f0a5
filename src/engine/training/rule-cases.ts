// Finds the positions of seeded self-play in which a theme's rule of thumb applies.
import { chooseBotMove } from '../bots/bots.ts';
import type { Coach } from '../coach/coach.ts';
import type { Goal } from '../coach/goal.ts';
import { getSeverity, isRankedByWin, judgeMove } from '../coach/move-cost.ts';
import type { RankedMove } from '../coach/rank-moves.ts';
import type { Ranking } from '../coach/ranking.ts';
import type { Theme } from '../explain/themes.ts';
import { createAction } from '../game/actions.ts';
import { createGameState, isGameOver, getPosition } from '../game/game-state.ts';
import { generateRandomIntegers } from '../game/random.ts';
import { applyLegalAction } from '../game/transition.ts';
import { countOpenCategories } from '../rules/card.ts';
import type { Move, Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { findDilemma, getHighestTotal, getWinDilemma, type Dilemma } from './rules-of-thumb.ts';

export interface DrillPosition {
  position: Position;
  theme: Theme;
  /** The best move on the wrong side of the theme's dilemma. */
  wrongMove: Move;
  goal?: Goal;
}

export interface RuleCase extends Omit<DrillPosition, 'wrongMove'> {
  bestMove: Move;
  /** Undefined if the position has no move on the other side. */
  wrongMove?: Move;
  /** The severity of `wrongMove`. */
  severity: number;
  /** The side of `bestMove`. */
  isActionBest: boolean;
  /** A move that follows the rule is as good as the best. */
  isRuleCorrect: boolean;
}

const MIN_SEVERITY = 0.8;
const WIN_ROUND_COUNT = 2;
/** In points, relative to the expected final score. */
const TARGET_OFFSETS = [-6, 3, 8];
/** A move that averages more than this below the best one tempts nobody. */
const MAX_TEMPTING_COST = 3;

function evaluateDilemma(
  rules: Rules,
  ranking: Ranking,
  { isAction, isActionAdvised, isOption = () => true }: Dilemma,
  temptingMove?: Move,
) {
  const moves = ranking.moves.map(({ move }) => move);
  const bestMove = moves[0]!;
  const isActionBest = isAction(bestMove);
  const otherMove = moves.find((move) => isOption(move) && isAction(move) !== isActionBest);
  const isRuleCorrect =
    isActionBest === isActionAdvised || (!!otherMove && !judgeMove(rules, ranking, otherMove).isMistake);
  const wrongMove = temptingMove ?? otherMove;
  const judgement = wrongMove && judgeMove(rules, ranking, wrongMove);
  return {
    bestMove,
    wrongMove,
    severity: judgement?.isMistake ? getSeverity(judgement) : 0,
    isActionBest,
    isRuleCorrect,
  };
}

/** `moves` are ranked by points. `choice` selects the target: near the expected score, or just what the roll gives. */
async function findWinCase(coach: Coach, position: Position, moves: readonly RankedMove[], choice: number) {
  const { rules } = coach;
  const { move: pointsMove, expected } = moves[0]!;
  const offset = TARGET_OFFSETS[choice % (TARGET_OFFSETS.length + 1)];
  const isReached = offset === undefined && countOpenCategories(rules, position.card) === 1;
  const goal = { targetScore: isReached ? getHighestTotal(rules, position) : Math.round(expected) + (offset ?? 0) };
  const ranking = await coach.rankByWinProbability(position, goal);
  if (!isRankedByWin(ranking)) return undefined;
  const dilemma = getWinDilemma(rules, position, goal.targetScore);
  const riskyMove = moves.find(
    (ranked) => expected - ranked.expected <= MAX_TEMPTING_COST && judgeMove(rules, ranking, ranked.move).isMistake,
  )?.move;
  // A throw that keeps the target safe ties with stopping, so the side is whether the target is reached.
  const { isActionAdvised } = dilemma;
  return {
    goal,
    ...evaluateDilemma(rules, ranking, dilemma, (isActionAdvised && riskyMove) || pointsMove),
    isActionBest: isActionAdvised,
  };
}

/** Whether the wrong move of a case is clearly wrong, and yet one that a person might play. */
export const isInstructive = ({ diceCount }: Rules, { severity, goal }: RuleCase) =>
  severity >= MIN_SEVERITY && (!!goal || severity <= (diceCount > 5 ? 20 : 16));

/** The cases of `themes` in the game of `gameKey`. The two weaker bots play in turn, since learners meet their positions. */
export async function* listRuleCases(
  coach: Coach,
  themes: readonly Theme[],
  gameKey: string,
  firstRound = 1,
): AsyncGenerator<RuleCase> {
  const { rules } = coach;
  const seed = generateRandomIntegers(gameKey, 1, 2 ** 30)[0]!;
  for (let state = createGameState(rules, 1); !isGameOver(state);) {
    const position = getPosition(state);
    const moves = await coach.rank(position);
    const openCount = countOpenCategories(rules, position.card);
    for (const theme of position.dice.length > 0 && state.round >= firstRound ? themes : []) {
      if (theme !== 'playing-to-win') {
        const dilemma = findDilemma(theme, rules, position, moves[0]!.move);
        const result = dilemma && evaluateDilemma(rules, { method: 'points', moves }, dilemma);
        // With no move on the other side, there is nothing to decide.
        if (result?.wrongMove && (openCount > 1 || rules.order !== 'free')) yield { position, theme, ...result };
      } else if (position.throwsLeft > 0 && openCount <= (rules.savesThrows ? 1 : WIN_ROUND_COUNT)) {
        for (let choice = 0; choice <= TARGET_OFFSETS.length; choice++) {
          const winCase = await findWinCase(coach, position, moves, seed + choice);
          if (winCase) yield { position, theme, ...winCase };
        }
      }
    }
    state = applyLegalAction(
      state,
      createAction(
        state,
        seed,
        chooseBotMove(rules, seed % 2 ? 'easy' : 'medium', position, moves, JSON.stringify(position)),
      ),
    );
  }
}
