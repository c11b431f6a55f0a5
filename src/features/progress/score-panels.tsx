import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { countOutcomes } from './opponents.ts';
import { summarizeResults, type PlayerResult } from '../../engine/statistics/results.ts';
import { formatTenths } from '../../components/formatters.ts';
import { Panel } from '../../components/ui/page.tsx';
import { StatisticsTable } from './statistics-table.tsx';

export function KeyFigures({
  results,
  contestResults,
  streakDayCount,
}: {
  results: PlayerResult[];
  contestResults: PlayerResult[];
  streakDayCount: number;
}) {
  const { games: gameCount, best, average } = summarizeResults(results);
  const { winCount, lossCount } = countOutcomes(contestResults);
  const figures = [
    winCount + lossCount > 0
      ? [t`won–lost`, `${winCount}–${lossCount}`]
      : [plural(gameCount, { one: 'game', other: 'games' }), i18n.number(gameCount)],
    [t`average`, gameCount ? Math.round(average) : '–'],
    [t({ message: 'best', context: 'highest score' }), gameCount ? best : '–'],
    [t`daily streak`, plural(streakDayCount, { one: '# day', other: '# days' })],
  ];
  return (
    <dl className="surface flex flex-wrap justify-around gap-x-3 px-2 py-3 text-center">
      {figures.map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-xl font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ScoresPanel({ results }: { results: PlayerResult[] }) {
  const createRow = (label: string, isHelped: boolean) => {
    const {
      games: gameCount,
      best,
      average,
    } = summarizeResults(results.filter(({ game }) => game.helped === isHelped));
    return [label, i18n.number(gameCount), gameCount ? best : '–', gameCount ? formatTenths(average) : '–'];
  };
  return (
    <Panel title={t`Scores`}>
      <StatisticsTable
        headers={[
          t({ message: 'Help', context: 'whether the coach was used' }),
          t`Games`,
          t({ message: 'Best', context: 'highest score' }),
          t`Average`,
        ]}
        rows={[createRow(t`Unaided`, false), createRow(t`Helped`, true)]}
      />
    </Panel>
  );
}
