import { BOT_LEVELS, type BotLevel, type GameState } from '../game/game-state.ts';
import { assertSheet } from '../rules/assert-position.ts';
import type { Sheet, Card } from '../rules/card.ts';
import { parseInteger } from '../rules/parse-input.ts';
import { getMaxThrowCount } from '../rules/position.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';
import { formatValue, parseObject } from '../rules/validation.ts';

/** A player's sheet between turns. The card may be full. */
export interface Opponent extends Sheet {
  savedThrows?: number;
  /** Anyone else is taken to play as well as the perfect bot. */
  bot?: BotLevel;
}

/** The easy and medium bots, which play for points to the end. */
export const isWeakBot = ({ bot = 'perfect' }: Pick<Opponent, 'bot'>) => bot !== 'perfect';

/** A tie with `scoreToBeat` is a shared win, and counts half. */
export interface ScoreToBeat {
  scoreToBeat: number;
}

/** To finish on `targetScore` or more, to beat a score, or to win against one to five `opponents`. */
export type Goal = { targetScore: number } | ScoreToBeat | { opponents: readonly Opponent[] };

export interface WinProbabilities {
  method: 'solved' | 'estimated';
  /** Each sheet's share of the win, or its probability of reaching the target. */
  probabilities: number[];
  /** Whether no dice and no play can change that probability. */
  isCertain: boolean[];
}

function getOpponent({ sheets, seats }: GameState, player: number): Opponent {
  const { card, extraBonus, savedThrows } = sheets[player]!;
  const { bot } = seats[player]!;
  return { card, extraBonus, savedThrows, ...(bot && { bot }) };
}

/** The goal of `player`: the other active players' sheets, else the score to beat, else none. */
export function getGoal({ target }: { target?: number }, state: GameState, player: number): Goal | undefined {
  const opponents = state.order.filter((other) => other !== player).map((other) => getOpponent(state, other));
  if (opponents.length > 0) return { opponents };
  return target === undefined ? undefined : { scoreToBeat: target };
}

/** Calls `compute` with the active players' sheets, and indexes its result by player. Any other player gets 0. */
export async function computeSeatProbabilities(
  state: GameState,
  compute: (activeSheets: Opponent[]) => Promise<WinProbabilities>,
  seatCount = state.sheets.length,
): Promise<WinProbabilities> {
  const { order } = state;
  const result = await compute(order.map((player) => getOpponent(state, player)));
  const indices = Array.from({ length: seatCount }, (_, player) => order.indexOf(player));
  return {
    ...result,
    probabilities: indices.map((index) => result.probabilities[index] ?? 0),
    isCertain: indices.map((index) => result.isCertain[index] ?? true),
  };
}

const MAX_OPPONENT_COUNT = 5;

function parseOpponent(rules: Rules, name: string, value: unknown): Opponent {
  const fields = parseObject(name, value, ['card', 'extraBonus', 'savedThrows', 'upperSum', 'bot']);
  const bot = BOT_LEVELS.find((level) => level === fields.bot);
  if (bot !== fields.bot)
    throw new RangeError(`${name}.bot must be one of ${BOT_LEVELS.join(', ')}, not ${formatValue(fields.bot)}.`);
  const parseField = (key: string) =>
    fields[key] === undefined ? undefined : parseInteger(`${name}.${key}`, fields[key]);
  const opponent = {
    card: parseObject(`${name}.card`, fields.card) as Card,
    extraBonus: parseField('extraBonus'),
    savedThrows: parseField('savedThrows') ?? 0,
    upperSum: parseField('upperSum'),
    bot,
  };
  try {
    assertSheet(rules, opponent);
  } catch (error) {
    if (error instanceof Error) error.message = `${name}: ${error.message}`;
    throw error;
  }
  const maxSavedThrows = getMaxThrowCount(rules, opponent.card) - THROWS_PER_TURN;
  if (opponent.savedThrows > maxSavedThrows)
    throw new RangeError(`${name}.savedThrows must be at most ${maxSavedThrows}, not ${opponent.savedThrows}.`);
  return opponent;
}

export function parseSheets(rules: Rules, name: string, value: unknown, maxCount = MAX_OPPONENT_COUNT + 1) {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array, not ${formatValue(value)}.`);
  if (value.length < 1 || value.length > maxCount)
    throw new RangeError(
      `${name} must have a length of ${maxCount > 1 ? `1 to ${maxCount}` : 1}, not ${value.length}.`,
    );
  return Array.from(value, (sheet, index) => parseOpponent(rules, `${name}[${index}]`, sheet));
}

export function parseGoal(rules: Rules, value: unknown): Goal {
  const fields = parseObject('goal', value, ['targetScore', 'scoreToBeat', 'opponents']);
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  if (keys.length !== 1)
    throw new TypeError(
      `goal must have one of targetScore, scoreToBeat and opponents, but has ${keys.join(' and ') || 'none'}.`,
    );
  const { targetScore, scoreToBeat, opponents } = fields;
  if (targetScore !== undefined) return { targetScore: parseInteger('targetScore', targetScore) };
  if (scoreToBeat !== undefined) return { scoreToBeat: parseInteger('scoreToBeat', scoreToBeat) };
  return { opponents: parseSheets(rules, 'opponents', opponents, MAX_OPPONENT_COUNT) };
}
