import { ph, plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { getTopMoves, isRankedByWin, isWinCostSignificant, judgeMove } from '../../engine/coach/move-cost.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import { findLesson } from '../../engine/explain/lesson.ts';
import type { Outlook } from '../../engine/explain/outlook.ts';
import { findPlan, type Plan } from '../../engine/explain/plan.ts';
import { findDieIndices } from '../../engine/rules/dice.ts';
import { getMoveKey, type Move, type Position } from '../../engine/rules/position.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { getCoachQuery } from '../../stores/coach/queries.ts';
import { MoveLabel, describeMove } from '../describe-move.tsx';
import { DiceDrawing, InlineDice } from '../dice/dice-drawing.tsx';
import { formatOdds } from '../formatters.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
import { CoachStatus } from '../ui/coach-status.tsx';
import { AccuracyNote } from './accuracy-note.tsx';
import { describeMoveCost } from './describe-comparison.ts';
import { describeLesson, describePlan, getLessonAim } from './describe-lesson.ts';
import { MoveNumbers } from './move-numbers.tsx';
/** The roll, with the dice that `move` throws again dimmed. */
export function MoveDice({ position: { dice }, move }: { position: Position; move: Move }) {
  const heldIndices = findDieIndices(dice, move.kind === 'hold' ? move.dice : dice);
  return (
    dice.length > 0 && (
      <p className="flex justify-center gap-1.5 rounded-2xl bg-[#17463e] px-2 py-2.5">
        <span className="sr-only">
          <InlineDice dice={dice} held={move.kind === 'hold' ? heldIndices : []} />
        </span>
        {dice.map((face, dieIndex) => (
          <DiceDrawing
            key={dieIndex}
            dice={[face]}
            className={`w-11 min-w-0 wide:w-14 ${heldIndices.includes(dieIndex) ? '' : 'scale-75 opacity-45'}`}
          />
        ))}
      </p>
    )
  );
}

const OddsRow = ({ probability, children }: { probability: number; children: ReactNode }) => (
  <div className="contents">
    <dt className="flex items-center gap-3 narrow:flex-wrap">
      <span className="w-1/2 shrink-0 narrow:w-full">{children}</span>
      <span className="h-2 grow rounded-full bg-line narrow:hidden">
        <span className="block h-full min-w-2 rounded-full bg-success" style={{ width: `${100 * probability}%` }} />
      </span>
    </dt>
    <dd className="text-right font-bold">{formatOdds(probability)}</dd>
  </div>
);

function Odds({ plan, winProbability }: { plan?: Plan; winProbability?: number }) {
  const aims = plan?.aims.slice(0, winProbability === undefined ? undefined : 1) ?? [];
  if (aims.length === 0 && winProbability === undefined) return null;
  return (
    <div>
      {aims.length > 0 && (
        <p className="text-muted">
          {plural(plan!.throwCount, { one: 'Your chances with # throw', other: 'Your chances with # throws' })}
        </p>
      )}
      <dl className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 gap-y-1">
        {aims.map(({ category, face, probability }) => (
          <OddsRow key={category} probability={probability}>
            {face ? (
              <Trans>
                One more <InlineDice dice={[face]} />
              </Trans>
            ) : (
              getCategoryLabel(category)
            )}
          </OddsRow>
        ))}
        {winProbability !== undefined && <OddsRow probability={winProbability}>{t`Winning the game`}</OddsRow>}
      </dl>
    </div>
  );
}

interface Props {
  rules: Rules;
  position: Position;
  ranking: Ranking;
  /** The player's choice, whose cost is stated. */
  ownMove?: Move;
  /** Compared with the best move if `ownMove` is that move or undefined. It defaults to the runner-up. */
  otherMove?: Move;
  /** Placed above "Show the numbers". */
  action?: ReactNode;
  /** Placed behind it. */
  children?: ReactNode;
}

export const OwnMoveCost = ({
  rules,
  position,
  ranking,
  move,
}: Pick<Props, 'rules' | 'position' | 'ranking'> & { move: Move }) => (
  <>
    <Trans>
      Your choice: <MoveLabel rules={rules} move={move} position={position} />.
    </Trans>{' '}
    <b>{describeMoveCost(rules, ranking, move)}</b>
  </>
);

/** The best move of `ranking` in plain words: its goal, one reason, its chances, and the cost of the player's choice. */
export function MoveExplanation({ rules, position, ranking, ownMove, otherMove, action, children }: Props) {
  const [hasNumbers, setHasNumbers] = useState(false);
  const [bestMove, runnerUp] = getTopMoves(rules, ranking) as [Move, Move?];
  const differingMove = ownMove && getMoveKey(ownMove) !== getMoveKey(bestMove) ? ownMove : undefined;
  const comparedMove = differingMove ?? otherMove ?? runnerUp;
  const query = useQuery(
    getCoachQuery('explain', getRulesSpec(rules), position, comparedMove ? [bestMove, comparedMove] : [bestMove]),
  );
  const [best, other] = query.data ?? [];
  const isByWin = isRankedByWin(ranking);
  const renderWords = (outlook: Outlook) => {
    const isOtherWorseForWin =
      isByWin && !!other && isWinCostSignificant(judgeMove(rules, ranking, other.move).winCost);
    const lesson = other && findLesson(rules, position, outlook, other, isOtherWorseForWin ? 'win' : 'points');
    const plan = findPlan(rules, position, outlook, lesson && getLessonAim(lesson));
    const reason = lesson
      ? (describeLesson(lesson) ??
        t`“${ph({ otherMove: describeMove(rules, other.move, position) })}” is just as good.`)
      : t`This is the only move.`;
    return (
      <>
        <p className="text-base/5.5">
          {plan && <b>{describePlan(plan)}</b>} {reason}
        </p>
        <Odds plan={plan} winProbability={isByWin ? ranking.moves[0]!.winProbability : undefined} />
      </>
    );
  };
  return (
    <div className="flex flex-col gap-2.5 text-left text-sm">
      {/* Reserves the usual height while the coach answers. */}
      <div className={`flex flex-col gap-2.5 ${bestMove.kind === 'hold' ? 'min-h-35 wide:min-h-31' : 'min-h-11'}`}>
        {best ? renderWords(best) : <CoachStatus query={query} />}
      </div>
      {differingMove && (
        <p className="rounded-xl bg-raised px-3 py-2">
          <OwnMoveCost rules={rules} position={position} ranking={ranking} move={differingMove} />
        </p>
      )}
      {rules.isApproximate && <AccuracyNote rules={rules} />}
      {action}
      <button
        aria-expanded={hasNumbers}
        className="link -my-1.5 min-h-11 text-muted"
        onClick={() => setHasNumbers(!hasNumbers)}
      >
        {hasNumbers ? t`Hide the numbers` : t`Show the numbers`}
      </button>
      {hasNumbers && (
        <>
          {best && other && (
            <MoveNumbers
              rules={rules}
              position={position}
              ranking={ranking}
              outlooks={[best, other]}
              isOwnMove={!!differingMove}
            />
          )}
          {children}
          {!rules.isApproximate && <AccuracyNote rules={rules} />}
        </>
      )}
    </div>
  );
}
