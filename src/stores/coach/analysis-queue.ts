// Reviews stored games in a worker of its own, so that no hint waits for a review or for another variant's solve.
import { create } from 'zustand';
import type { GameRecord } from '../../engine/game/record.ts';
import { summarizeReview } from '../../engine/review/player-analysis.ts';
import { selectRankedGames } from '../../engine/statistics/results.ts';
import { addAnalyses, summarizeGame, type GameSummary } from '../../engine/statistics/summary.ts';
import { connectWorker } from '../../services/coach/connection.ts';
import { getErrorDetail, toError } from '../../services/errors.ts';
import { storeAnalyses } from '../../services/storage/archive.ts';
import { findGame } from '../game/open-game.ts';
import { queryCoach } from './client.ts';

/** Reviews a finished game, and caches each player's analysis in its summary. */
export async function requestReview({ key, record }: { key: string; record: GameRecord }) {
  const reviews = await queryCoach((coach) => coach.review(record));
  // After a failed write the summary stays unreviewed, so the analysis queue recomputes it.
  await storeAnalyses(key, record, reviews.map(summarizeReview)).catch(() => {});
  return reviews;
}

/** The queue reviews only this many of the newest ranked games that it is given. */
export const RECENT_GAME_COUNT = 50;

interface AnalysisProgress {
  completedCount: number;
  totalCount: number;
  /** The last failure. The games that failed stay unreviewed, so the next start retries them. */
  error?: Error;
}

/** The queue is running while `completedCount` is less than `totalCount`. */
export const useAnalysisProgress = create<AnalysisProgress>(() => ({ completedCount: 0, totalCount: 0 }));

/** Codes for a game that has been deleted or set aside since it was listed. */
const MISSING_GAME_CODES = new Set<string | undefined>(['GAME_DELETED', 'GAME_NOT_FOUND', 'GAME_UNREADABLE']);

/**
 * Reviews the unreviewed among the recent `games`, which are newest first, and passes each new summary to `onAnalyzed`.
 * The returned function terminates the worker. A page calls it on unmount, so nothing runs during a game.
 */
export function startAnalysisQueue(games: readonly GameSummary[], onAnalyzed: (summary: GameSummary) => void) {
  const pendingGames = selectRankedGames(games)
    .filter(({ players }) => players.some(({ bot }) => !bot))
    .slice(0, RECENT_GAME_COUNT)
    .filter(({ isReviewed }) => !isReviewed);
  let connection: ReturnType<typeof connectWorker> | undefined;
  let isStopped = false;

  async function analyzeGame(key: string) {
    const game = await findGame(key);
    if (isStopped) return;
    connection ??= connectWorker(
      () => {},
      () => (connection = undefined),
    );
    const analyses = (await connection.sendRequest((coach) => coach.review(game.record))).map(summarizeReview);
    await storeAnalyses(key, game.record, analyses);
    if (!isStopped) onAnalyzed(addAnalyses(summarizeGame(game), analyses));
  }

  async function drainQueue() {
    // A variant whose tables are unavailable, as Maxi's may be offline, must not block the others.
    const failedVariantKeys = new Set<string>();
    for (const [index, { key, variantKey }] of pendingGames.entries()) {
      try {
        if (!failedVariantKeys.has(variantKey)) await analyzeGame(key);
      } catch (error) {
        if (!isStopped && !MISSING_GAME_CODES.has(getErrorDetail(error)?.code)) {
          failedVariantKeys.add(variantKey);
          useAnalysisProgress.setState({ error: toError(error) });
        }
      }
      if (isStopped) return;
      useAnalysisProgress.setState({ completedCount: index + 1 });
    }
    connection?.terminate();
  }

  useAnalysisProgress.setState({ completedCount: 0, totalCount: pendingGames.length }, true);
  void drainQueue();
  return () => {
    isStopped = true;
    connection?.terminate();
    useAnalysisProgress.setState({ completedCount: 0, totalCount: 0 }, true);
  };
}
