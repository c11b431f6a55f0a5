import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { formatTenths } from '../../components/formatters.ts';
import { formatGameDate, formatTags } from '../../components/game-tags.ts';
import { Panel } from '../../components/ui/page.tsx';
import { summarizeResults, type PlayerResult } from '../../engine/statistics/results.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { StatisticsTable } from './statistics-table.tsx';

const BEST_SCORE_COUNT = 10;

export function BestScores({ results }: { results: PlayerResult[] }) {
  // Of equal scores, the earlier one set the record.
  const bestResults = results
    .toSorted((a, b) => b.score - a.score || a.game.updatedAt - b.game.updatedAt)
    .slice(0, BEST_SCORE_COUNT);
  return (
    <Panel title={t`Best scores`}>
      <ol className="-mx-1 -my-2 columns-2 gap-x-2 narrow:columns-1">
        {bestResults.map(({ game, score }, index) => (
          <li key={game.key} className="break-inside-avoid">
            <a
              href={createGameLink(game.key)}
              className="flex min-h-12 items-center gap-2 rounded-xl px-1 hover:bg-raised"
            >
              <b
                aria-hidden
                className={`size-7 shrink-0 rounded-full text-center text-sm/7 ${index === 0 ? 'bg-amber text-pip' : 'bg-raised'}`}
              >
                {index + 1}
              </b>
              <span className="min-w-0 text-sm/4 text-muted">
                <b className="text-lg/5 text-foreground">{score}</b> {formatTags({ helped: game.helped })}{' '}
                <span className="block">{formatGameDate(game)}</span>
              </span>
            </a>
          </li>
        ))}
      </ol>
    </Panel>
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
