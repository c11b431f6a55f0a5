import { useQuery } from '@tanstack/react-query';
import { Suspense, lazy } from 'react';
import { RulesButton } from '../../components/rules/rules-picker.tsx';
import { PartialListingAlert, Page } from '../../components/ui/page.tsx';
import { listTableSecrets } from '../../services/storage/table-slots.ts';
import { chooseRules, useChosenRules } from '../../stores/game/quick-start.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { DailyCard } from './daily-card.tsx';
import { StartTiles } from './start-tiles.tsx';
import { WaitingGames } from './waiting-games.tsx';
const WaitingTables = lazy(() => import('./waiting-tables.tsx'));

export default function HomePage() {
  const rules = useChosenRules();
  const listing = useQuery(listingQuery).data;
  return (
    <Page tabId="home" title="Keepers" actions={<RulesButton rules={rules} onChange={chooseRules} />}>
      {listing?.isPartial && <PartialListingAlert />}
      {listing && (
        <div className="flex max-h-220 grow flex-col gap-2.5 tablet:gap-4 wide:grid wide:max-h-130 wide:grid-cols-2 wide:gap-6">
          <div className="flex min-w-0 flex-col gap-2.5 tablet:gap-4 wide:gap-4">
            {listTableSecrets().length > 0 && (
              <Suspense>
                <WaitingTables />
              </Suspense>
            )}
            <WaitingGames games={listing.games} />
            <DailyCard games={listing.games} rules={rules} />
          </div>
          <StartTiles games={listing.games} rules={rules} />
        </div>
      )}
    </Page>
  );
}
