import { t } from '@lingui/core/macro';
import { useId, useLayoutEffect, useState, useEffect, useEffectEvent } from 'react';
import { formatLinkFailure, formatError } from '../../components/errors/format-error.ts';
import { RulesButton } from '../../components/rules/rules-picker.tsx';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { Page, ErrorPage, Panel } from '../../components/ui/page.tsx';
import { useSyncedHash, type PageProps } from '../../components/ui/route.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { captureResult } from '../../services/errors.ts';
import { createAdviseLink } from '../../services/links/advise-link.ts';
import { updateSettings } from '../../stores/settings.ts';
import { AdvicePanel, PositionActions } from './advice-panel.tsx';
import { AdviserCard } from './adviser-card.tsx';
import { setInputRules } from './adviser-input.ts';
import { commitEdit, openAdviser, parseLinkedInput, useAdviser, loadLatestState } from './adviser-store.ts';
import { GoalInput, CardFields } from './card-fields.tsx';
import { DiceInput } from './dice-input.tsx';
import { getChosenRules } from '../../stores/game/quick-start.ts';

export default function AdviserPage({ page, query }: PageProps) {
  const [link] = useState(() => captureResult(() => parseLinkedInput(query)));
  const pageId = useId();
  const isLoaded = useAdviser(({ openedPageId }) => openedPageId === pageId);
  const [shownCardId, setShownCardId] = useEntryState('card', () => '');
  const hasSaveFailed = useAdviser((state) => state.hasSaveFailed);
  const cardId = useAdviser((state) => state.cardId);
  const openLink = useEffectEvent(() => {
    const ownRules = page === 'ask' ? getChosenRules() : undefined;
    if (link.error === undefined) openAdviser(pageId, { linkedInput: link.value, shownCardId, ownRules });
  });
  useLayoutEffect(() => openLink(), []);
  // While the card is not being saved, the address is its only copy.
  const rememberCard = useEffectEvent(() => setShownCardId(hasSaveFailed ? '' : cardId!));
  useEffect(() => {
    if (isLoaded) rememberCard();
  }, [isLoaded, cardId, hasSaveFailed]);
  useEffect(() => {
    addEventListener('storage', loadLatestState);
    return () => removeEventListener('storage', loadLatestState);
  }, []);
  if (link.error !== undefined) {
    const reason = formatError(link.error);
    return <ErrorPage title={t`No advice`}>{formatLinkFailure(reason)}</ErrorPage>;
  }
  return isLoaded && <Adviser />;
}

function changeRules(rules: Rules) {
  updateSettings({ adviserRules: getRulesSpec(rules) });
  commitEdit(setInputRules(useAdviser.getState().input, rules));
}

function Adviser() {
  const { input, hasSaveFailed } = useAdviser();

  useSyncedHash(createAdviseLink(input));
  return (
    <Page title={t`Adviser`} actions={<RulesButton rules={input.rules} onChange={changeRules} />}>
      <div className="grid grid-cols-1 items-start gap-2.5 wide:grid-cols-2 wide:gap-4">
        <div className="grid grid-cols-1 gap-2.5 wide:gap-4">
          <Panel>
            <DiceInput input={input} />
          </Panel>
          <AdvicePanel input={input} />
        </div>
        <div className="grid grid-cols-1 gap-2.5">
          <AdviserCard input={input} />
          {hasSaveFailed && (
            <p
              role="alert"
              className="text-sm text-danger"
            >{t`This browser is not saving the card. Keep this page’s link to come back to it.`}</p>
          )}
          <Panel>
            <CardFields input={input} />
            <GoalInput input={input} />
            <PositionActions input={input} />
          </Panel>
        </div>
      </div>
    </Page>
  );
}
