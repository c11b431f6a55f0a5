// Reviews finished games, and caches each player's analysis in the game's summary.
import { queryOptions } from '@tanstack/react-query';
import type { GameRecord } from '../../engine/game/record.ts';
import { summarizeReview } from '../../engine/review/player-analysis.ts';
import { selectRankedGames } from '../../engine/statistics/counting.ts';
import { addAnalyses, summarizeGame, type GameSummary } from '../../engine/statistics/summary.ts';
import { runInBackground } from '../../services/coach/client.ts';
import { getErrorDetail } from '../../services/errors.ts';
import { storeAnalyses, readSummary } from '../../services/storage/archive.ts';
import { findGame } from '../game/open-game.ts';
import { queryCoach, ANSWER_OPTIONS } from './queries.ts';

/** The queue reviews only this many of the newest ranked games that it is given. */
export const RECENT_GAME_COUNT = 50;

/** Codes for a game that has been deleted or set aside since it was listed. */
const MISSING_GAME_CODES = new Set<string | undefined>(['GAME_DELETED', 'GAME_NOT_FOUND', 'GAME_UNREADABLE']);

/** The options of a query for the review of a game that is on screen. */
export const getReviewQuery = ({ key, record }: { key: string; record: GameRecord }) =>
  queryOptions({
    ...ANSWER_OPTIONS,
    queryKey: ['review', key, record.log.length],
    async queryFn({ signal }) {
      const reviews = await queryCoach((coach) => coach.review(record), signal);
      // After a failed write the summary stays unreviewed, so `analyzeGames` recomputes it.
      void storeAnalyses(key, record, reviews.map(summarizeReview)).catch(() => {});
      return reviews;
    },
  });

/** The recent games that have a person's moves and no analysis. `games` are newest first. */
export const selectUnreviewedGames = (games: readonly GameSummary[]) =>
  selectRankedGames(games)
    .filter(({ players }) => players.some(({ bot }) => !bot))
    .slice(0, RECENT_GAME_COUNT)
    .filter(({ isReviewed }) => !isReviewed);

/**
 * Reviews `games` in the background, and passes each one's summary to `onSettled`: unchanged if its review has failed.
 * Rejects with the last failure once every game has been tried.
 */
export const analyzeGames = (
  games: readonly GameSummary[],
  signal: AbortSignal,
  onSettled: (summary: GameSummary) => void,
) =>
  runInBackground(signal, async (query) => {
    async function analyzeGame({ key }: GameSummary) {
      const game = await findGame(key);
      const summary = await readSummary(key);
      if (summary?.isReviewed) return summary;
      const analyses = (await query((coach) => coach.review(game.record))).map(summarizeReview);
      await storeAnalyses(key, game.record, analyses);
      return addAnalyses(summarizeGame(game), analyses);
    }

    // A variant whose tables are unavailable, as Maxi's may be offline, must not block the others.
    const errorsByVariant = new Map<string, unknown>();
    for (const game of games) {
      const handleError = (error: unknown) => {
        if (!MISSING_GAME_CODES.has(getErrorDetail(error)?.code)) errorsByVariant.set(game.variantKey, error);
        return game;
      };
      const summary = errorsByVariant.has(game.variantKey) ? game : await analyzeGame(game).catch(handleError);
      signal.throwIfAborted();
      onSettled(summary);
    }
    if (errorsByVariant.size > 0) throw [...errorsByVariant.values()].at(-1);
    return null;
  });
