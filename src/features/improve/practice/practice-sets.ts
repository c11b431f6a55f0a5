// Selects the puzzles of a daily set or a drill.
import { getGoal } from '../../../engine/coach/goal.ts';
import { getActionMove } from '../../../engine/game/actions.ts';
import { getPosition } from '../../../engine/game/game-state.ts';
import { getActions } from '../../../engine/game/log.ts';
import { generateRandomIntegers } from '../../../engine/game/random.ts';
import { replayActions } from '../../../engine/game/replay.ts';
import { getRulesSpec, type Rules } from '../../../engine/rules/rules.ts';
import { selectRankedGames } from '../../../engine/statistics/counting.ts';
import { findOwnerIndex } from '../../../engine/statistics/results.ts';
import type { GameSummary } from '../../../engine/statistics/summary.ts';
import { listDrillThemes, getMeasuredRules, type CaseRequest } from '../../../engine/training/drills.ts';
import { DRILL_SIZE } from '../../../engine/training/progress.ts';
import { ServiceError } from '../../../services/errors.ts';
import { RECENT_GAME_COUNT, selectUnreviewedGames, analyzeGames } from '../../../stores/coach/analysis-queue.ts';
import { queryCoach } from '../../../stores/coach/queries.ts';
import { findGame } from '../../../stores/game/open-game.ts';
import { loadListing } from '../../../stores/query-client.ts';
import { isValidPuzzle, getPuzzleKey, type Attempt, type Puzzle } from './practice-events.ts';
import { computeSchedule } from './practice-schedule.ts';
import { getChosenRules } from '../../../stores/game/quick-start.ts';

/** A backlog of due puzzles leaves this many to new mistakes. */
const MIN_NEW_COUNT = 3;
/** A set waits for the analysis of this many of the newest games. */
const ANALYZED_GAME_COUNT = 3;

export type AnalysisListener = (progress: { completedCount: number; totalCount: number }) => void;

/** Returns `games` with the analyses of the newest ones. A game whose analysis fails stays as it is. */
async function analyzeNewestGames(games: readonly GameSummary[], signal: AbortSignal, onProgress?: AnalysisListener) {
  const pendingGames = selectUnreviewedGames(games.slice(0, ANALYZED_GAME_COUNT));
  const analyzedGames = new Map<string, GameSummary>();
  const reportProgress = () => onProgress?.({ completedCount: analyzedGames.size, totalCount: pendingGames.length });
  reportProgress();
  await Promise.allSettled([
    analyzeGames(pendingGames, signal, (game) => {
      analyzedGames.set(game.key, game);
      reportProgress();
    }),
  ]);
  signal.throwIfAborted();
  return games.map((game) => analyzedGames.get(game.key) ?? game);
}

/** The owner's mistakes in the order of `games`. */
const listMistakes = (games: readonly GameSummary[]) =>
  games.flatMap((game) =>
    (game.players[findOwnerIndex(game)]!.analysis?.mistakes ?? []).map((mistake) => ({
      ...mistake,
      id: `${game.id}/${mistake.actionIndex}`,
      key: game.key,
    })),
  );

async function loadMistake({ id, key, actionIndex, theme }: ReturnType<typeof listMistakes>[number]): Promise<Puzzle> {
  const { record } = await findGame(key);
  const states = replayActions(record);
  const state = states[actionIndex]!;
  const action = getActions(record.log)[actionIndex]!;
  const position = getPosition(state);
  return {
    id,
    theme,
    rules: record.rules,
    position:
      action.kind === 'enter'
        ? { ...position, dice: action.dice!, throwsLeft: states[actionIndex + 1]!.sheets[state.player]!.savedThrows }
        : position,
    isScoreOnly: action.kind === 'enter',
    goal: getGoal(record, state, state.player),
    wrongMove: getActionMove(action, state.dice),
    playedAt: record.updatedAt > 0 ? record.updatedAt : 1,
  };
}

/** The generated puzzle of `request`, or none if the search has found no position. */
export async function generatePuzzle(rules: Rules, request: CaseRequest, signal: AbortSignal): Promise<Puzzle[]> {
  const spec = getRulesSpec(rules);
  const position = await queryCoach((coach) => coach.findRuleCase(spec, request), signal);
  return position ? [{ ...position, id: request.seed, rules: spec }] : [];
}

/** The owner's games whose mistakes a set draws on, newest first. */
export async function loadOwnGames() {
  const { games, isPartial } = await loadListing();
  if (isPartial) throw new ServiceError({ code: 'GAME_READ_FAILED' });
  return selectRankedGames(games)
    .filter((game) => findOwnerIndex(game) >= 0)
    .slice(0, RECENT_GAME_COUNT);
}

/** The due puzzles, then the newest unpractised mistakes, then generated positions, up to DRILL_SIZE in all. */
export async function selectDailyPuzzles(
  games: readonly GameSummary[],
  attempts: readonly Attempt[],
  date: string,
  seed: string,
  signal: AbortSignal,
  onProgress?: AnalysisListener,
) {
  const duePuzzles = (await computeSchedule(attempts))
    .filter(({ dueDate }) => dueDate <= date)
    .map(({ puzzle }) => puzzle)
    .filter(isValidPuzzle);
  const attemptedKeys = new Set(attempts.map(({ puzzle }) => getPuzzleKey(puzzle)));
  // A set holds one puzzle for each id, and a due one comes first.
  const dueIds = new Set(duePuzzles.map(({ id }) => id));
  const mistakes = listMistakes(await analyzeNewestGames(games, signal, onProgress))
    .filter(({ id, positionHash }) => !attemptedKeys.has(`${id}/${positionHash}`) && !dueIds.has(id))
    .slice(0, Math.max(MIN_NEW_COUNT, DRILL_SIZE - duePuzzles.length));
  const puzzles = [
    ...duePuzzles
      .filter(({ id }, index) => duePuzzles.findIndex((other) => other.id === id) === index)
      .slice(0, DRILL_SIZE - mistakes.length),
    ...(await Promise.all(mistakes.map(loadMistake))),
  ];

  const rules = getChosenRules();
  // Under an approximate coach, the usual points of the same game serve instead.
  const drillRules = rules.isApproximate ? getMeasuredRules(rules) : rules;
  const themes = listDrillThemes(drillRules);
  const offset = generateRandomIntegers(seed, 1, themes.length)[0]!;
  for (let index = 0; puzzles.length < DRILL_SIZE && index < 2 * DRILL_SIZE; index++)
    puzzles.push(
      ...(await generatePuzzle(
        drillRules,
        { theme: themes[(offset + index) % themes.length]!, seed: `${seed}/${index}` },
        signal,
      )),
    );
  return puzzles;
}
