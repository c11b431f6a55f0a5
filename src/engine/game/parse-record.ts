import * as v from 'valibot';
import fnv1a from '@sindresorhus/fnv1a';
import { assertPosition } from '../rules/assert-position.ts';
import { CATEGORY_IDS } from '../rules/categories.ts';
import { createEngineError } from '../rules/errors.ts';
import { RULE_SET_IDS } from '../rules/rule-sets.ts';
import { getRulesSpec, getRules, resolveRules } from '../rules/rules.ts';
import type { Action } from './actions.ts';
import { BOT_LEVELS, type GameState } from './game-state.ts';
import { assertChallenger } from './race.ts';
import { RECORD_VERSION, MAX_NAME_LENGTH, allowsJoining, type GameRecord } from './record.ts';
import { replayToEnd } from './replay.ts';
import { MAX_PLAYERS } from './seats.ts';

type RecordV1 = Omit<GameRecord, 'version' | 'log'> & { version: 1; revision: number; actions: Action[] };

/** Format 1 gave a fork a new id, the original's plus a hash of its content. Restoring it lets the copies converge. */
function findOriginalId({ id, seed, startedAt, actions }: RecordV1) {
  const [, originalId, hash] = /^([a-z\d]+)-([a-z\d]{5,7})$/.exec(id) ?? [];
  return originalId && hash === fnv1a(JSON.stringify([seed, startedAt, actions])).toString(36) ? originalId : id;
}

/** Format 1 rewrote its actions on undo and correction, so they become a log that has neither. */
function migrateRecordV1(record: RecordV1): GameRecord {
  const { revision, actions, ...fields } = record;
  const legacy = { revision, updatedAt: record.updatedAt, logLength: actions.length };
  return { ...fields, version: RECORD_VERSION, id: findOriginalId(record), legacy, log: actions };
}

/** The largest timestamp that a `Date` can hold. */
const MAX_TIMESTAMP = 8.64e15;

export const integerSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const integerListSchema = v.pipe(v.array(integerSchema), v.maxLength(6));
const timestampSchema = v.pipe(integerSchema, v.maxValue(MAX_TIMESTAMP));
const categorySchema = v.picklist(CATEGORY_IDS, ({ received }) => `${received} is no category`);

export const rulesSchema = v.pipe(
  v.object({
    id: v.picklist(RULE_SET_IDS),
    options: v.record(v.string(), v.union([v.string(), v.boolean(), v.number()])),
  }),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return getRulesSpec(getRules(dataset.value.id, dataset.value.options));
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);

const personIdSchema = v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(3 * MAX_NAME_LENGTH)));
const dateSchema = v.optional(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/, 'A date must look like 2027-01-04')));
const flagSchema = v.optional(v.boolean());

export const seatSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH, `A name may have at most ${MAX_NAME_LENGTH} characters`)),
  id: personIdSchema,
  bot: v.optional(v.picklist(BOT_LEVELS)),
  number: v.optional(v.pipe(integerSchema, v.minValue(1), v.maxValue(MAX_PLAYERS))),
  helped: flagSchema,
});

export const setupSchema = v.object({
  rules: rulesSchema,
  seats: v.pipe(v.array(seatSchema), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  dice: v.picklist(['virtual', 'real']),
});

const turnEntrySchema = v.object({
  kind: v.literal('enter'),
  category: categorySchema,
  points: integerSchema,
  dice: v.optional(integerListSchema),
  throws: v.optional(integerSchema),
  joker: flagSchema,
});

export const actionSchema = v.variant('kind', [
  v.object({ kind: v.literal('throw'), held: integerListSchema, dice: integerListSchema }),
  v.object({ kind: v.literal('score'), category: categorySchema }),
  turnEntrySchema,
]);

export const correctionSchema = v.object({
  kind: v.literal('correct'),
  changes: v.array(v.object({ index: integerSchema, entry: turnEntrySchema })),
});

const logEntrySchema = v.variant('kind', [
  actionSchema,
  v.object({ kind: v.literal('join'), seat: seatSchema }),
  v.object({ kind: v.literal('leave'), player: integerSchema }),
  v.object({ kind: v.literal('rejoin'), player: integerSchema }),
  v.object({ kind: v.literal('rename'), player: integerSchema, name: seatSchema.entries.name, id: personIdSchema }),
  v.object({ kind: v.literal('reorder'), order: integerListSchema }),
  v.object({ kind: v.literal('undo'), count: integerSchema }),
  correctionSchema,
]);

const startSchema = v.strictObject({
  card: v.record(categorySchema, integerSchema),
  extraBonus: v.optional(integerSchema),
  dice: integerListSchema,
  throwsLeft: integerSchema,
});

export const commonFields = {
  id: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,64}$/)),
  startedAt: timestampSchema,
  updatedAt: timestampSchema,
  ...setupSchema.entries,
  seed: integerSchema,
  helped: v.boolean(),
  guessed: flagSchema,
  replayed: v.boolean(),
  daily: dateSchema,
  target: v.optional(integerSchema),
  held: integerListSchema,
};

