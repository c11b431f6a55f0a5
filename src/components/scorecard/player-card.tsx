import { t, ph } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { CurrentSeat } from '../../engine/game/game-state.ts';
import { computeTotals, getUpperSum, type Sheet } from '../../engine/rules/card.ts';
import { UPPER_CATEGORIES, type Category, type CategoryId } from '../../engine/rules/categories.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { getPlayerStyle, getSeatLabel } from '../players.tsx';
import { CardEntry, isNewestEntry, CategoryCell, createPreviewLookup, type ScoringOptions } from './category-cell.tsx';
import { CountUp } from './count-up.tsx';
import { UpperProgress } from './upper-progress.tsx';

interface Props {
  label: string;
  rules: Rules;
  sheet: Sheet;
  /** Named in the footer. Omit for a solo game. */
  owner?: CurrentSeat;
  /** Gets a second, read-only score column. */
  opponent?: CurrentSeat & { sheet: Sheet };
  scoringOptions?: ScoringOptions;
  isOver?: boolean;
  /** Some points on the card are unknown. */
  isTotalUnknown?: boolean;
  onCorrect?: (category: CategoryId) => void;
}

const renderNameTag = (owner: CurrentSeat | undefined, className: string) =>
  owner && (
    <bdi
      className={`max-w-fit min-w-6 flex-1 truncate rounded-full px-2 text-xs/4.5 ${className}`}
      style={getPlayerStyle(owner)}
    >
      {getSeatLabel(owner)}
    </bdi>
  );

/** One player's whole card, in two columns above a footer. */
export function PlayerCard({
  label,
  rules,
  sheet,
  owner,
  opponent,
  scoringOptions,
  isOver,
  isTotalUnknown,
  onCorrect,
}: Props) {
  const getPreview = createPreviewLookup(rules, scoringOptions);
  const totals = computeTotals(rules, sheet);
  const { extra } = totals;
  const hasFinalBonus = isOver && rules.bonus;
  const totalKey = isOver ? 'total' : 'running';

  const renderOpponentCell = (renderValue: (opponentSheet: Sheet) => ReactNode) => {
    if (!opponent) return null;
    const value = renderValue(opponent.sheet);
    return (
      <div key={opponent.number} className="opponent-cell player-tint" style={getPlayerStyle(opponent)}>
        {value !== false && <span className="sr-only">{getSeatLabel(opponent)} </span>}
        {value}
      </div>
    );
  };

  const cellCount = rules.categories.length + 1;
  const rowCount = Math.ceil(cellCount / 2);
  // The bonus takes a spare cell if its column has room for one.
  const isBonusTall = cellCount % 2 === 1 && rowCount >= UPPER_CATEGORIES.length + 2;
  const leftCategories = rules.categories.slice(0, rowCount - (isBonusTall ? 2 : 1));

  const renderCategoryRow = (category: Category) => {
    const { id } = category;
    return (
      <div key={id} className="card-row" data-left={leftCategories.includes(category) || undefined}>
        <CategoryCell
          {...getPreview(id)}
          category={category}
          filledPoints={sheet.card[id]}
          isNewest={isNewestEntry(sheet.card, id)}
          onPick={scoringOptions?.onPick}
          onCorrect={onCorrect}
          hasLabel
          className="card-cell"
        />
        {renderOpponentCell(
          ({ card }) => card[id] !== undefined && <CardEntry points={card[id]} isNewest={isNewestEntry(card, id)} />,
        )}
      </div>
    );
  };

  return (
    <section
      aria-label={label}
      className="surface flex h-full grow flex-col overflow-hidden text-sm"
      style={getPlayerStyle(owner)}
    >
      <div
        className={`card-grid grid grow not-narrow:grid-flow-col not-narrow:grid-cols-[46fr_54fr] ${opponent ? '[--opponent-width:1.75rem]' : ''}`}
        style={{ gridTemplateRows: `repeat(${rowCount}, minmax(var(--min-row-height, auto), 1fr))` }}
      >
        {rules.categories.slice(0, UPPER_CATEGORIES.length).map(renderCategoryRow)}
        <div className={`card-row bg-raised ${isBonusTall ? 'row-span-2' : 'min-h-8.5'}`}>
          <div className="card-cell">
            {hasFinalBonus ? (
              <>
                <span className="grow leading-4">
                  <b className="block">{t`Bonus`}</b>{' '}
                  <span className="text-xs text-muted">{t`Upper ${ph({ upper: totals.upper })}`}</span>
                </span>
                <CardEntry points={totals.bonus} isNewest={false} />
              </>
            ) : (
              // An opponent's column shows their upper sum, which must not read as a bonus.
              <UpperProgress rules={rules} sheet={sheet} title={opponent && t`Upper sum`} />
            )}
          </div>
          {renderOpponentCell(
            hasFinalBonus ? (opponentSheet) => computeTotals(rules, opponentSheet).bonus : getUpperSum,
          )}
        </div>
        {rules.categories.slice(UPPER_CATEGORIES.length).map(renderCategoryRow)}
      </div>
      <div key={`${owner?.number} ${extra}`} className="flex min-h-6.5 bg-raised font-bold contain-layout">
        <div className="card-cell narrow:flex-wrap">
          {renderNameTag(owner, 'player-tag')}
          {renderNameTag(opponent, 'player-tint font-normal')}
          <span className="ml-auto text-right text-[0.8125rem]/3">
            {extra > 0 ? (
              <Trans>
                Total <small className="text-[0.6875rem] font-normal">with {extra} extra</small>
              </Trans>
            ) : (
              t`Total`
            )}
          </span>
          <span className="w-9 shrink-0 text-center text-base">
            {isTotalUnknown ? '?' : <CountUp value={totals[totalKey]} />}
          </span>
        </div>
        {renderOpponentCell((opponentSheet) => (
          <CountUp value={computeTotals(rules, opponentSheet)[totalKey]} />
        ))}
      </div>
    </section>
  );
}
