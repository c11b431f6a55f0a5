import { plural, t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import type { Rules } from '../../engine/rules/rules.ts';
import type { GameSummary } from '../../services/storage/summary.ts';
import { startAnalysisQueue, useAnalysisProgress } from '../../stores/analysis-queue.ts';
import { listHabits, selectAnalyzedResults } from '../../stores/progress.ts';
import type { PlayerResult } from '../../stores/statistics.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { Panel } from '../../components/ui/panel.tsx';
import { HabitList } from './habit-list.tsx';
import { TrendChart } from './trend-chart.tsx';

/** Summaries that the queue has produced in this tab, by the listed summary that each supersedes. */
const analyzedSummaries = new WeakMap<GameSummary, GameSummary>();

const getLatestSummary = (game: GameSummary) => analyzedSummaries.get(game) ?? game;

/** The trend and the costliest themes. Reviews the games that they need while it is mounted. */
export function MistakePanels({ rules, results }: { rules: Rules; results: PlayerResult[] }) {
  const recentResults = useMemo(() => selectAnalyzedResults(results), [results]);
  const [retryCount, setRetryCount] = useState(0);
  const { completedCount, totalCount, error } = useAnalysisProgress();
  useEffect(() => {
    const games = recentResults.map(({ game }) => game);
    // The progress update that follows each callback renders the new summary.
    return startAnalysisQueue(games.map(getLatestSummary), (summary) =>
      analyzedSummaries.set(
        games.find(({ key }) => key === summary.key)!,
        summary,
      ),
    );
  }, [recentResults, retryCount]);

  const analyzedGames = recentResults.flatMap(({ game, name }) => {
    const { analysis } = getLatestSummary(game).players.find((player) => !player.bot && player.name === name) ?? {};
    return analysis ? { game, analysis } : [];
  });
  const gameCount = analyzedGames.length;
  const isPending = recentResults.some(({ game }) => !getLatestSummary(game).isReviewed);
  const habits = listHabits(analyzedGames.map(({ analysis }) => analysis));

  function renderStatus() {
    if (error) return <CoachStatus error={error} retry={() => setRetryCount(retryCount + 1)} />;
    if (completedCount < totalCount) {
      return (
        <label className="flex cursor-default flex-wrap items-center justify-between gap-x-2">
          {t`Reviewing games: ${completedCount} of ${totalCount}`}
          <progress className="h-2 w-20 accent-success" value={completedCount} max={totalCount} />
        </label>
      );
    }
    if (gameCount === 0) return isPending ? null : t`These games record no choices to judge.`;
    return analyzedGames.some(({ game }) => game.helped)
      ? t`Your last ${plural(gameCount, { one: '# game', other: '# games' })}, helped ones included.`
      : t`Your last ${plural(gameCount, { one: '# unaided game', other: '# unaided games' })}.`;
  }

  return (
    <>
      <Panel>
        <TrendChart games={analyzedGames.toReversed()} />
        <p className="-mt-1 min-h-5 text-sm text-muted">{renderStatus()}</p>
      </Panel>
      {(isPending || gameCount > 0) && <HabitList rules={rules} habits={habits} isPending={isPending} />}
    </>
  );
}
