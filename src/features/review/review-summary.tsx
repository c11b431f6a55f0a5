import { ph, plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { describeWinSeverity } from '../../components/analysis/describe-win.ts';
import { formatSignedInteger } from '../../components/formatters.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { Panel } from '../../components/ui/page.tsx';
import type { GameRecord } from '../../engine/game/record.ts';
import { findMistakes } from '../../engine/review/puzzles.ts';
import { roundReviewTerms, type Decision, type PlayerReview } from '../../engine/review/review.ts';
import { findLegalScore, getLegalScores } from '../../engine/rules/legal-scores.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import type { Grade } from '../../engine/training/grade.ts';
import { getCoachQuery } from '../../stores/coach/queries.ts';
import { GradeSummary } from './grade-summary.tsx';
/** Whether the best move scored 0 although a category would have paid. */
function isVoluntaryZero(rules: Rules, { played: { move }, position: { card, dice }, isMistake }: Decision) {
  if (isMistake || move.kind !== 'score') return false;
  return (
    findLegalScore(rules, card, dice, move.category)?.points === 0 &&
    getLegalScores(rules, card, dice).some(({ points }) => points > 0)
  );
}

function listStrengths(rules: Rules, { steps }: PlayerReview, { bestMoveCount, decisionCount }: Grade) {
  const judgedSteps = steps.filter(({ decision }) => decision);
  const rounds = [...Map.groupBy(judgedSteps, ({ round }) => round).values()];
  const roundCount = rounds.filter((roundSteps) => findMistakes(roundSteps).length === 0).length;
  const zeroRound = judgedSteps.find(({ decision }) => isVoluntaryZero(rules, decision!))?.round;
  const gambleRound = judgedSteps.find(({ decision }) => decision!.sacrifice >= 1)?.round;
  return [
    bestMoveCount > 0 &&
      t`${bestMoveCount} of ${plural(decisionCount, { one: '# move', other: '# moves' })} matched the coach.`,
    roundCount > 0 && plural(roundCount, { one: '# round was flawless.', other: '# rounds were flawless.' }),
    zeroRound && t`The zero in round ${ph({ round: zeroRound })} was right, although points were on offer.`,
    gambleRound && t`Round ${ph({ round: gambleRound })} gave up points for a better chance to win.`,
  ].filter((text) => typeof text === 'string');
}

export function Strengths({ rules, review, grade }: { rules: Rules; review: PlayerReview; grade: Grade }) {
  const strengths = listStrengths(rules, review, grade);
  return (
    strengths.length > 0 && (
      <Panel title={t`What went well`}>
        <ul className="-mt-1 grid gap-1">
          {strengths.map((text) => (
            <li key={text} className="flex gap-2">
              <b aria-hidden className="text-success">
                ✓
              </b>
              {text}
            </li>
          ))}
        </ul>
      </Panel>
    )
  );
}

function SameDiceComparison({ record: { rules, seed } }: { record: GameRecord }) {
  const query = useQuery(getCoachQuery('simulatePerfectScore', rules, seed));
  const botScore = query.data;
  return (
    <p className="text-sm">
      {botScore === undefined ? (
        <CoachStatus query={query} />
      ) : (
        t`On the same dice, the perfect bot scores ${botScore}.`
      )}
    </p>
  );
}

/** The score as perfect play, plus luck, less mistakes. */
function ScoreTerms({ review, hasRealDice }: { review: PlayerReview; hasRealDice: boolean }) {
  const { par, luck, cost, sacrifice, score } = roundReviewTerms(review, 0);
  const terms = [
    [t`Perfect play`, par],
    [t`Luck`, formatSignedInteger(luck)],
    [t`Mistakes`, formatSignedInteger(-cost)],
    ...(sacrifice > 0 ? [[t`For the win`, formatSignedInteger(-sacrifice)]] : []),
    [t({ message: 'Score', context: 'noun' }), `= ${score}`],
  ];
  return (
    <>
      <dl className="flex flex-wrap gap-1 text-center narrow:flex-col">
        {terms.map(([name, value]) => (
          <div key={name} className="grow rounded-xl bg-raised px-1 py-2">
            <dt className="text-sm text-muted">{name}</dt>
            <dd className="text-lg font-extrabold wide:text-2xl">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-muted">
        {t`Perfect play is the average score with no mistakes.`}{' '}
        {hasRealDice &&
          t`With real dice, only categories chosen for entered dice are judged; the holds are part of luck.`}
      </p>
    </>
  );
}

/** Luck is measured against all dice, so it is left out where the game is compared with others on the same ones. */
export function ReviewFigures({ record, review, grade }: { record: GameRecord; review: PlayerReview; grade: Grade }) {
  const hasSameDice = !!record.daily || record.target !== undefined || !!record.challenger;
  return (
    <>
      <GradeSummary grade={grade} />
      {grade.winCost > 0 && <p className="text-sm text-muted">{describeWinSeverity()}</p>}
      {hasSameDice ? (
        <SameDiceComparison record={record} />
      ) : (
        <ScoreTerms review={review} hasRealDice={record.dice === 'real'} />
      )}
      <AccuracyNote rules={resolveRules(record.rules)} />
    </>
  );
}
