import * as fc from 'fast-check';
import { createAction, createThrowAction, type Action } from '../engine/game/actions.ts';
import { isGameOver, createGameState, createStateAt, getPosition, type Seat } from '../engine/game/game-state.ts';
import { getActions, type LogEntry } from '../engine/game/log.ts';
import { generateRandomIntegers } from '../engine/game/random.ts';
import { createRecord, type GameRecord } from '../engine/game/record.ts';
import { replayActions } from '../engine/game/replay.ts';
import { applyLegalAction } from '../engine/game/transition.ts';
import type { Card } from '../engine/rules/card.ts';
import type { CategoryId } from '../engine/rules/categories.ts';
import { getLegalMoves, type Position } from '../engine/rules/position.ts';
import { listVariants, getRules, getRulesSpec, type Rules } from '../engine/rules/rules.ts';

export const toDice = (faces: string) => Array.from(faces, Number);

export const createThrow = (faces: string, held: number[] = []): Action => ({
  kind: 'throw',
  held,
  dice: toDice(faces),
});

export const createScore = (category: CategoryId): Action => ({ kind: 'score', category });

export const createTurn = (faces: string, category: CategoryId) => [createThrow(faces), createScore(category)];

/** A card with only `openCategories` open. The others hold their entry in `points`, or 0. */
export const createEndgameCard = (rules: Rules, openCategories: CategoryId[], points: Card = {}): Card =>
  Object.fromEntries(
    rules.categories.flatMap(({ id }) => (openCategories.includes(id) ? [] : [[id, points[id] ?? 0]])),
  );

export const createSeats = (count: number): Seat[] =>
  Array.from({ length: count }, (_, index) => ({ name: `Player ${index + 1}` }));

export const createTestRecord = (rules: Rules, log: LogEntry[], overrides: Partial<GameRecord> = {}): GameRecord => ({
  ...createRecord(
    { rules: getRulesSpec(rules), seats: createSeats(1), dice: 'virtual' },
    { id: 'game', seed: 1, startedAt: 0 },
  ),
  log,
  ...overrides,
});

/** Kata with a score of 110 to beat: 85 points, only Chance open, and 44556 with one throw left. Then `lastActions`. */
export function createChaseRecord(lastActions: Action[]) {
  const rules = getRules('kata');
  const turns = rules.categories.flatMap(({ id }) => (id === 'chance' ? [] : createTurn('12345', id)));
  return createTestRecord(rules, [...turns, createThrow('11111'), createThrow('44556'), ...lastActions], {
    target: 110,
  });
}

/** An empty Yahtzee game with the lowest seed whose first roll, as a string of faces, matches `pattern`. */
export function createRecordBeforeRoll(pattern: RegExp) {
  const rules = getRules('yahtzee');
  const state = createGameState(rules, 1);
  let seed = 1;
  while (!pattern.test(applyLegalAction(state, createThrowAction(state, seed, [])).dice.join(''))) seed++;
  return createTestRecord(rules, [], { id: `roll-${seed}`, seed });
}

/** A game of random legal moves, solo if it has a `start`. Holds are favoured, so that five alike and jokers occur. */
export function generateRandomGame(rules: Rules, seed: number, playerCount = 1, start?: Position): GameRecord {
  const actions: Action[] = [];
  for (let state = start ? createStateAt(rules, start) : createGameState(rules, playerCount); !isGameOver(state);) {
    const moves = getLegalMoves(rules, getPosition(state));
    const [moveSample, policySample] = generateRandomIntegers(`${seed} ${actions.length}`, 2, 9999) as [number, number];
    const sameFaceHolds = moves.filter((move) => move.kind === 'hold' && new Set(move.dice).size <= 1);
    const longestHold = sameFaceHolds.toSorted((a, b) =>
      'dice' in b && 'dice' in a ? b.dice.length - a.dice.length : 0,
    )[0];
    const isAllAlike = new Set(state.dice).size === 1;
    const action = createAction(
      state,
      seed,
      (policySample % 3 > 0 && !isAllAlike && longestHold) || moves[moveSample % moves.length]!,
    );
    actions.push(action);
    state = applyLegalAction(state, action);
  }
  return createTestRecord(rules, actions, {
    id: `game-${seed}`,
    seed,
    seats: createSeats(playerCount),
    ...(start && { start }),
  });
}

/** The same game as real-dice entries. The first round and every second one after it include their dice. */
export function convertToRealDice(record: GameRecord): GameRecord {
  const states = replayActions(record);
  const firstRound = states[0]!.round;
  const log = getActions(record.log).flatMap((action, index): Action | [] => {
    if (action.kind === 'throw') return [];
    const { category } = action;
    const { player, round, dice, throws, sheets } = states[index]!;
    const sheet = states[index + 1]!.sheets[player]!;
    const detail =
      (round + firstRound) % 2 === 0 && dice.length
        ? { dice }
        : { joker: sheet.extraBonus > sheets[player]!.extraBonus };
    return { kind: 'enter', category, points: sheet.card[category]!, throws: throws.length, ...detail };
  });
  return { ...record, dice: 'real', log };
}

export const anyGame = (variants = listVariants()) =>
  fc
    .tuple(fc.constantFrom(...variants), fc.nat(), fc.integer({ min: 1, max: 3 }))
    .map(([rules, seed, playerCount]) => generateRandomGame(rules, seed, playerCount));
