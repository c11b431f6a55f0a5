import { t, ph } from '@lingui/core/macro';
import type { ReactNode, CSSProperties } from 'react';
import { isGameOver, getPosition, listPlayers, type GameState } from '../../engine/game/game-state.ts';
import { isCategoryOpen, computeTotals, type Totals } from '../../engine/rules/card.ts';
import { UPPER_CATEGORIES, type Category, type CategoryId } from '../../engine/rules/categories.ts';
import { getPlayerStyle, getSeatLabel, FittedName } from '../players.tsx';
import { CardEntry, isNewestEntry, CategoryCell, createPreviewLookup, type ScoringOptions } from './category-cell.tsx';
import { CategoryLabel } from './category-label.tsx';
import { CountUp } from './count-up.tsx';
import { UpperProgress } from './upper-progress.tsx';
import { getCategoryLabel } from '../rules/rule-names.ts';

interface Props {
  state: GameState;
  scoringOptions?: ScoringOptions;
  onCorrect?: (category: CategoryId, player: number) => void;
  /** Omits icons and payouts, and lets rows shrink to the line height. */
  isCompact?: boolean;
}

/** Every player's card, side by side. Rows use CSS containment, so a throw reflows only the changed rows. */
export function ScoreTable({ state, scoringOptions, onCorrect, isCompact }: Props) {
  const { rules, seats, sheets } = state;
  const players = listPlayers(state);
  const isOver = isGameOver(state);
  const activePlayer = isOver ? undefined : state.player;
  const playerTotals = sheets.map((sheet) => computeTotals(rules, sheet));
  const getPreview = createPreviewLookup(rules, scoringOptions);

  const rowClasses = `flex grow border-line/60 contain-strict ${isCompact ? 'min-h-4 basis-6 leading-4' : 'basis-5.75'}`;
  const headerShare = seats.length > 3 ? (isCompact ? 29 : 34) : seats.length > 1 ? (isCompact ? 40 : 52) : 75;
  const headerClasses = `w-(--header-width) shrink-0 content-center text-left wide:px-3 ${isCompact ? 'pl-1.5 leading-[0.9] wrap-anywhere' : 'px-2'}`;
  const getCellProps = (player: number) => ({
    className: `flex w-0 grow items-center justify-center ${player === activePlayer && seats.length > 1 ? 'bg-(--player)/18' : ''}`,
    style: getPlayerStyle(seats[player]),
  });

  const renderCategoryRow = (category: Category) => {
    const isOpen = activePlayer !== undefined && isCategoryOpen(sheets[activePlayer]!.card, category.id);
    // The hit area includes the row's header, and no other player's column.
    const hitAreaClasses = 'after:absolute after:inset-y-0 after:left-0 after:w-(--header-width)';
    return (
      <tr
        key={category.id}
        className={`${rowClasses} border-t ${isOpen && scoringOptions?.onPick ? 'hover:bg-raised' : ''}`}
      >
        <th scope="row" className={`${headerClasses} ${isOpen || isOver ? 'font-medium' : 'font-normal text-muted'}`}>
          {isCompact ? (
            getCategoryLabel(category.id)
          ) : (
            <CategoryLabel category={category} isFilled={!isOpen && !isOver} />
          )}
        </th>
        {players.map((player) => {
          const { card } = sheets[player]!;
          const points = card[category.id];
          const isNewest = isNewestEntry(card, category.id);
          const hasPreview = scoringOptions && isOpen && player === activePlayer;
          return (
            <td key={player} {...getCellProps(player)}>
              {hasPreview || (onCorrect && !isCategoryOpen(card, category.id)) ? (
                <CategoryCell
                  category={category}
                  filledPoints={points}
                  isNewest={isNewest}
                  {...getPreview(category.id)}
                  onPick={scoringOptions?.onPick}
                  onCorrect={onCorrect && ((id) => onCorrect(id, player))}
                  className={`flex size-full items-center justify-center ${hasPreview ? hitAreaClasses : ''}`}
                />
              ) : (
                points !== undefined && <CardEntry points={points} isNewest={isNewest} />
              )}
            </td>
          );
        })}
      </tr>
    );
  };

  const renderTotalRow = (label: ReactNode, getValue: (totals: Totals, player: number) => number, className = '') => (
    <tr className={`${rowClasses} border-t bg-raised ${className}`}>
      <th scope="row" className={`${headerClasses} [font-weight:inherit] ${isCompact ? 'truncate' : ''}`}>
        {label}
      </th>
      {players.map((player) => (
        <td key={player} {...getCellProps(player)}>
          <CountUp value={getValue(playerTotals[player]!, player)} />
        </td>
      ))}
    </tr>
  );

  // A turn spends its regular throws before the saved ones.
  const getUnspentSavedThrows = (player: number) =>
    Math.min(sheets[player]!.savedThrows, getPosition(state, player).throwsLeft);

  const threshold = rules.bonus?.threshold;
  const hasProgress = scoringOptions && !isCompact;
  return (
    <table
      className={`flex min-h-0 grow flex-col text-sm ${isCompact && seats.length > 3 ? '[&_th]:text-xs/[0.95]' : ''}`}
      style={{ '--header-width': `${headerShare}%` } as CSSProperties}
    >
      <thead className="block">
        <tr className="flex h-7 bg-raised">
          <th scope="col" className={headerClasses}>
            <span className="sr-only">{t`Category`}</span>
          </th>
          {players.map((player) => (
            <th
              key={player}
              scope="col"
              title={getSeatLabel(seats[player]!)}
              aria-label={getSeatLabel(seats[player]!)}
              {...getCellProps(player)}
            >
              <span
                className={`flex max-w-full rounded-full leading-5 ${seats.length <= 3 ? 'px-2' : 'px-0.5 wide:px-1.5'} ${player === activePlayer ? 'player-tag underline' : 'player-tint'}`}
              >
                <FittedName seats={seats} player={player} />
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="flex min-h-0 grow flex-col">
        {UPPER_CATEGORIES.map(renderCategoryRow)}
        {renderTotalRow(
          hasProgress ? (
            <UpperProgress rules={rules} sheet={sheets[state.player]!} title={t`Upper sum`} />
          ) : threshold && !isOver && rules.bonus!.hidden ? (
            t({
              message: `Upper (${threshold})`,
              comment: 'The upper sum, and in brackets the sum that earns the bonus; keep it short',
            })
          ) : (
            t`Upper sum`
          ),
          ({ upper }) => upper,
          hasProgress ? 'min-h-9' : '',
        )}
        {rules.bonus &&
          (isOver || !rules.bonus.hidden) &&
          renderTotalRow(
            isOver ? t`Bonus` : t`Bonus at ${ph({ threshold: rules.bonus.threshold })}`,
            ({ bonus }) => bonus,
          )}
        {rules.categories.slice(UPPER_CATEGORIES.length).map(renderCategoryRow)}
        {playerTotals.some(({ extra }) => extra > 0) && renderTotalRow(t`Joker extras`, ({ extra }) => extra)}
        {rules.savesThrows && !isOver && renderTotalRow(t`Saved throws`, (_, player) => getUnspentSavedThrows(player))}
        {renderTotalRow(
          t`Total`,
          (totals) => (isOver ? totals.total : totals.running),
          `font-bold ${isCompact ? '' : 'text-base'}`,
        )}
      </tbody>
    </table>
  );
}
