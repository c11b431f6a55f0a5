import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { resolveRules } from '../../engine/rules/rules.ts';
import { useGame } from '../../stores/game.ts';
import { useSettings } from '../../stores/settings.ts';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { Page } from '../../components/ui/page.tsx';
import { Panel } from '../../components/ui/panel.tsx';
import { RulesPicker } from '../../components/rules/rules-picker.tsx';
import { CategoryExamples } from './category-examples.tsx';
import { describeRules } from '../../components/rules/describe-rules.ts';
import { getFullVariantTitle } from '../../components/rules/house-rule-labels.ts';

export default function RulesPage() {
  const [rules, setRules] = useState(
    () => useGame.getState().game?.state.rules ?? resolveRules(useSettings.getState().setup.rules),
  );
  return (
    <Page pageId="rules" title={t`Rules`}>
      <div className="grid items-start gap-3 wide:grid-cols-2 wide:gap-4">
        <div className="grid gap-3 wide:gap-4">
          <Panel>
            <RulesPicker rules={rules} onChange={setRules} />
          </Panel>
          <Panel title={getFullVariantTitle(rules)}>
            {describeRules(rules).map(({ heading, text }) => (
              <div key={heading}>
                <h3 className="font-bold">{heading}</h3>
                <p>{text}</p>
              </div>
            ))}
            <AccuracyNote rules={rules} />
          </Panel>
        </div>
        <div className="grid gap-3 wide:gap-4">
          <Panel title={t`Upper section`}>
            <CategoryExamples rules={rules} isUpper />
          </Panel>
          <Panel title={t`Lower section`}>
            <CategoryExamples rules={rules} isUpper={false} />
          </Panel>
        </div>
      </div>
      <p className="text-center text-sm text-muted">
        <Trans>Yahtzee is a trademark of Hasbro. Keepers is not made or endorsed by Hasbro.</Trans>
      </p>
    </Page>
  );
}
