import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { InlineDice } from '../../components/dice/dice-drawing.tsx';
import { formatLinkFailure, formatError } from '../../components/errors/format-error.ts';
import { describeCategory, describeRules } from '../../components/rules/describe-rules.ts';
import { getCategoryLabel, getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { RulesButton } from '../../components/rules/rules-picker.tsx';
import { CategoryIcon } from '../../components/scorecard/category-label.tsx';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { Page, Panel, ErrorPage } from '../../components/ui/page.tsx';
import type { PageProps } from '../../components/ui/route.ts';
import { findExampleRoll } from '../../engine/rules/example-roll.ts';
import { resolveRules, getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { scoreCategory } from '../../engine/rules/scoring.ts';
import { captureResult } from '../../services/errors.ts';
import { parseNewGameLink } from '../../services/links/new-game-link.ts';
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

export default function RulesPage({ query }: PageProps) {
  const { value: link, error } = captureResult(() => parseNewGameLink(query));
  const [rulesSpec, setRulesSpec] = useEntryState('rules', () =>
    link ? getRulesSpec(link.rules) : useSettings.getState().setup.rules,
  );
  const rules = resolveRules(rulesSpec);
  if (error) return <ErrorPage title={t`Rules`}>{formatLinkFailure(formatError(error))}</ErrorPage>;
  return (
    <Page
      title={t`Rules`}
      actions={<RulesButton rules={rules} onChange={(nextRules) => setRulesSpec(getRulesSpec(nextRules))} />}
    >
      <div className="grid items-start gap-3 wide:grid-cols-2 wide:gap-4">
        <div className="grid gap-3 wide:gap-4">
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
