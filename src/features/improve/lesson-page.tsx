import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { describeMoveCost } from '../../components/analysis/describe-comparison.ts';
import { describeGoal } from '../../components/analysis/describe-goal.ts';
import { MoveDice, MoveExplanation } from '../../components/analysis/move-explanation.tsx';
import { getThemeLabel } from '../../components/analysis/theme-labels.ts';
import { MoveLabel, describeInstruction, describeTurn } from '../../components/describe-move.tsx';
import { formatWinProbability } from '../../components/formatters.ts';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { PlayerCard } from '../../components/scorecard/player-card.tsx';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { Disclosure } from '../../components/ui/disclosure.tsx';
import { ErrorPage, Page, Panel } from '../../components/ui/page.tsx';
import type { PageProps } from '../../components/ui/route.ts';
import { computeTotals, countFilledCategories } from '../../engine/rules/card.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { getMeasuredRules, getRuleRates, type CaseRequest } from '../../engine/training/drills.ts';
import type { DrillPosition } from '../../engine/training/rule-cases.ts';
import { getCoachQuery } from '../../stores/coach/queries.ts';
import { describeRule } from './describe-rule.ts';
import { createThemeLink, parseThemeLink } from './theme-link.ts';
export default function LessonPage({ query }: PageProps) {
  const { rules, theme, error } = parseThemeLink(query);
  if (!theme) return <ErrorPage title={t`No such lesson`}>{error ?? t`Choose a lesson under Improve.`}</ErrorPage>;
  const [rule, detail] = describeRule(rules, theme);
  const percent = formatWinProbability(getRuleRates(rules)[theme]!, { isCertain: true });
  const variantTitle = getFullVariantTitle(getMeasuredRules(rules));
  const seed = `lesson ${theme}`;
  return (
    <Page title={getThemeLabel(theme)}>
      <section className="grid gap-1.5 px-2 pb-1">
        <h2 className="text-xl/6.5 font-bold text-amber wide:text-3xl">{rule}</h2>
        <p className="wide:text-lg">{detail}</p>
        <p className="text-sm text-muted">{t`In ${variantTitle}, the coach agrees in ${percent} of the positions where this rule applies.`}</p>
      </section>
      <div className="grid grid-cols-1 items-start gap-2.5 wide:grid-cols-3 wide:gap-4">
        <Example rules={rules} title={t`The rule at work`} request={{ theme, seed, isActionBest: true }} />
        <Example
          rules={rules}
          title={t`The other side of it`}
          request={{ theme, seed: `${seed} other`, isActionBest: false }}
        />
        <Example rules={rules} title={t`An exception`} request={{ theme, seed, isException: true }} />
      </div>
      <div className="action-bar wide:sticky wide:bottom-4 wide:mx-auto wide:w-80">
        <a href={createThemeLink('practice', rules, theme)} className="button primary grow">{t`Try it yourself`}</a>
      </div>
    </Page>
  );
}

/** A position from self-play under `rules`, so that it is right under house rules too. */
function Example({ rules, title, request }: { rules: Rules; title: string; request: CaseRequest }) {
  const caseQuery = useQuery({ ...getCoachQuery('findRuleCase', getRulesSpec(rules), request), gcTime: Infinity });
  const example = caseQuery.data;
  if (example) return <ExampleCard rules={rules} title={title} example={example} isException={request.isException} />;
  if (example === undefined) return <PendingExample title={title} query={caseQuery} />;
  return (
    request.isException && (
      <Panel title={title}>{t`The coach searched many games, and found no clear exception.`}</Panel>
    )
  );
}

const PendingExample = ({ title, query }: { title: string; query: UseQueryResult }) => (
  <Panel title={title}>
    <p className="min-h-40">
      <CoachStatus query={query} />
    </p>
  </Panel>
);

function ExampleCard({
  rules,
  title,
  example: { position, goal, wrongMove },
  isException,
}: {
  rules: Rules;
  title: string;
  example: DrillPosition;
  isException?: boolean;
}) {
  const query = useQuery(getCoachQuery('rank', getRulesSpec(rules), position, goal));
  const ranking = query.data;
  if (!ranking) return <PendingExample title={title} query={query} />;
  const { move } = ranking.moves[0]!;
  const { total } = computeTotals(rules, position);
  return (
    <section className="surface grid grid-cols-1 gap-2 px-3 pt-3 wide:px-4">
      <div>
        <h3 className="heading">{title}</h3>
        <p className="text-sm text-muted">
          {describeTurn(countFilledCategories(rules, position.card) + 1, position.throwsLeft)}
          {goal && ` · ${describeGoal(rules, goal)} ${t`You have ${total}.`}`}
        </p>
      </div>
      <MoveDice position={position} move={move} />
      <p className="leading-6">
        <b className="block text-lg text-success">{describeInstruction(rules, move, position)}</b>{' '}
        <span className="text-sm">
          <Trans>
            Tempting: <MoveLabel rules={rules} move={wrongMove} position={position} />.
          </Trans>{' '}
          {describeMoveCost(rules, ranking, wrongMove)}
        </span>
      </p>
      {/* An exception makes sense only beside its card. */}
      <Disclosure
        name={`example.${title}`}
        isInitiallyOpen={isException}
        className="-mt-1 text-sm"
        summary={t`The card, and why`}
      >
        <div className="-mx-2 grid min-h-64">
          <PlayerCard label={title} rules={rules} sheet={position} scoringOptions={{ position }} />
        </div>
        <MoveExplanation rules={rules} position={position} ranking={ranking} otherMove={wrongMove} />
      </Disclosure>
    </section>
  );
}
