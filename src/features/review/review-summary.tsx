import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { GradeSummary, describeWinSeverity } from '../../components/analysis/grade-summary.tsx';
import type { Grade } from '../../engine/training/grade.ts';
import { roundReviewTerms, type PlayerReview } from '../../engine/review/review.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { Panel } from '../../components/ui/page.tsx';
import { formatSignedTenths, formatTenths } from '../../components/formatters.ts';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';

export function ReviewSummary({
  rules,
  review,
  grade,
  hasRealDice,
  children,
}: {
  rules: Rules;
  review: PlayerReview;
  grade?: Grade;
  hasRealDice: boolean;
  children?: ReactNode;
}) {
  const { par, luck, cost, sacrifice, score } = roundReviewTerms(review, 1);
  const sacrificePoints = formatTenths(sacrifice);
  const parScore = formatTenths(par);
  const luckPoints = formatTenths(Math.abs(luck));
  const costPoints = formatTenths(cost);
  const hasWinCost = !!grade?.winCost;
  const terms = [
    [t`Perfect play`, parScore, ''],
    [t`Luck`, formatSignedTenths(luck), luck < 0 ? 'text-danger' : 'text-success'],
    [t`Skill`, formatSignedTenths(-cost), cost < 0.05 && !hasWinCost ? 'text-success' : 'text-danger'],
    ...(sacrifice > 0 ? [[t`For the win`, formatSignedTenths(-sacrifice), '']] : []),
    [t({ message: 'Score', context: 'noun' }), `= ${score}`, ''],
  ];
  return (
    <Panel title={getFullVariantTitle(rules)}>
      {grade && <GradeSummary grade={grade} />}
      <dl className="flex flex-wrap gap-1 text-center narrow:flex-col">
        {terms.map(([name, value, colorClass]) => (
          <div key={name} className={`grow rounded-xl bg-raised py-2 ${sacrifice > 0 ? 'basis-1/4' : 'basis-0'}`}>
            <dt className="text-xs text-muted">{name}</dt>
            <dd className={`text-lg font-extrabold wide:text-2xl ${colorClass}`}>{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm">
        {luck < 0
          ? t`Perfect play averages ${parScore}. The dice took ${luckPoints}, and choices cost ${costPoints}.`
          : t`Perfect play averages ${parScore}. The dice gave ${luckPoints}, and choices cost ${costPoints}.`}{' '}
        {sacrifice > 0 && (
          <>{t`Another ${sacrificePoints} went on moves that were right for the win, which are no mistakes.`} </>
        )}
        <span className="text-muted">
          {hasWinCost && <>{describeWinSeverity()} </>}
          {hasRealDice
            ? t`With real dice, only categories chosen for entered dice are judged; the holds are part of luck.`
            : t`Luck is added up throw by throw, in the same way for people and bots.`}
        </span>
      </p>
      {children}
      <AccuracyNote rules={rules} />
    </Panel>
  );
}
