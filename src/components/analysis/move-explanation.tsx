import { t } from '@lingui/core/macro';
import type { Ranking } from '../../engine/analysis/ranking.ts';
import { type Move, type Position } from '../../engine/rules/position.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { queryCoach } from '../../stores/coach.ts';
import { useAsyncQuery } from '../ui/use-async-query.ts';
import { CoachStatus } from '../ui/coach-status.tsx';
import { AccuracyNote } from './accuracy-note.tsx';
import { describeComparison } from './describe-comparison.ts';
import { FigureTable } from './figure-table.tsx';

interface Props {
  rules: Rules;
  position: Position;
  /** The best move and at most one other. */
  moves: Move[];
  /** If it goes by win probability, so does the comparison of `moves`. */
  ranking?: Ranking;
  /** Set if the other move is not the player's. */
  isAlternative?: boolean;
}

/** The lesson card: one reusable sentence, then the figures that decide between `moves`. */
export function MoveExplanation({ rules, position, moves, ranking, isAlternative }: Props) {
  const queryKey = JSON.stringify([rules.key, position, moves]);
  const outlooks = useAsyncQuery(queryKey, () =>
    queryCoach((coach) => coach.explain(getRulesSpec(rules), position, moves)),
  );
  const [best, other] = outlooks.value ?? [];
  const describeMoves = (bonusProbabilities?: number[]) =>
    best && other && describeComparison(rules, position, [best, other], ranking, bonusProbabilities);
  const bonus = useAsyncQuery(describeMoves()?.needsBonusProbabilities ? queryKey : undefined, () =>
    queryCoach((coach) => coach.computeBonusProbabilities(getRulesSpec(rules), position, moves)),
  );
  const comparison = describeMoves(bonus.value);
  // Reserves the card's usual height while it loads.
  const heightClass = rules.presolved ? 'min-h-64' : 'min-h-52';
  if (!comparison)
    return <p className={heightClass}>{best ? t`This is the only move.` : <CoachStatus {...outlooks} />}</p>;

  const { advice, reason, verdict, savedThrowNote, rows } = comparison;
  const otherHeading = isAlternative
    ? t({ message: 'Other', context: 'move' })
    : t({ message: 'Yours', context: 'move' });
  return (
    <div className={`flex flex-col gap-1 text-sm ${heightClass}`}>
      <p className="text-[0.9375rem]">
        <b>{advice}</b> {reason}
      </p>
      {rows.length > 0 && <FigureTable rows={rows} otherHeading={otherHeading} />}
      <p className="text-muted">
        {verdict} {savedThrowNote}
      </p>
      {bonus.error && <CoachStatus {...bonus} />}
      <AccuracyNote rules={rules} />
    </div>
  );
}
