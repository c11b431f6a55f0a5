// Validates a table from the relay or from storage.
import * as v from 'valibot';
import { createThrowAction } from '../game/actions.ts';
import type { Throw } from '../game/game-state.ts';
import { getActions, getEdits } from '../game/log.ts';
import { actionSchema, commonFields, correctionSchema, integerSchema, seatSchema } from '../game/parse-record.ts';
import { replayActions } from '../game/replay.ts';
import { MAX_PLAYERS } from '../game/seats.ts';
import { CodedError } from '../rules/errors.ts';
import { MAX_SEAT_ENTRY_COUNT } from './table-edits.ts';
import { EMPTY_TABLE, TABLE_VERSION, type Table, type TableSeat, type TableSetup } from './table.ts';

export type TableErrorCode =
  'SHARED_TABLE_DAMAGED' | 'SHARED_TABLE_ILLEGAL' | 'SHARED_TABLE_NEWER' | 'SHARED_TABLE_OVERSIZED';

export const createTableError = (code: TableErrorCode, message: string, cause?: unknown) =>
  new CodedError({ code }, message, { cause });

export const deviceIdSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{0,16}$/));

const tableSeatSchema = v.object({
  ...v.omit(seatSchema, ['number']).entries,
  claim: v.object({ counter: integerSchema, deviceId: deviceIdSchema }),
  revision: integerSchema,
  status: v.picklist(['empty', 'open', 'taken', 'absent']),
  wasAbsent: v.optional(v.boolean()),
  log: v.pipe(
    v.array(
      v.variant('kind', [actionSchema, correctionSchema, v.object({ kind: v.literal('undo'), count: v.literal(1) })]),
    ),
    v.maxLength(MAX_SEAT_ENTRY_COUNT),
  ),
  held: commonFields.held,
  updatedAt: commonFields.updatedAt,
});

const tableSetupSchema = v.object({
  ...v.pick(v.object(commonFields), ['id', 'seed', 'startedAt', 'rules', 'dice']).entries,
  revision: integerSchema,
  hostDeviceId: deviceIdSchema,
  allowsHints: v.boolean(),
  seatIndices: v.optional(
    v.pipe(
      v.array(v.pipe(integerSchema, v.ltValue(MAX_PLAYERS))),
      v.minLength(2),
      v.check((indices) => new Set(indices).size === indices.length),
    ),
  ),
  winCounts: v.pipe(v.array(integerSchema), v.length(MAX_PLAYERS)),
});

const tableSchema = v.object({
  version: v.literal(TABLE_VERSION),
  games: v.pipe(
    v.array(
      v.object({
        index: integerSchema,
        setup: tableSetupSchema,
        seats: v.pipe(v.array(tableSeatSchema), v.length(MAX_PLAYERS)),
      }),
    ),
    v.maxLength(2),
  ),
});

/** Checks the shape of `input`. `assertLegalTable` checks its moves. */
export function parseTable(input: unknown): Table {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(TABLE_VERSION)) }), input))
    throw createTableError(
      'SHARED_TABLE_NEWER',
      `The table has a newer version (${input.version}) than ${TABLE_VERSION}.`,
    );
  const { success, output, issues } = v.safeParse(tableSchema, input, { abortEarly: true });
  if (!success)
    throw createTableError(
      'SHARED_TABLE_DAMAGED',
      `The table is damaged at ${v.getDotPath(issues[0])} (${issues[0].message}).`,
    );
  return output;
}

/** One card never depends on another, so a seat's log is replayed as a solo game on the dice of `player`. */
function assertLegalSeat({ rules, dice, seed }: TableSetup, { log, bot }: TableSeat, player: number) {
  if (player < 0) {
    if (log.length > 0) throw new RangeError('A seat outside the game has entries.');
    return;
  }
  const invalidKinds = dice === 'real' ? ['throw', 'score'] : ['enter', 'correct'];
  if ((bot && dice === 'real') || log.some(({ kind }) => invalidKinds.includes(kind)))
    throw new RangeError('The seat does not match setup.dice.');
  const states = replayActions({ rules, seats: [{ name: '' }], log });
  for (const [index, action] of getActions(log).entries()) {
    if (action.kind !== 'throw') continue;
    const expected = createThrowAction({ ...states[index]!, player }, seed, action.held) as Throw;
    if (action.dice.join() !== expected.dice.join())
      throw new RangeError(`The throw at index ${index} does not follow from setup.seed.`);
  }
  if (log.some(({ kind }, index) => kind === 'undo' && getEdits(log.slice(0, index)).at(-1)!.kind === 'throw'))
    throw new RangeError('An undo reverts a throw.');
}

/** Throws unless every move of `table` is legal. Skips the seats that it shares with `legalTable`. */
export function assertLegalTable(table: Table, legalTable = EMPTY_TABLE) {
  for (const { index, setup, seats } of table.games) {
    const legalGame = legalTable.games.find((game) => game.index === index && game.setup === setup);
    for (const [seatIndex, seat] of seats.entries()) {
      try {
        if (seat !== legalGame?.seats[seatIndex])
          assertLegalSeat(setup, seat, setup.seatIndices?.indexOf(seatIndex) ?? -1);
      } catch (cause) {
        throw createTableError('SHARED_TABLE_ILLEGAL', `games[${index}].seats[${seatIndex}] is illegal.`, cause);
      }
    }
  }
}
