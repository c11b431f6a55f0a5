// A run through one daily set or drill.
import { createStore } from 'zustand';
import { judgeMove, type Judgement } from '../../../engine/coach/move-cost.ts';
import type { Ranking } from '../../../engine/coach/ranking.ts';
import type { Theme } from '../../../engine/explain/themes.ts';
import { gradePuzzleMove } from '../../../engine/review/puzzles.ts';
import type { Move } from '../../../engine/rules/position.ts';
import { resolveRules, type Rules } from '../../../engine/rules/rules.ts';
import { listDrillRequests } from '../../../engine/training/drills.ts';
import { DRILL_SIZE } from '../../../engine/training/progress.ts';
import { getToday } from '../../../services/calendar.ts';
import { ServiceError, toError } from '../../../services/errors.ts';
import { createId } from '../../../services/storage/keys.ts';
import {
  readAttempts,
  readSets,
  storeAttempt,
  storeSet,
  selectDailySet,
  type Attempt,
  type PracticeSet,
} from './practice-events.ts';
import { selectDailyPuzzles, generatePuzzle, loadOwnGames, type AnalysisListener } from './practice-sets.ts';

export interface Drill {
  rules: Rules;
  theme: Theme;
  /** Determines the positions, so a reload or Back returns to the same drill. */
  seed: string;
}

export interface Answer {
  move: Move;
  ranking: Ranking;
  judgement: Judgement;
  isCorrect: boolean;
}

interface SessionState {
  set: PracticeSet;
  /** Whether each answered puzzle was correct, by its id. */
  results: Record<string, boolean>;
  /** -1 while there is no unanswered puzzle. */
  puzzleIndex: number;
  answer?: Answer;
  /** The puzzles of a drill that are still being searched for, and why that has stopped. */
  pendingCount: number;
  searchError?: Error;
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
  const date = getToday();
  if (drill) {
    // Without storage a drill still works, and its first answer reports the failure.
    const attempts = await readAttempts().catch(() => []);
    const session = createSession({ setId: drill.seed, date, puzzles: [] }, attempts);
    session.searchPuzzles(drill, signal);
    return session;
  }
  const [sets, attempts] = await Promise.all([readSets(), readAttempts()]).catch((cause: unknown) => {
    throw new ServiceError({ code: 'GAME_READ_FAILED' }, { cause });
  });
  const stored = isNewSet ? undefined : selectDailySet(sets, attempts, date);
  if (stored?.answerCount) return createSession(stored.set, attempts);
  const games = await loadOwnGames();
  // An untouched set is made again once there is a newer game.
  if (stored?.set.puzzles.length && !games.some(({ updatedAt }) => updatedAt > stored.set.time!))
    return createSession(stored.set, attempts);
  const setId = createId();
  const set = {
    setId,
    date,
    isExtra: isNewSet,
    puzzles: await selectDailyPuzzles(games, attempts, date, setId, signal, onProgress),
  };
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
    pendingCount: 0,
  }));
  const { getState, setState } = store;

  function showNextPuzzle() {
    const { set, results } = getState();
    const puzzleIndex = set.puzzles.findIndex(({ id }) => !Object.hasOwn(results, id));
    setState({ puzzleIndex, answer: undefined, isMoveIllegal: false });
  }

  /** Adds the drill's puzzles one at a time, so that the first does not wait for the rest. */
  function searchPuzzles({ rules, theme, seed }: Drill, signal: AbortSignal) {
    async function runSearch() {
      for (const request of listDrillRequests(theme, seed, DRILL_SIZE)) {
        const puzzles = await generatePuzzle(rules, request, signal);
        const { set, pendingCount, puzzleIndex } = getState();
        setState({ set: { ...set, puzzles: [...set.puzzles, ...puzzles] }, pendingCount: pendingCount - 1 });
        if (puzzleIndex < 0) showNextPuzzle();
      }
    }
    setState({ pendingCount: DRILL_SIZE });
    runSearch().catch((error: unknown) => setState({ searchError: toError(error) }));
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
    const answer = { move, ranking, judgement: judgeMove(rules, ranking, move), isCorrect: attempt.isCorrect };
    setState({ answer, results: { ...results, [puzzle.id]: attempt.isCorrect }, isMoveIllegal: false });
    await storeAttempt(attempt).catch(() => setState({ hasWriteFailed: true }));
  }

  showNextPuzzle();
  return { store, searchPuzzles, submitMove, showNextPuzzle, skipPuzzle };
}

export type PracticeSession = ReturnType<typeof createSession>;
