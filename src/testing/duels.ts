import type { CategoryId } from '../engine/rules/categories.ts';
import { getRules } from '../engine/rules/rules.ts';
import { createSeats, createTestRecord, createThrow, createTurn } from './games.ts';

/** Fills every category of Kata Yatzy but Chance, for 237 points. */
const ROLLS: [string, CategoryId][] = [
  ['11123', 'ones'],
  ['22213', 'twos'],
  ['33312', 'threes'],
  ['44412', 'fours'],
  ['55512', 'fives'],
  ['66612', 'sixes'],
  ['33324', 'three-of-a-kind'],
  ['33332', 'four-of-a-kind'],
  ['22333', 'full-house'],
  ['12344', 'small-straight'],
  ['12345', 'large-straight'],
  ['11111', 'yatzy'],
];

const GAMBLE_THROWS = [createThrow('11223'), createThrow('44556')];

/** The second seat has 237, Chance open, 44556 and one throw left. The first has finished on 237 plus `opponentRoll`. */
export const createGambleDuel = (seats = createSeats(2), opponentRoll = '66553') =>
  createTestRecord(
    getRules('kata'),
    [
      ...ROLLS.flatMap((roll) => [...createTurn(...roll), ...createTurn(...roll)]),
      ...createTurn(opponentRoll, 'chance'),
      ...GAMBLE_THROWS,
    ],
    { seats },
  );

/** The same position in a solo game with a score to beat. */
export const createGambleChallenge = (target: number) =>
  createTestRecord(getRules('kata'), [...ROLLS.flatMap((roll) => createTurn(...roll)), ...GAMBLE_THROWS], { target });
