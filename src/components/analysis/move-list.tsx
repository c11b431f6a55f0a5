import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useState } from 'react';
import type { Goal } from '../../engine/coach/goal.ts';
import { isRankedByWin, isCostSignificant } from '../../engine/coach/move-cost.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import { findLegalScore } from '../../engine/rules/legal-scores.ts';
import { getMoveKey, type Move, type Position } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { MoveLabel } from '../describe-move.tsx';
import { formatTenths, formatWinProbability, formatMargin } from '../formatters.ts';
import { describeRankingBasis } from './describe-win.ts';

interface Props {
  rules: Rules;
  position: Position;
  ranking: Ranking;
  /** The goal that `ranking` was requested for. */
  goal?: Goal;
  /** The number of moves listed while collapsed. `playerMove` is always listed. */
  limit?: number;
  playerMove?: Move;
  /** Subtracted from every expected score, to show only the remaining points. */
  scoreOffset?: number;
  onPick?: (move: Move) => void;
}

const ROW_CLASSES =
  'grid w-full grid-cols-[1rem_minmax(0,1fr)_1.5rem] auto-cols-[3.5rem] grid-flow-col items-center gap-x-1 text-right narrow:flex narrow:flex-wrap narrow:py-1 narrow:*:nth-2:w-5/6 narrow:*:nth-[n+3]:grow';

export function MoveList({ rules, position, ranking, goal, limit = Infinity, playerMove, scoreOffset, onPick }: Props) {
  const isPlayerMove = (move: Move) => playerMove && getMoveKey(playerMove) === getMoveKey(move);
  const [isExpanded, setExpanded] = useState(false);
  const { moves } = ranking;
  const moveCount = moves.length;
  // Estimated probabilities do not decide the order, so listing them could contradict it.
  const hasWinColumn = ranking.method === 'solved';
  const isByWin = isRankedByWin(ranking);
  // A phone has no room for both the cost and the win probability beside a hold.
  const costClasses = hasWinColumn ? 'max-sm:hidden' : '';
  const Row = onPick ? 'button' : 'div';
  return (
    <div className="text-sm wide:text-[0.9375rem]">
      <div aria-hidden className={`${ROW_CLASSES} items-end pb-1 text-xs text-muted narrow:*:w-auto!`}>
        <span className="col-span-3">{t({ message: 'now', comment: 'Column heading: points scored now' })}</span>
        {!isByWin && (
          <span className={costClasses}>
            {t({ message: 'costs', comment: 'Column heading: expected points lost' })}
          </span>
        )}
        <span>{scoreOffset === undefined ? t`expected final` : t`still to come`}</span>
        {hasWinColumn && <span>{t({ message: 'wins', comment: 'Column heading: win probability' })}</span>}
      </div>
      <ol aria-label={t`Moves, best first`}>
        {moves
          .filter(({ move }, index) => isExpanded || index < limit || isPlayerMove(move))
          .map(({ move, expected, winProbability }) => {
            const isBest = move === moves[0]!.move;
            const cost = moves[0]!.expected - expected;
            const points =
              move.kind === 'score'
                ? findLegalScore(rules, position.card, position.dice, move.category)?.points
                : undefined;
            const moveLabel = <MoveLabel rules={rules} move={move} position={position} />;
            const costPoints = formatMargin(moves[0]!.expected, expected);
            const expectedPoints = formatTenths(expected - (scoreOffset ?? 0));
            const winChance =
              hasWinColumn && formatWinProbability(winProbability!, { fractionDigits: isByWin ? 1 : 0 });
            return (
              <li key={getMoveKey(move)} className="relative border-t border-line">
                <Row
                  data-once={onPick && ''}
                  className={`${ROW_CLASSES} ${onPick ? 'min-h-11 hover:bg-raised' : 'min-h-9'}`}
                  onClick={onPick && (() => onPick(move))}
                >
                  <span aria-hidden className="text-left text-accent">
                    {isBest && '★'}
                  </span>
                  <span className="text-left font-medium">
                    {isBest ? (
                      <Trans>
                        <span className="sr-only">Best: </span>
                        {moveLabel}
                      </Trans>
                    ) : (
                      <Trans>
                        <span className="sr-only">Or: </span>
                        {moveLabel}
                      </Trans>
                    )}{' '}
                    {isPlayerMove(move) && (
                      <small className="rounded bg-raised px-1 text-xs">
                        {t({ message: 'yours', comment: 'Marks the move that the player selected' })}
                      </small>
                    )}
                  </span>
                  <span>
                    {points !== undefined && (
                      <Trans>
                        {points}
                        <span className="sr-only">
                          {' '}
                          <Plural value={points} one="point" other="points" /> now,{' '}
                        </span>
                      </Trans>
                    )}
                  </span>
                  {!isByWin && (
                    <span className={`whitespace-nowrap text-muted ${costClasses}`}>
                      {isCostSignificant(rules, cost) ? (
                        <>
                          <span aria-hidden>−</span>
                          <Trans>
                            <span className="sr-only">costs </span>
                            {costPoints}
                          </Trans>
                        </>
                      ) : (
                        !isBest && t({ message: 'as good', comment: 'As good as the best move' })
                      )}
                    </span>
                  )}
                  <span className={isByWin ? '' : 'font-bold'}>
                    {scoreOffset === undefined ? (
                      <Trans>
                        <span className="sr-only"> expected final score </span>
                        {expectedPoints}
                      </Trans>
                    ) : (
                      <Trans>
                        <span className="sr-only"> still to come </span>
                        {expectedPoints}
                      </Trans>
                    )}
                  </span>
                  {winChance && (
                    <span className={isByWin ? 'font-bold' : 'text-muted'}>
                      <Trans>
                        <span className="sr-only"> wins </span>
                        {winChance}
                      </Trans>
                    </span>
                  )}
                </Row>
              </li>
            );
          })}
      </ol>
      {moveCount > limit && (
        <button
          aria-expanded={isExpanded}
          className="link min-h-8 w-full border-t border-line text-sm text-muted"
          onClick={() => setExpanded(!isExpanded)}
        >
          {isExpanded ? t`Only the best` : t`All ${plural(moveCount, { one: '# move', other: '# moves' })}`}
        </button>
      )}
      {goal && <p className="pt-1 text-sm text-muted">{describeRankingBasis(ranking, goal)}</p>}
    </div>
  );
}
