// A run through one daily set or drill.
import { createStore } from 'zustand';
import { gradePuzzleMove } from '../../engine/review/puzzles.ts';
import { selectScoreMoves, type Ranking } from '../../engine/coach/ranking.ts';
import { judgeMove, type Judgement } from '../../engine/coach/move-cost.ts';
import type { Theme } from '../../engine/explain/themes.ts';
import type { Move } from '../../engine/rules/position.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { ServiceError, toError } from '../../services/errors.ts';
import { createId } from '../../services/storage/keys.ts';
import { getToday } from '../../services/calendar.ts';
import {
  isValidPuzzle,
  readAttempts,
  readSets,
  storeAttempt,
  storeSet,
  type Attempt,
  type PracticeSet,
  type Puzzle,
} from './practice-events.ts';
import { computeSchedule, countDaysBetween } from './practice-schedule.ts';
import { generatePuzzles, selectDailyPuzzles, SET_SIZE } from './practice-sets.ts';
import { requestRanking } from '../../stores/coach/client.ts';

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
  set?: PracticeSet;
  loadError?: Error;
  /** Whether each answered puzzle was correct, by its id. */
  results: Record<string, boolean>;
  /** -1 once every puzzle is answered. */
  puzzleIndex: number;
  held: readonly number[];
  answer?: Answer;
  isMoveIllegal?: boolean;
  hasWriteFailed?: boolean;
}

export async function requestPuzzleRanking({ rules, position, goal, isScoreOnly }: Puzzle) {
  const ranking = await requestRanking(resolveRules(rules), position, goal);
  return isScoreOnly ? selectScoreMoves(ranking) : ranking;
}

/** Creates a session for `drill`, or for the daily set if it is undefined. */
export function createPracticeSession(drill?: Drill) {
  const store = createStore<SessionState>(() => ({ results: {}, puzzleIndex: 0, held: [] }));
  const { getState, setState } = store;
  let attempts: Attempt[] = [];
  let loadController: AbortController | undefined;
  let isNewSetRequested = false;

  const getPuzzle = () => getState().set?.puzzles[getState().puzzleIndex];
  const reportWriteFailure = () => setState({ hasWriteFailed: true });

  async function resolveSet(signal: AbortSignal): Promise<PracticeSet> {
    const [setId, date] = [createId(), getToday()];
    if (drill) {
      const themes = Array<Theme>(SET_SIZE).fill(drill.theme);
      return { setId, date, puzzles: await generatePuzzles(drill.rules, themes, setId) };
    }
    const [sets, storedAttempts] = await Promise.all([readSets(), readAttempts()]).catch((cause: unknown) => {
      throw new ServiceError({ code: 'GAME_READ_FAILED' }, { cause });
    });
    attempts = storedAttempts;
    const storedSet = isNewSetRequested ? undefined : sets.findLast((set) => set.date === date);
    if (storedSet) return { ...storedSet, puzzles: storedSet.puzzles.filter(isValidPuzzle) };
    const set = { setId, date, puzzles: await selectDailyPuzzles(attempts, setId, signal) };
    signal.throwIfAborted();
    await storeSet(set).catch(reportWriteFailure);
    return set;
  }

  function showNextPuzzle() {
    const { set, results } = getState();
    const puzzleIndex = set!.puzzles.findIndex(({ id }) => !Object.hasOwn(results, id));
    setState({ puzzleIndex, held: [], answer: undefined, isMoveIllegal: false });
  }

  /** Leaves out the current puzzle until the set is loaded again, as when its rules' tables are unavailable. */
  function skipPuzzle() {
    const { set, puzzleIndex } = getState();
    setState({ set: { ...set!, puzzles: set!.puzzles.toSpliced(puzzleIndex, 1) } });
    showNextPuzzle();
  }

  const cancelLoad = () => loadController?.abort();

  async function loadSet() {
    cancelLoad();
    const { signal } = (loadController = new AbortController());
    setState(store.getInitialState(), true);
    try {
      const set = await resolveSet(signal);
      if (signal.aborted) return;
      const setAttempts = attempts.filter(({ setId }) => setId === set.setId);
      setState({
        set,
        results: Object.fromEntries(setAttempts.map(({ puzzle, isCorrect }) => [puzzle.id, isCorrect])),
      });
      showNextPuzzle();
    } catch (error) {
      if (!signal.aborted) setState({ loadError: toError(error) });
    }
  }

  function loadNewSet() {
    isNewSetRequested = true;
    return loadSet();
  }

  /** Grades and stores the first legal `move` for the current puzzle. */
  async function submitMove(ranking: Ranking, move: Move) {
    const { set, results, answer: previousAnswer } = getState();
    const puzzle = getPuzzle();
    if (!puzzle || previousAnswer) return;
    const rules = resolveRules(puzzle.rules);
    const { code } = gradePuzzleMove(rules, ranking, puzzle.wrongMove, move);
    if (code === 'ILLEGAL_MOVE') return setState({ isMoveIllegal: true });
    const attempt = { time: Date.now(), setId: set!.setId, puzzle, isCorrect: code === 'CORRECT' };
    const answer = { move, ranking, judgement: judgeMove(rules, ranking, move) };
    setState({ answer, results: { ...results, [puzzle.id]: attempt.isCorrect }, isMoveIllegal: false });
    try {
      await storeAttempt(attempt);
    } catch {
      return reportWriteFailure();
    }
    const [entry] = await computeSchedule([...attempts.filter((other) => other.puzzle.id === puzzle.id), attempt]);
    if (entry && getState().answer === answer)
      setState({ answer: { ...answer, dueDayCount: countDaysBetween(attempt.time, entry.dueTime) } });
  }

  const setHeld = (held: readonly number[]) => setState({ held, isMoveIllegal: false });

  function toggleDie(dieIndex: number) {
    const { held } = getState();
    setHeld(held.includes(dieIndex) ? held.filter((other) => other !== dieIndex) : [...held, dieIndex]);
  }

  /** Holds one more die of `face`, or releases them all if all are held. */
  function toggleFace(face: number) {
    const { held } = getState();
    const { dice } = getPuzzle()!.position;
    const dieIndex = dice.findIndex((die, index) => die === face && !held.includes(index));
    setHeld(dieIndex < 0 ? held.filter((index) => dice[index] !== face) : [...held, dieIndex]);
  }

  return {
    store,
    loadSet,
    loadNewSet,
    cancelLoad,
    submitMove,
    showNextPuzzle,
    skipPuzzle,
    setHeld,
    toggleDie,
    toggleFace,
  };
}

export type PracticeSession = ReturnType<typeof createPracticeSession>;
