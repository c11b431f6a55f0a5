import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { RulesButton } from '../../components/rules/rules-picker.tsx';
import { LinkCard, Page, Panel } from '../../components/ui/page.tsx';
import { OWNER_ID } from '../../engine/game/identity.ts';
import { getPlayerResults } from '../../engine/statistics/results.ts';
import { chooseRules, useChosenRules } from '../../stores/game/quick-start.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { MistakePanels } from './mistake-panels.tsx';
export default function ProgressPage() {
  const rules = useChosenRules();
  const listing = useQuery(listingQuery).data;
  const results = getPlayerResults(listing?.games ?? []).filter(
    ({ id, game }) => id === OWNER_ID && game.variantKey === rules.key,
  );
  return (
    <Page tabId="improve" title={t`Improve`} isNarrow actions={<RulesButton rules={rules} onChange={chooseRules} />}>
      {listing?.isPartial && (
        <p role="alert">{t`The browser’s storage is full or blocked, so games may be missing here.`}</p>
      )}
      <LinkCard href="#/practice" title={t`Today’s practice`}>{t`A few positions, some from your own games`}</LinkCard>
      {rules.isApproximate ? (
        <Panel>
          <AccuracyNote rules={rules} />
        </Panel>
      ) : (
        results.length > 0 && <MistakePanels key={rules.key} rules={rules} results={results} />
      )}
      <LinkCard href="#/ask" title={t`Ask about a roll`}>{t`For the dice on your table`}</LinkCard>
    </Page>
  );
}
