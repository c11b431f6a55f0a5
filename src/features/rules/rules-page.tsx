import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { InlineDice } from '../../components/dice/dice-drawing.tsx';
import { describeCategory, describeRules } from '../../components/rules/describe-rules.ts';
import { getCategoryLabel, getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { RulesPicker } from '../../components/rules/rules-picker.tsx';
import { CategoryIcon } from '../../components/scorecard/category-label.tsx';
import { Page, Panel } from '../../components/ui/page.tsx';
import { findExampleRoll } from '../../engine/rules/example-roll.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { scoreCategory } from '../../engine/rules/scoring.ts';
import { useGame } from '../../stores/game/game.ts';
import { useSettings } from '../../stores/settings.ts';

/** The categories of one section, each with an example roll and its points. */
const CategoryExamples = ({ rules, isUpper }: { rules: Rules; isUpper: boolean }) => (
  <ul>
    {rules.categories
      .filter(({ pattern }) => (pattern.kind === 'face') === isUpper)
      .map((category) => {
        const exampleRoll = findExampleRoll(rules, category);
        return (
          <li key={category.id} className="flex items-center gap-2.5 border-t border-line py-2 last:pb-0">
            <CategoryIcon category={category} />
            <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-1">
              <b className="text-[0.9375rem]">{getCategoryLabel(category.id)}</b>
              <span className="text-xs not-narrow:whitespace-nowrap wide:text-sm">
                <InlineDice dice={exampleRoll} />{' '}
                <b className="inline-block w-6 text-right text-sm text-success">
                  {scoreCategory(category, exampleRoll)}
                </b>
              </span>
              <span className="w-full text-sm text-muted">{describeCategory(category)}</span>
            </div>
          </li>
        );
      })}
  </ul>
);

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
