import { plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { getHabitLabel, getThemeLabel } from '../../components/analysis/theme-labels.ts';
import { formatTenths } from '../../components/formatters.ts';
import { formatGameDate } from '../../components/game-tags.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { LineChart } from '../../components/ui/line-chart.tsx';
import { Panel } from '../../components/ui/page.tsx';
import type { Theme } from '../../engine/explain/themes.ts';
import type { PlayerAnalysis } from '../../engine/review/player-analysis.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import type { PlayerResult } from '../../engine/statistics/results.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { createLink, getRulesFields } from '../../services/links/link-fields.ts';
import { selectUnreviewedGames, analyzeGames } from '../../stores/coach/analysis-queue.ts';
import { computeMean, computeTrend, listHabits, selectAnalyzedResults } from './progress.ts';

function describeCosts(costs: number[]) {
  const gameCount = costs.length;
  const firstLoss = formatTenths(costs[0]!);
  const latestLoss = formatTenths(costs.at(-1)!);
  return t`Points lost in the last ${plural(gameCount, { one: '# game', other: '# games' })}: ${firstLoss} in the first, ${latestLoss} in the latest`;
}

/** `games` are oldest first. */
function TrendChart({ games }: { games: { game: GameSummary; analysis: PlayerAnalysis }[] }) {
  const costs = games.map(({ analysis }) => analysis.severity);
  const { smoothedCosts, change } = computeTrend(costs);
  const mean = computeMean(costs);
  const meanLoss = formatTenths(mean);
  const [before, after] = [Math.round(change?.before ?? 0), Math.round(change?.after ?? 0)];
  return (
    <>
      <div className="flex min-h-9 items-center justify-between gap-x-1 narrow:flex-wrap">
        <h2 className="leading-4.5 font-bold wide:text-lg">{t`Points lost to mistakes`}</h2>
        {change && (
          <b
            key={`${before} ${after}`}
            className={`rounded-full px-2 py-1 text-xs whitespace-nowrap ${after > before ? 'bg-danger/10 text-danger' : 'bg-success/10 text-success'}`}
          >
            {t`${before} → ${after} a game`}
          </b>
        )}
      </div>
      <div className="min-h-29 wide:min-h-49 [&_svg]:h-24 wide:[&_svg]:h-44">
        {games.length > 0 && (
          <LineChart
            key={games.length}
            label={describeCosts(costs)}
            values={smoothedCosts}
            samples={costs}
            floor={0}
            guide={{ value: mean, label: t`mean ${meanLoss}` }}
            ends={[formatGameDate(games[0]!.game), formatGameDate(games.at(-1)!.game)]}
          />
        )}
      </div>
    </>
  );
}

const MAX_HABIT_COUNT = 3;

interface Props {
  rules: Rules;
  /** Costliest first. */
  habits: { theme: Theme; cost: number }[];
  /** Some games are unreviewed, so space is reserved for more rows. */
  isPending: boolean;
}

const HabitList = ({ rules, habits, isPending }: Props) => (
  <Panel
    title={
      <span className="flex flex-wrap items-baseline justify-between gap-x-2">
        {t({ message: 'Where they go', comment: '“They” are the points lost to mistakes' })}{' '}
        <small className="text-xs font-normal text-muted">{t`points a game`}</small>
      </span>
    }
  >
    <div className={`-mt-1 ${isPending ? 'min-h-36' : ''}`}>
      {habits.length === 0 && !isPending && <p>{t`No habit is costing you points.`}</p>}
      <ol aria-label={t`Costliest habits`} className="grid gap-1.5">
        {habits.slice(0, MAX_HABIT_COUNT).map(({ theme, cost }, rank) => {
          const themeLabel = getThemeLabel(theme);
          return (
            <li key={`${rank} ${theme} ${cost}`} className="flex items-center gap-2 narrow:flex-wrap">
              <div className="min-w-0 grow text-sm narrow:w-full wide:text-base">
                {getHabitLabel(theme)}
                <div className="mt-1 h-1.5 rounded-full bg-line">
                  <div
                    className="h-full rounded-full bg-danger"
                    style={{ width: `${(100 * cost) / habits[0]!.cost}%` }}
                  />
                </div>
              </div>
              <b className="w-10 shrink-0 text-right">{formatTenths(cost)}</b>
              <a
                href={createLink('practice', { theme, ...getRulesFields(rules) })}
                aria-label={t`Practise: ${themeLabel}`}
                className="button shrink-0 px-3 text-sm"
              >
                {t({ message: 'Practise', context: 'verb' })}
              </a>
            </li>
          );
        })}
      </ol>
    </div>
  </Panel>
);

/** The trend and the costliest themes. Reviews the games that they need while it is mounted. */
export function MistakePanels({ rules, results }: { rules: Rules; results: PlayerResult[] }) {
  const recentResults = useMemo(() => selectAnalyzedResults(results), [results]);
  const pendingGames = selectUnreviewedGames(recentResults.map(({ game }) => game));
  const [settledGames, setSettledGames] = useState(new Map<string, GameSummary>());
  const queue = useQuery({
    queryKey: ['analysis', pendingGames.map(({ key }) => key)],
    queryFn: ({ signal }) =>
      analyzeGames(pendingGames, signal, (game) => setSettledGames((games) => new Map(games).set(game.key, game))),
  });
  const getLatestSummary = (game: GameSummary) => settledGames.get(game.key) ?? game;
  const completedCount = pendingGames.filter(({ key }) => settledGames.has(key)).length;
  const totalCount = pendingGames.length;

  const analyzedGames = recentResults.flatMap(({ game, number }) => {
    const { analysis } = getLatestSummary(game).players.find((player) => player.number === number)!;
    return analysis ? { game, analysis } : [];
  });
  const gameCount = analyzedGames.length;
  const isPending = recentResults.some(({ game }) => !getLatestSummary(game).isReviewed);
  const habits = listHabits(analyzedGames.map(({ analysis }) => analysis));

  function renderStatus() {
    if (queue.error) return <CoachStatus query={queue} />;
    if (queue.isPending && totalCount > 0) {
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
