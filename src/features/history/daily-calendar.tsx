import { t } from '@lingui/core/macro';
import { useEntryState } from '../../components/ui/history-entry.ts';
import type { RulesSpec } from '../../engine/rules/rules.ts';
import { createChallengeLink, createGameLink } from '../../services/links/play-link.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { addMonths, listWeeks } from '../../services/calendar.ts';
import { getDailyStatus } from '../../services/daily.ts';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { Icon } from '../../components/ui/icon.tsx';
import { Panel } from '../../components/ui/page.tsx';
import { formatDate } from '../../components/formatters.ts';

interface Props {
  games: GameSummary[];
  today: string;
  /** The rules under which a missed day is played. */
  rules: RulesSpec;
}

const CELL_CLASSES = 'flex h-11 flex-col items-center justify-center rounded-lg leading-tight';

function CalendarDay({ games, today, rules, date }: Props & { date: string }) {
  const dayNumber = formatDate(date, { day: 'numeric' });
  if (date > today) return <span className={`${CELL_CLASSES} text-muted`}>{dayNumber}</span>;

  const anyStatus = getDailyStatus(games, date);
  const finishedGame = getDailyStatus(games, date, rules.id).finishedGame ?? anyStatus.finishedGame;
  const game = finishedGame ?? anyStatus.unfinishedGame;
  const day = formatDate(date, { day: 'numeric', month: 'long' });
  const variantTitle = getVariantTitle(game?.rules ?? rules);
  const score = finishedGame?.players[0]!.score ?? 0;
  const unplayedLabel = game ? t`${day}: continue` : t`${day}: play`;
  return (
    <a
      href={game ? createGameLink(game.key) : createChallengeLink({ rules, daily: date })}
      aria-current={date === today ? 'date' : undefined}
      className={`${CELL_CLASSES} border-2 hover:border-muted ${finishedGame ? 'bg-success text-background' : 'bg-raised'} ${date === today ? 'border-accent font-bold' : 'border-transparent'}`}
    >
      <span className="sr-only">{finishedGame ? t`${day}: ${score} in ${variantTitle}` : unplayedLabel}</span>
      <span aria-hidden>{dayNumber}</span>
      {game && (
        <b aria-hidden className="narrow:text-[0.625rem]">
          {finishedGame ? score : '…'}
        </b>
      )}
    </a>
  );
}

export function DailyCalendar(props: Props) {
  const [monthOffset, setMonthOffset] = useEntryState('month', () => 0);
  const month = addMonths(props.today.slice(0, 7), monthOffset);
  const weeks = listWeeks(month);
  return (
    <Panel>
      <div className="-my-1 flex items-center justify-between gap-1 narrow:text-xs narrow:*:min-w-0 narrow:*:px-0 narrow:*:wrap-anywhere">
        <button aria-label={t`Previous month`} className="button px-2" onClick={() => setMonthOffset(monthOffset - 1)}>
          <Icon name="back" />
        </button>
        <h2 id="calendar-month" aria-live="polite" className="heading grow text-center">
          {formatDate(month, { month: 'long', year: 'numeric' })}
        </h2>
        <button
          aria-label={t`Next month`}
          aria-disabled={monthOffset === 0}
          className="button px-2"
          onClick={() => setMonthOffset(Math.min(0, monthOffset + 1))}
        >
          <Icon name="forward" />
        </button>
      </div>
      <table aria-labelledby="calendar-month" className="w-full table-fixed text-center text-sm">
        <thead className="text-muted">
          <tr>
            {weeks[0]!.map((date) => (
              <th key={date} scope="col" abbr={formatDate(date, { weekday: 'long' })} className="font-normal">
                {formatDate(date, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date} className="p-0.5 narrow:px-0">
                  {date.startsWith(month) && <CalendarDay {...props} date={date} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-sm text-muted">{t`Pick a missed day to play it. Only games played on their day count for the streak.`}</p>
    </Panel>
  );
}
