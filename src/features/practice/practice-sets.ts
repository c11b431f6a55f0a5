// Selects the puzzles of a daily set or a drill.
import { getGoal } from '../../engine/coach/goal.ts';
import type { Theme } from '../../engine/explain/themes.ts';
import { OWNER_ID } from '../../engine/game/identity.ts';
import { selectRankedGames } from '../../engine/statistics/counting.ts';
import { listDrillThemes } from '../../engine/training/drills.ts';
import { getActionMove } from '../../engine/game/actions.ts';
import { getPosition } from '../../engine/game/game-state.ts';
import { getActions } from '../../engine/game/log.ts';
import { generateRandomIntegers } from '../../engine/game/random.ts';
import { replayActions } from '../../engine/game/replay.ts';
import { getRulesSpec, resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { ServiceError } from '../../services/errors.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { RECENT_GAME_COUNT, selectUnreviewedGames, analyzeGames } from '../../stores/coach/analysis-queue.ts';
import { queryCoach } from '../../stores/coach/queries.ts';
import { findGame } from '../../stores/game/open-game.ts';
import { loadListing } from '../../stores/query-client.ts';
import { isValidPuzzle, type Attempt, type Puzzle } from './practice-events.ts';
import { computeSchedule } from './practice-schedule.ts';
import { useSettings } from '../../stores/settings.ts';

export const SET_SIZE = 8;
/** A backlog of due puzzles leaves this many to new mistakes. */
const MIN_NEW_COUNT = 3;
/** A set waits for the analysis of this many of the newest games. */
const ANALYZED_GAME_COUNT = 3;
/** A less severe mistake is nearly as good as the best move. */
const MIN_SEVERITY = 1;

/** The seat of the only human, or else of the device's owner. -1 if there is neither. */
export function findOwnerIndex({ players }: Pick<GameSummary, 'players'>) {
  const isOnlyHuman = players.filter(({ bot }) => !bot).length === 1;
  return players.findIndex(({ bot, id }) => !bot && (isOnlyHuman || id === OWNER_ID));
}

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
export const listMistakes = (games: readonly GameSummary[]) =>
  games.flatMap((game) =>
    (game.players[findOwnerIndex(game)]!.analysis?.mistakes ?? [])
      .filter(({ severity }) => severity >= MIN_SEVERITY)
      .map(({ actionIndex, theme }) => ({ id: `${game.id}/${actionIndex}`, key: game.key, actionIndex, theme })),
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

/** One generated puzzle for each item of `themes`. */
export async function generatePuzzles(
  rules: Rules,
  themes: readonly Theme[],
  seed: string,
  signal: AbortSignal,
): Promise<Puzzle[]> {
  if (themes.length === 0) return [];
  const spec = getRulesSpec(rules);
  const positions = await queryCoach((coach) => coach.generateDrill(spec, themes, seed), signal);
  return positions.map((position, index) => ({ ...position, id: `${seed}/${index}`, rules: spec }));
}

/** The due puzzles, then the newest unpractised mistakes, then generated positions, up to SET_SIZE in all. */
export async function selectDailyPuzzles(
  attempts: readonly Attempt[],
  date: string,
  seed: string,
  signal: AbortSignal,
  onProgress?: AnalysisListener,
) {
  const [schedule, listing] = await Promise.all([computeSchedule(attempts), loadListing()]);
  if (listing.isPartial) throw new ServiceError({ code: 'GAME_READ_FAILED' });
  const duePuzzles = schedule
    .filter(({ dueDate }) => dueDate <= date)
    .map(({ puzzle }) => puzzle)
    .filter(isValidPuzzle);
  const games = selectRankedGames(listing.games)
    .filter((game) => findOwnerIndex(game) >= 0)
    .slice(0, RECENT_GAME_COUNT);
  const attemptedIds = new Set(attempts.map(({ puzzle }) => puzzle.id));
  const mistakes = listMistakes(await analyzeNewestGames(games, signal, onProgress))
    .filter(({ id }) => !attemptedIds.has(id))
    .slice(0, Math.max(MIN_NEW_COUNT, SET_SIZE - duePuzzles.length));
  const puzzles = [
    ...duePuzzles.slice(0, SET_SIZE - mistakes.length),
    ...(await Promise.all(mistakes.map(loadMistake))),
  ];

  const rules = resolveRules(games[0]?.rules ?? useSettings.getState().setup.rules);
  const themes = listDrillThemes(rules);
  const offset = generateRandomIntegers(seed, 1, themes.length)[0]!;
  const fillThemes = Array.from(
    { length: SET_SIZE - puzzles.length },
    (_, index) => themes[(offset + index) % themes.length]!,
  );
  return [...puzzles, ...(await generatePuzzles(rules, fillThemes, seed, signal))];
}
