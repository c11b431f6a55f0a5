import type { RankedMove } from '../coach/rank-moves.ts';
import { generateRandomIntegers } from '../game/random.ts';
import type { BotLevel } from '../game/game-state.ts';
import { countFace, FACES, type Dice } from '../rules/dice.ts';
import { findHighestScore, getLegalScores, findLegalScore } from '../rules/legal-scores.ts';
import type { Move, Position } from '../rules/position.ts';
import { getCategory, type Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';

/** In points: `noiseAmplitude` bounds the evaluation noise, and `maxRegret` the expected loss per move. */
const BOT_PARAMETERS: Record<BotLevel, { noiseAmplitude: number; maxRegret: number }> = {
  easy: { noiseAmplitude: 32, maxRegret: 11 },
  medium: { noiseAmplitude: 9, maxRegret: 6 },
  perfect: { noiseAmplitude: 0, maxRegret: 0 },
};

const NOISE_STEP_COUNT = 1000;

/**
 * Chooses from `ranking` after adding noise to the values of the plausible moves.
 * `positionKey` seeds the noise, so a reload gives the same move. It must not contain the game's seed.
 */
export function chooseBotMove(
  rules: Rules,
  level: BotLevel,
  position: Position,
  ranking: readonly RankedMove[],
  positionKey: string,
) {
  const { noiseAmplitude, maxRegret } = BOT_PARAMETERS[level];
  const best = ranking[0]!;
  // In a ranking by win probability, other moves can have a higher `expected` than `best`.
  if (maxRegret === 0) return best.move;
  const isPlausible = createPlausibilityFilter(rules, position);
  const candidates = ranking.filter(
    (ranked) => ranked === best || (best.expected - ranked.expected < maxRegret && isPlausible(ranked.move)),
  );
  if (candidates.length === 1) return best.move;
  const noiseSamples = generateRandomIntegers(positionKey, candidates.length, NOISE_STEP_COUNT);
  const noisyValues = candidates.map(
    ({ expected }, index) => expected + (noiseAmplitude * noiseSamples[index]!) / NOISE_STEP_COUNT,
  );
  return candidates[noisyValues.indexOf(Math.max(...noisyValues))]!.move;
}

function createPlausibilityFilter(rules: Rules, { card, dice, throwsLeft }: Position) {
  const highestScore = findHighestScore(rules, getLegalScores(rules, card, dice));
  const maxPoints = highestScore?.points ?? 0;
  const highestCategory = highestScore && maxPoints > 0 ? getCategory(rules, highestScore.category) : undefined;
  // A hold must preserve a completed pattern with fixed points, such as a straight.
  const preservesFixedScore = (held: Dice) =>
    typeof highestCategory?.payout !== 'number' || scoreCategory(highestCategory, held) > 0;
  return (move: Move) => {
    if (move.kind === 'hold')
      return dice.length === 0 || (isPlausibleHold(dice, move.dice) && preservesFixedScore(move.dice));
    const { points } = findLegalScore(rules, card, dice, move.category)!;
    // Scoring 0 is plausible only if forced, and scoring early only for `maxPoints`.
    return throwsLeft > 0 ? points > 0 && points === maxPoints : points > 0 || maxPoints === 0;
  };
}

/** Whole groups of equal dice, one high die, or a partial straight. */
function isPlausibleHold(dice: Dice, held: Dice) {
  const isWholeGroup = (face: number) => countFace(held, face) === countFace(dice, face);
  if (held.length === 0) return new Set(dice).size === dice.length;
  if (held.length === 1) return isWholeGroup(held[0]!) && held[0]! >= 4;
  if (new Set(held).size === held.length) return held.length >= 3 && held.at(-1)! - held[0]! <= held.length;
  return held.every((face) => isWholeGroup(face) && countFace(held, face) > 1);
}

/** The fallback when the coach is unavailable: holds the most frequent face, then scores the most points. */
export function chooseHeuristicMove(rules: Rules, { card, dice, throwsLeft }: Position): Move {
  const mostFrequentFace = FACES.reduce((a, b) => (countFace(dice, b) >= countFace(dice, a) ? b : a));
  const held = dice.filter((face) => face === mostFrequentFace);
  if (throwsLeft > 0 && held.length < rules.diceCount) return { kind: 'hold', dice: held };
  return { kind: 'score', category: findHighestScore(rules, getLegalScores(rules, card, dice))!.category };
}
