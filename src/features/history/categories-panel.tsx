import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { formatSignedTenths, formatSignedInteger, formatTenths } from '../../components/formatters.ts';
import { getCategoryLabel } from '../../components/rules/rule-names.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { Panel } from '../../components/ui/page.tsx';
import { addCards, createCardTotals, type CardTotals } from '../../engine/review/card-totals.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import type { PlayerResult } from '../../engine/statistics/results.ts';
import { readPerfectTotals, simulatePerfectTotals } from './perfect-totals.ts';
import { StatisticsTable } from './statistics-table.tsx';

/** `scale` rounds a mean to its displayed precision, so that each difference adds up as shown. */
const POINTS_FORMAT = {
  scale: 10,
  formatValue: (tenths: number) => formatTenths(tenths / 10),
  formatDifference: (tenths: number) => formatSignedTenths(tenths / 10),
};
const RATE_FORMAT = {
  scale: 100,
  formatValue: (percent: number) => i18n.number(percent / 100, { style: 'percent' }),
  formatDifference: formatSignedInteger,
};

export function CategoriesPanel({ rules, results }: { rules: Rules; results: PlayerResult[] }) {
  const playerTotals = useMemo(() => computeCardTotals(rules, results), [rules, results]);
  const [perfectTotals, setPerfectTotals] = useState(() => readPerfectTotals(rules));
  const simulation = useQuery({
    queryKey: ['perfect-totals', rules.key],
    queryFn: ({ signal }) => simulatePerfectTotals(rules, signal, setPerfectTotals),
  });

  const { gameCount } = perfectTotals;
  const createRow = (label: string, format: typeof POINTS_FORMAT, getSum: (totals: CardTotals) => number) => {
    const computeValue = (totals: CardTotals) => Math.round((format.scale * getSum(totals)) / totals.gameCount);
    const [playerValue, perfectValue] = [computeValue(playerTotals), computeValue(perfectTotals)];
    const comparison = gameCount
      ? [format.formatValue(perfectValue), format.formatDifference(playerValue - perfectValue)]
      : ['…', '…'];
    return [label, format.formatValue(playerValue), ...comparison];
  };
  return (
    <Panel title={t`Beside perfect play`}>
      <StatisticsTable
        headers={[
          t`Category`,
          t`Average`,
          t({ message: 'Perfect', context: 'perfect play' }),
          t({ message: 'Gap', context: 'difference' }),
        ]}
        rows={[
          ...(rules.bonus ? [createRow(t`Bonus rate`, RATE_FORMAT, ({ bonusCount }) => bonusCount)] : []),
          createRow(t`All-alike rate`, RATE_FORMAT, ({ allAlikeCount }) => allAlikeCount),
          ...rules.categories.map(({ id }, index) =>
            createRow(getCategoryLabel(id), POINTS_FORMAT, ({ categorySums }) => categorySums[index]!),
          ),
        ]}
      />
      <p className="min-h-10 text-sm text-muted">
        {simulation.error ? (
          <CoachStatus query={simulation} />
        ) : gameCount > 0 ? (
          t`Perfect play is measured over ${plural(gameCount, { one: '# simulated game', other: '# simulated games' })}.`
        ) : (
          t`Simulating perfect play…`
        )}
      </p>
    </Panel>
  );
}

export const computeCardTotals = (rules: Rules, results: readonly PlayerResult[]) =>
  addCards(
    rules,
    createCardTotals(rules),
    results.flatMap(({ categoryPoints, hasBonus }) =>
      categoryPoints ? { points: categoryPoints.split(',').map(Number), hasBonus } : [],
    ),
  );
