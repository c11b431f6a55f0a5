import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { BackupPanel } from '../../components/backup-panel.tsx';
import { formatErrorDetail } from '../../components/errors/format-error.ts';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { PartialListingAlert, Page, Panel } from '../../components/ui/page.tsx';
import { useToday } from '../../components/ui/use-today.ts';
import { saveFile } from '../../services/save-file.ts';
import type { Listing } from '../../services/storage/listing.ts';
import type { UnreadableRecord } from '../../services/storage/read-record.ts';
import { useChosenRules } from '../../stores/game/quick-start.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { DailyCalendar } from './daily-calendar.tsx';
import { GameLists } from './game-list.tsx';
import { Records, Statistics, useSelectedResults } from './records.tsx';
export default function HistoryPage() {
  const listing = useQuery(listingQuery).data;
  return (
    <Page tabId="games" title={t`My games`}>
      {listing && <HistoryContent {...listing} />}
    </Page>
  );
}

const listLinks = (href: string) =>
  [...document.querySelectorAll<HTMLAnchorElement>('main a')].filter((link) => link.href === href);

/** After Back, focuses and reveals the link by which the page was left. A game can have a link in several panels. */
function useLinkRestoration() {
  const [lastLink, setLastLink] = useEntryState('link', () => ({ href: '', index: 0 }));
  const restoreLink = useEffectEvent(() => listLinks(lastLink.href)[lastLink.index]?.focus());
  const recordLink = useEffectEvent(({ target }: MouseEvent) => {
    const link = (target as Element).closest('a');
    if (link) setLastLink({ href: link.href, index: listLinks(link.href).indexOf(link) });
  });
  useEffect(() => {
    restoreLink();
    addEventListener('click', recordLink);
    return () => removeEventListener('click', recordLink);
  }, []);
}

function HistoryContent({ games, unreadableRecords, isPartial }: Listing) {
  useLinkRestoration();
  const selection = useSelectedResults(games);
  // A new device offers Import here, and keeps its message once the games have arrived.
  const [wasEmpty] = useState(games.length === 0);
  return (
    <>
      {isPartial && <PartialListingAlert />}
      <div className="grid items-start gap-2.5 *:grid *:min-w-0 *:grid-cols-1 *:gap-2.5 wide:grid-cols-2 wide:gap-4 wide:*:gap-4">
        <div>
          {selection && <Records {...selection} />}
          {!isPartial && games.length === 0 && (
            <Panel title={t`No games yet`}>
              <p>{t`Your best scores, your rivals and every game will be here.`}</p>
              <a href="#/" className="button primary">{t`Play`}</a>
            </Panel>
          )}
          <DailyCalendar games={games.filter(({ daily }) => daily)} today={useToday()} rules={useChosenRules()} />
        </div>
        <div>
          <GameLists games={games} />
          {selection && <Statistics {...selection} />}
          {unreadableRecords.length > 0 && <UnreadableRecordsPanel records={unreadableRecords} />}
          {wasEmpty && <BackupPanel />}
        </div>
      </div>
    </>
  );
}

function UnreadableRecordsPanel({ records }: { records: UnreadableRecord[] }) {
  const recordCount = records.length;
  return (
    <Panel title={t`Set aside (${recordCount})`}>
      <p className="text-sm text-muted">
        <Trans>These records cannot be opened. They are kept exactly as they are.</Trans>
      </p>
      <ul className="flex flex-col gap-2 text-sm">
        {records.map(({ key, error, text }, index) => (
          <li key={index} className="flex items-center justify-between gap-2">
            <span className="line-clamp-3 wrap-anywhere">{formatErrorDetail(error)}</span>
            <button className="button shrink-0" onClick={() => saveFile(`keepers-${key}.json`, text)}>
              <Trans>Download</Trans>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
