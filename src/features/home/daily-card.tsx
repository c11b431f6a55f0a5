import { plural, t } from '@lingui/core/macro';
import { DiceDrawing } from '../../components/dice/dice-drawing.tsx';
import { formatDate } from '../../components/formatters.ts';
import { navigateTo } from '../../components/ui/route.ts';
import { useToday } from '../../components/ui/use-today.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { addDays, getToday } from '../../services/calendar.ts';
import { computeStreak, findStreakDates, getDailyStatus } from '../../services/daily.ts';
import { createChallengeLink, createGameLink } from '../../services/links/play-link.ts';
const WEEK_OFFSETS = [-6, -5, -4, -3, -2, -1, 0];

/** The last seven days. A day of the streak is filled and has a tick. */
function WeekStrip({ games, today }: { games: GameSummary[]; today: string }) {
  const playedDates = findStreakDates(games);
  return (
    <div aria-hidden className="flex flex-wrap gap-0.75">
      {WEEK_OFFSETS.map((offset) => {
        const date = addDays(today, offset);
        const isPlayed = playedDates.has(date);
        const unplayedClasses =
          offset === 0 ? 'border-2 border-dashed border-success' : 'bg-raised font-normal text-muted';
        return (
          <b
            key={date}
            className={`grid size-6.5 place-items-center rounded-lg text-sm wide:size-9 ${isPlayed ? 'bg-success text-background' : unplayedClasses}`}
          >
            {isPlayed ? '✓' : formatDate(date, { weekday: 'narrow' })}
          </b>
        );
      })}
    </div>
  );
}

export function DailyCard({ games, rules }: { games: GameSummary[]; rules: Rules }) {
  const today = useToday();
  const dayCount = computeStreak(games, today);
  const { finishedGame } = getDailyStatus(games, today, rules.id);
  const { unfinishedGame } = getDailyStatus(games, today);
  const renderAction = () => {
    if (unfinishedGame)
      return (
        <a
          href={createGameLink(unfinishedGame.key)}
          className="button primary min-h-12"
        >{t`Go on with today’s dice`}</a>
      );
    if (finishedGame) {
      const { score } = finishedGame.players[0]!;
      return <a href={createGameLink(finishedGame.key)} className="button min-h-12">{t`You scored ${score}`}</a>;
    }
    // `today` can be stale between a resume from sleep and the next poll.
    return (
      <button
        data-once
        className="button primary min-h-12"
        onClick={() => navigateTo(createChallengeLink({ rules, daily: getToday() }))}
      >{t`Play today’s dice`}</button>
    );
  };
  return (
    <section className="surface flex flex-col justify-between gap-2.5 p-3 tablet:gap-5 tablet:p-6 wide:grow wide:p-6">
      <div className="flex items-center justify-between gap-2">
        <div className="min-w-0">
          <p className="text-sm text-muted first-letter:uppercase">
            {formatDate(today, { weekday: 'long', day: 'numeric', month: 'long' })}
          </p>
          <h2 className="text-xl/6 font-bold wide:text-3xl">{t`Today’s game`}</h2>
          <p className="hidden text-muted tall:block wide:block">{t`Everyone gets the same dice today.`}</p>
        </div>
        <DiceDrawing dice={[5, 3]} className="h-10 shrink-0 -rotate-6 narrow:hidden wide:h-16" />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-1">
        <WeekStrip games={games} today={today} />
        <b className="text-sm text-success wide:text-lg">
          {dayCount > 0 ? plural(dayCount, { one: '#-day streak', other: '#-day streak' }) : t`Start a streak`}
        </b>
      </div>
      {renderAction()}
    </section>
  );
}
