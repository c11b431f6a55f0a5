import { plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { formatDate } from '../../components/formatters.ts';
import { getGameTags } from '../../components/game-tags.ts';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { getRuleSetSummary } from '../../components/rules/rule-set-labels.ts';
import { Page, Panel } from '../../components/ui/page.tsx';
import { navigateTo } from '../../components/ui/route.ts';
import { useToday } from '../../components/ui/use-today.ts';
import { RULE_SET_IDS } from '../../engine/rules/rule-sets.ts';
import { getRules, type RulesSpec } from '../../engine/rules/rules.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { getToday } from '../../services/calendar.ts';
import { computeStreak, getFeaturedRules, getDailyStatus, type DailyStatus } from '../../services/daily.ts';
import { createChallengeLink, createGameLink } from '../../services/links/play-link.ts';
import type { Listing } from '../../services/storage/listing.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { useSettings } from '../../stores/settings.ts';
import { DailyCalendar } from './daily-calendar.tsx';

export default function DailyPage() {
  const listing = useQuery(listingQuery).data;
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

function getActionLabels(ruleSetName: string, { finishedGame, unfinishedGame }: DailyStatus) {
  if (unfinishedGame) return { text: t`Continue`, accessibleName: t`Continue ${ruleSetName}` };
  if (finishedGame)
    return { text: t({ message: 'Replay', context: 'verb' }), accessibleName: t`Replay ${ruleSetName}` };
  return { text: t`Play`, accessibleName: t`Play ${ruleSetName}` };
}

function describeResult(game: GameSummary) {
  const { score } = game.players[0]!;
  return [t`You scored ${score}`, ...getGameTags({ ...game, daily: undefined })].join(' · ');
}

interface Props {
  games: GameSummary[];
  today: string;
  rules: RulesSpec;
  isFeatured?: boolean;
}

/** Today's game under `rules`, with its result and the link that plays it. */
function DailyGame({ games, today, rules, isFeatured }: Props) {
  const status = getDailyStatus(games, today, rules.id);
  const { finishedGame, unfinishedGame } = status;
  const title = getVariantTitle(rules);
  const { text, accessibleName } = getActionLabels(title, status);
  const Heading = isFeatured ? 'h2' : 'h3';
  const isPrimary = isFeatured && (unfinishedGame || !finishedGame);
  return (
    <div className={`flex gap-3 ${isFeatured ? 'flex-col' : 'items-center py-3 narrow:flex-wrap'}`}>
      <div className="min-w-0 grow">
        <Heading className={`font-bold ${isFeatured ? 'text-2xl' : ''}`}>{title}</Heading>
        <p className="text-sm text-muted">
          {finishedGame ? (
            <a href={createGameLink(finishedGame.key)} className="link font-semibold text-success">
              {describeResult(finishedGame)}
            </a>
          ) : (
            getRuleSetSummary(rules.id)
          )}
        </p>
      </div>
      <a
        href={unfinishedGame ? createGameLink(unfinishedGame.key) : createChallengeLink({ rules, daily: today })}
        onClick={(event) => {
          // `today` can be stale between a resume from sleep and the next poll.
          if (unfinishedGame || getToday() === today) return;
          event.preventDefault();
          navigateTo(createChallengeLink({ rules, daily: getToday() }));
        }}
        aria-label={accessibleName}
        className={`button shrink-0 ${isFeatured ? 'min-h-13 text-lg' : 'w-25'} ${isPrimary ? 'primary' : ''}`}
      >
        {text}
      </a>
    </div>
  );
}
