// A run through one daily set or drill.
import { createStore } from 'zustand';
import { gradePuzzleMove } from '../../engine/review/puzzles.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import { judgeMove, type Judgement } from '../../engine/coach/move-cost.ts';
import type { Theme } from '../../engine/explain/themes.ts';
import type { Move } from '../../engine/rules/position.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { ServiceError } from '../../services/errors.ts';
import { createId } from '../../services/storage/keys.ts';
import { countDaysBetween, getToday } from '../../services/calendar.ts';
import {
  isValidPuzzle,
  readAttempts,
  readSets,
  storeAttempt,
  storeSet,
  type Attempt,
  type PracticeSet,
} from './practice-events.ts';
import { computeSchedule } from './practice-schedule.ts';
import { generatePuzzles, selectDailyPuzzles, SET_SIZE, type AnalysisListener } from './practice-sets.ts';

export interface Drill {
  rules: Rules;
  theme: Theme;
}

export interface Answer {
  move: Move;
  ranking: Ranking;
  judgement: Judgement;
  /** Undefined if the puzzle is not scheduled, or while the attempt is being stored. */
  dueDayCount?: number;
}

interface SessionState {
  set: PracticeSet;
  /** Whether each answered puzzle was correct, by its id. */
  results: Record<string, boolean>;
  /** -1 once every puzzle is answered. */
  puzzleIndex: number;
  answer?: Answer;
  isMoveIllegal?: boolean;
  hasWriteFailed?: boolean;
}

interface LoadOptions {
  /** Undefined for the daily set. */
  drill?: Drill;
  /** Makes another daily set, although today already has one. */
  isNewSet?: boolean;
  signal: AbortSignal;
  onProgress?: AnalysisListener;
}

export async function loadSession({ drill, isNewSet, signal, onProgress }: LoadOptions) {
  const [setId, date] = [createId(), getToday()];
  if (drill) {
    const themes = Array<Theme>(SET_SIZE).fill(drill.theme);
    return createSession({ setId, date, puzzles: await generatePuzzles(drill.rules, themes, setId, signal) }, []);
  }
  const [sets, attempts] = await Promise.all([readSets(), readAttempts()]).catch((cause: unknown) => {
    throw new ServiceError({ code: 'GAME_READ_FAILED' }, { cause });
  });
  const storedSet = isNewSet ? undefined : sets.findLast((set) => set.date === date);
  if (storedSet) return createSession({ ...storedSet, puzzles: storedSet.puzzles.filter(isValidPuzzle) }, attempts);
  const set = { setId, date, puzzles: await selectDailyPuzzles(attempts, date, setId, signal, onProgress) };
  signal.throwIfAborted();
  const session = createSession(set, attempts);
  await storeSet(set).catch(() => session.store.setState({ hasWriteFailed: true }));
  return session;
}

function createSession(initialSet: PracticeSet, attempts: readonly Attempt[]) {
  const setAttempts = attempts.filter(({ setId }) => setId === initialSet.setId);
  const store = createStore<SessionState>(() => ({
    set: initialSet,
    results: Object.fromEntries(setAttempts.map(({ puzzle, isCorrect }) => [puzzle.id, isCorrect])),
    puzzleIndex: 0,
  }));
  const { getState, setState } = store;

  function showNextPuzzle() {
    const { set, results } = getState();
    const puzzleIndex = set.puzzles.findIndex(({ id }) => !Object.hasOwn(results, id));
    setState({ puzzleIndex, answer: undefined, isMoveIllegal: false });
  }

  /** Leaves out the current puzzle until the set is loaded again, as when its rules' tables are unavailable. */
  function skipPuzzle() {
    const { set, puzzleIndex } = getState();
    setState({ set: { ...set, puzzles: set.puzzles.toSpliced(puzzleIndex, 1) } });
    showNextPuzzle();
  }

  /** Grades and stores the first legal `move` for the current puzzle. */
  async function submitMove(ranking: Ranking, move: Move) {
    const { set, results, puzzleIndex, answer: previousAnswer } = getState();
    const puzzle = set.puzzles[puzzleIndex];
    if (!puzzle || previousAnswer) return;
    const rules = resolveRules(puzzle.rules);
    const { code } = gradePuzzleMove(rules, ranking, puzzle.wrongMove, move);
    if (code === 'ILLEGAL_MOVE') return setState({ isMoveIllegal: true });
    const attempt = { time: Date.now(), date: getToday(), setId: set.setId, puzzle, isCorrect: code === 'CORRECT' };
    const answer = { move, ranking, judgement: judgeMove(rules, ranking, move) };
    setState({ answer, results: { ...results, [puzzle.id]: attempt.isCorrect }, isMoveIllegal: false });
    try {
      await storeAttempt(attempt);
    } catch {
      return setState({ hasWriteFailed: true });
    }
    const [entry] = await computeSchedule([...attempts.filter((other) => other.puzzle.id === puzzle.id), attempt]);
    if (entry && getState().answer === answer)
      setState({ answer: { ...answer, dueDayCount: countDaysBetween(attempt.date, entry.dueDate) } });
  }

  showNextPuzzle();
  return { store, submitMove, showNextPuzzle, skipPuzzle };
}

export type PracticeSession = ReturnType<typeof createSession>;