const recordSchema = v.variant('version', [
  v.object({ version: v.literal(1), ...commonFields, revision: integerSchema, actions: v.array(actionSchema) }),
  // Strict, so that a field from a later release is never dropped by saving the record again.
  v.strictObject({
    version: v.literal(RECORD_VERSION),
    ...commonFields,
    playedAt: v.optional(timestampSchema),
    playedOn: dateSchema,
    finishedAt: v.optional(timestampSchema),
    start: v.optional(startSchema),
    challenger: v.optional(
      v.strictObject({
        name: seatSchema.entries.name,
        id: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d]{1,16}$/))),
        helped: flagSchema,
        replayed: flagSchema,
        awaitsReply: flagSchema,
        log: v.array(actionSchema),
      }),
    ),
    isReply: flagSchema,
    isShared: flagSchema,
    legacy: v.optional(
      v.strictObject({ revision: integerSchema, updatedAt: timestampSchema, logLength: integerSchema }),
    ),
    log: v.array(logEntrySchema),
  }),
]);

function assertStart({ start, rules, seats, dice, daily, target }: GameRecord) {
  if (!start) return;
  try {
    if (seats.length > 1 || dice === 'real' || daily !== undefined || target !== undefined)
      throw new RangeError('start requires one seat, virtual dice, and neither daily nor target');
    assertPosition(resolveRules(rules), start);
  } catch (error) {
    const issue = (error as Error).message;
    throw createEngineError({ code: 'RECORD_MALFORMED', path: 'start', issue }, `record.start is invalid (${issue}).`);
  }
}

function assertRace(record: GameRecord) {
  try {
    assertChallenger(record);
  } catch (error) {
    const issue = (error as Error).message;
    throw createEngineError(
      { code: 'RECORD_MALFORMED', path: 'challenger', issue },
      `record.challenger is invalid (${issue}).`,
    );
  }
}

/** A validated record and its current state. */
export interface ParsedGame {
  record: GameRecord;
  state: GameState;
}

/** Validates a stored or imported game, including the legality of every action. Throws a `CodedError`. */
export function parseRecord(input: unknown): ParsedGame {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) }), input)) {
    throw createEngineError(
      { code: 'RECORD_VERSION_UNSUPPORTED', version: input.version },
      `The record has a newer version (${input.version}) than ${RECORD_VERSION}.`,
    );
  }
  const { success, output, issues } = v.safeParse(recordSchema, input, { abortEarly: true });
  if (!success) {
    const path = v.getDotPath(issues[0]);
    const issue = issues[0].message;
    throw createEngineError(
      { code: 'RECORD_MALFORMED', path, issue },
      `The record is damaged at ${path ?? 'its root'} (${issue}).`,
    );
  }
  const record = output.version === 1 ? migrateRecordV1(output) : output;

  const hasRealDice = record.dice === 'real';
  const invalidKinds = hasRealDice ? ['throw', 'score'] : ['enter', 'correct'];
  if (record.log.some(({ kind }) => invalidKinds.includes(kind))) {
    throw createEngineError({ code: 'RECORD_MIXED_DICE' }, 'record.log mixes real and virtual dice.');
  }
  const joinedSeats = record.log.flatMap((entry) => (entry.kind === 'join' ? entry.seat : []));
  if (joinedSeats.length > 0 && !allowsJoining(record)) {
    const issue = 'a join entry requires a game without daily, target, start and challenger';
    throw createEngineError({ code: 'RECORD_MALFORMED', path: 'log', issue }, `record.log is invalid (${issue}).`);
  }
  if (hasRealDice && [...record.seats, ...joinedSeats].some(({ bot }) => bot))
    throw createEngineError(
      { code: 'RECORD_BOT_WITH_REAL_DICE' },
      'record.seats has a bot, but record.dice is "real".',
    );
  assertStart(record);
  assertRace(record);
  const state = replayToEnd(record);
  if (record.held.some((dieIndex) => dieIndex >= state.dice.length))
    throw createEngineError(
      { code: 'RECORD_HELD_INDEX_OUT_OF_RANGE' },
      `record.held has an index out of range for ${state.dice.length} dice.`,
    );
  return { record, state };
}
