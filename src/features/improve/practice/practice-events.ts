// The profile events of Practice: see docs/formats.md.
import * as v from 'valibot';
import { parseGoal } from '../../../engine/coach/goal.ts';
import { THEMES } from '../../../engine/explain/themes.ts';
import { computePositionHash } from '../../../engine/review/player-analysis.ts';
import { parseMove, parsePosition } from '../../../engine/rules/parse-input.ts';
import { getLegalMoves, getMoveKey } from '../../../engine/rules/position.ts';
import { resolveRules, type RulesSpec } from '../../../engine/rules/rules.ts';
import type { DrillPosition } from '../../../engine/training/rule-cases.ts';
import { formatUtcDate, isCalendarDate } from '../../../services/calendar.ts';
import { captureResult } from '../../../services/errors.ts';
import { addProfileEvent, readProfileEvents } from '../../../services/storage/profile-events.ts';

/** Self-contained, so that it outlives its game. */
export interface Puzzle extends Omit<DrillPosition, 'theme'>, Partial<Pick<DrillPosition, 'theme'>> {
  /** Equal on every device. */
  id: string;
  rules: RulesSpec;
  /** When its game was played. Undefined for a generated position. */
  playedAt?: number;
  /** Set for real dice, whose log records no holds. */
  isScoreOnly?: boolean;
}

const timeSchema = v.pipe(v.number(), v.minValue(1), v.maxValue(Date.UTC(9999, 0)));
const puzzleFieldsSchema = v.object({
  id: v.string(),
  theme: v.optional(v.picklist(THEMES)),
  playedAt: v.optional(timeSchema),
});

function isPlayable(puzzle: Puzzle) {
  const rules = resolveRules(puzzle.rules);
  if (puzzle.goal !== undefined) parseGoal(rules, puzzle.goal);
  const moveKey = getMoveKey(parseMove(puzzle.wrongMove));
  return getLegalMoves(rules, parsePosition(rules, puzzle.position)).some((move) => getMoveKey(move) === moveKey);
}

/** Two continuations of a game can have different mistakes under one `id`. */
export const getPuzzleKey = ({ id, playedAt, position }: Puzzle) =>
  playedAt === undefined || !position ? id : `${id}/${computePositionHash(position)}`;

/** False for a puzzle that is damaged, or whose rules or theme come from a newer release. */
export const isValidPuzzle = (puzzle: Puzzle) =>
  v.is(puzzleFieldsSchema, puzzle) && captureResult(() => isPlayable(puzzle)).value === true;

/** Checks only the id, because `isValidPuzzle` is too slow for years of attempts. */
const puzzleSchema = v.custom<Puzzle>((value) => typeof (value as Partial<Puzzle> | null)?.id === 'string');

const dateSchema = v.pipe(v.string(), v.check(isCalendarDate));
const attemptSchema = v.object({
  time: timeSchema,
  date: v.optional(dateSchema),
  setId: v.string(),
  puzzle: puzzleSchema,
  isCorrect: v.boolean(),
});
const setSchema = v.object({
  setId: v.string(),
  date: dateSchema,
  puzzles: v.array(puzzleSchema),
  /** Asked for after the day's first set was done. */
  isExtra: v.optional(v.boolean()),
  /** Set once it is stored. */
  time: v.optional(v.number()),
});

export type Attempt = v.InferOutput<typeof attemptSchema> & { date: string };
export type PracticeSet = v.InferOutput<typeof setSchema>;

/** An attempt stored without `date` takes its set's. A drill has no stored set, so its attempts take the UTC date. */
export async function readAttempts(): Promise<Attempt[]> {
  const attempts = await readProfileEvents('practice-attempt', attemptSchema);
  const sets = attempts.every(({ date }) => date) ? [] : await readSets();
  const datesBySetId = new Map(sets.map(({ setId, date }) => [setId, date]));
  return attempts.map((attempt) => ({
    ...attempt,
    date: attempt.date ?? datesBySetId.get(attempt.setId) ?? formatUtcDate(attempt.time),
  }));
}

export const storeAttempt = ({ time, ...fields }: Attempt) => addProfileEvent('practice-attempt', fields, time);

export const readSets = (): Promise<PracticeSet[]> => readProfileEvents('practice-set', setSchema);

export const storeSet = (set: PracticeSet) => addProfileEvent('practice-set', set);

/**
 * The set that `date` opens with, among those of every imported device. Once any is done the day stays done, unless an
 * extra set is under way.
 */
export function selectDailySet(sets: readonly PracticeSet[], attempts: readonly Attempt[], date: string) {
  const candidates = sets
    .filter((set) => set.date === date)
    .map((set) => {
      const answeredIds = new Set(attempts.filter(({ setId }) => setId === set.setId).map(({ puzzle }) => puzzle.id));
      const puzzles = set.puzzles.filter(isValidPuzzle);
      return {
        set: { ...set, puzzles },
        answerCount: answeredIds.size,
        isDone: puzzles.length > 0 && puzzles.every(({ id }) => answeredIds.has(id)),
      };
    });
  const extra = candidates.findLast(({ set, answerCount, isDone }) => set.isExtra && answerCount > 0 && !isDone);
  const selected =
    extra ??
    candidates.findLast(({ isDone }) => isDone) ??
    candidates.toSorted((a, b) => a.answerCount - b.answerCount).at(-1);
  return selected && { ...selected, isDone: candidates.some(({ isDone }) => isDone) };
}
