import { plural, t } from '@lingui/core/macro';
import { RULE_SET_IDS } from '../../engine/rules/rule-sets.ts';
import { getRules } from '../../engine/rules/rules.ts';
import { listGames, type Listing } from '../../services/storage/listing.ts';
import { computeStreak, getFeaturedRules } from '../../stores/daily.ts';
import { useSettings } from '../../stores/settings.ts';
import { useAsyncQuery } from '../../components/ui/use-async-query.ts';
import { Page } from '../../components/ui/page.tsx';
import { Panel } from '../../components/ui/panel.tsx';
import { DailyCalendar } from './daily-calendar.tsx';
import { DailyGame } from './daily-game.tsx';
import { formatDate } from '../../components/format-date.ts';
import { useToday } from './use-today.ts';

export default function DailyPage() {
  const listing = useAsyncQuery('games', listGames).value;
  return (
    <Page pageId="daily" title={t`Daily`}>
      {listing && <DailyContent listing={listing} />}
    </Page>
  );
}

function DailyContent({ listing }: { listing: Listing }) {
  const today = useToday();
  const defaultRules = useSettings(({ setup }) => setup.rules);
  const rules = getFeaturedRules(listing.games, defaultRules);
  const games = listing.games.filter(({ daily }) => daily);
  const dayCount = computeStreak(games, today);
  return (
    <>
      {listing.isPartial && (
        <p role="alert">{t`The browser’s storage could not be read, so results may be missing.`}</p>
      )}
      <div className="grid items-start gap-3 wide:grid-cols-2 wide:grid-rows-[auto_1fr] wide:gap-4">
        <Panel>
          <p className="flex flex-wrap items-center justify-between gap-2 text-sm text-muted">
            {formatDate(today, { weekday: 'long', day: 'numeric', month: 'long' })}
            <b className="rounded-full bg-success/10 px-3 py-1 text-success">
              {dayCount > 0 ? plural(dayCount, { one: '#-day streak', other: '#-day streak' }) : t`Start a streak`}
            </b>
          </p>
          <DailyGame isFeatured games={games} today={today} rules={rules} />
          <p className="text-sm text-muted">{t`Everyone gets the same dice today, and so does the perfect bot.`}</p>
        </Panel>
        <div className="min-w-0 wide:row-span-2">
          <DailyCalendar games={games} today={today} rules={rules} />
        </div>
        <Panel title={t`Today under other rules`}>
          <ul className="-my-3 divide-y divide-line">
            {RULE_SET_IDS.filter((ruleSetId) => ruleSetId !== rules.id).map((ruleSetId) => (
              <li key={ruleSetId}>
                <DailyGame games={games} today={today} rules={getRules(ruleSetId)} />
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </>
  );
}
