import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useId, useLayoutEffect, useState } from 'react';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { commitEdit, openAdviser, parseLinkedInput, useAdviser } from './adviser-store.ts';
import { captureResult } from '../../services/errors.ts';
import { createAdviseLink } from '../../services/links/advise-link.ts';
import { setInputRules } from './adviser-input.ts';
import { updateSettings } from '../../stores/settings.ts';
import { Page, ErrorPage, Panel } from '../../components/ui/page.tsx';
import { useSyncedHash, type PageProps } from '../../components/ui/route.ts';
import { RulesPicker } from '../../components/rules/rules-picker.tsx';
import { AdvicePanel } from './advice-panel.tsx';
import { CategoryChecklist, CardTotals, GoalInput } from './card-fields.tsx';
import { DiceInput } from './dice-input.tsx';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { formatError } from '../../components/errors/format-error.ts';

export default function AdviserPage({ query }: PageProps) {
  const [link] = useState(() => captureResult(() => parseLinkedInput(query)));
  const pageId = useId();
  const isLoaded = useAdviser(({ openedPageId }) => openedPageId === pageId);
  useLayoutEffect(() => {
    if (link.error === undefined) openAdviser(pageId, link.value);
  }, [pageId, link]);
  if (link.error !== undefined) {
    const reason = formatError(link.error);
    return (
      <ErrorPage title={t`No advice`}>
        <Trans>The link cannot be used. {reason}</Trans>
      </ErrorPage>
    );
  }
  return isLoaded && <Adviser />;
}

function changeRules(rules: Rules) {
  updateSettings({ adviserRules: getRulesSpec(rules) });
  commitEdit(setInputRules(useAdviser.getState().input, rules));
}

function Adviser() {
  const { input, hasSaveFailed } = useAdviser();
  const variantTitle = getFullVariantTitle(input.rules);
  useSyncedHash(createAdviseLink(input));
  return (
    <Page pageId="advise" title={t`Adviser`}>
      <div className="grid items-start gap-3 wide:grid-cols-2 wide:gap-4">
        <Panel>
          <details>
            <summary className="-my-1 py-1">
              <Trans>
                Rules: <b>{variantTitle}</b>
              </Trans>
            </summary>
            <div className="flex flex-col gap-3 pt-3">
              <RulesPicker rules={input.rules} onChange={changeRules} />
            </div>
          </details>
          <DiceInput input={input} />
          <CardTotals input={input} />
          <CategoryChecklist input={input} />
          <GoalInput input={input} />
          {hasSaveFailed && (
            <p role="alert" className="text-sm text-danger">
              <Trans>This browser is not saving the card. Keep this page’s link to come back to it.</Trans>
            </p>
          )}
        </Panel>
        <div className="grid min-w-0 grid-cols-1 gap-3 wide:gap-4">
          <AdvicePanel input={input} />
        </div>
      </div>
    </Page>
  );
}
