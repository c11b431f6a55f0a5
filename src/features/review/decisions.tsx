import { t, plural } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { memo } from 'react';
import { MistakeBadge } from '../../components/analysis/mistake-badge.tsx';
import { getThemeLabel } from '../../components/analysis/theme-labels.ts';
import { MoveLabel, describeTurn } from '../../components/describe-move.tsx';
import { InlineDice } from '../../components/dice/dice-drawing.tsx';
import { formatPoints } from '../../components/formatters.ts';
import { Panel } from '../../components/ui/page.tsx';
import type { Decision, ReviewStep } from '../../engine/review/review.ts';
import type { Rules } from '../../engine/rules/rules.ts';

interface VerdictProps {
  rules: Rules;
  step: ReviewStep;
  isAnswerHidden: boolean;
}

/** A smaller `sacrifice` would show as 0 points. */
const MIN_SHOWN_SACRIFICE = 0.5;

function describeCorrectMove({ played, best, sacrifice }: Decision) {
  const sacrificePoints = formatPoints(Math.round(sacrifice));
  if (sacrifice >= MIN_SHOWN_SACRIFICE) return t`gave up ${sacrificePoints} for the win`;
  return played === best ? t({ message: 'best', comment: 'The played move was the best' }) : t`as good as the best`;
}

/** The played move, its cost and, unless `isAnswerHidden`, the best move. */
export function Verdict({ rules, step, isAnswerHidden }: VerdictProps) {
  const { position, played, best, isMistake } = step.decision!;
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
      <span className="font-semibold">
        {/* With no better move beside it, a bare move would read as advice. */}
        {isMistake && isAnswerHidden ? (
          <Trans>
            Played: <MoveLabel rules={rules} move={played.move} position={position} />
          </Trans>
        ) : (
          <MoveLabel rules={rules} move={played.move} position={position} />
        )}
      </span>
      {isMistake ? (
        <>
          <MistakeBadge judgement={step.decision!} />
          {!isAnswerHidden && (
            <span>
              <Trans>
                Better: <MoveLabel rules={rules} move={best.move} position={position} />
              </Trans>
            </span>
          )}
        </>
      ) : (
        <span className="text-success">✓ {describeCorrectMove(step.decision!)}</span>
      )}
    </span>
  );
}

const ThemeTag = ({ decision: { theme } }: { decision: Decision }) =>
  theme && <span className="text-sm text-muted">{getThemeLabel(theme)}</span>;

export function DecisionSummary(props: VerdictProps) {
  const { round, decision } = props.step;
  const { dice, throwsLeft } = decision!.position;
  return (
    <span className="grid w-0 min-w-44 grow grid-cols-1 narrow:min-w-full gap-1 text-left text-sm">
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
        {dice.length > 0 ? (
          <>
            {describeTurn(round, throwsLeft)} <InlineDice dice={dice} />
          </>
        ) : (
          t`Round ${round}, ${plural(throwsLeft, { one: '# throw', other: '# throws' })} left, before the first throw`
        )}
      </span>
      <Verdict {...props} />
      <ThemeTag decision={decision!} />
    </span>
  );
}

interface RowProps extends VerdictProps {
  isCurrent: boolean;
  stepIndex: number;
  onCursorChange: (cursor: number) => void;
}

const DecisionRow = memo(({ isCurrent, stepIndex, onCursorChange, ...decision }: RowProps) => (
  <li className="[contain-intrinsic-size:auto_4rem] [content-visibility:auto]">
    <button
      aria-current={isCurrent ? 'step' : undefined}
      className="flex w-full border-l-4 border-transparent p-1.5 -outline-offset-3 hover:bg-raised aria-[current]:border-accent aria-[current]:bg-raised forced-colors:border-l-0 forced-colors:aria-[current]:border-l-4"
      onClick={() => {
        onCursorChange(stepIndex);
        document.querySelector('#step-board')!.scrollIntoView({ block: 'nearest' });
      }}
    >
      <DecisionSummary {...decision} />
    </button>
  </li>
));

interface Props {
  rules: Rules;
  steps: ReviewStep[];
  isAnswerHidden: (step: ReviewStep) => boolean;
  cursor: number;
  onCursorChange: (cursor: number) => void;
}

export const DecisionList = memo(({ rules, steps, isAnswerHidden, cursor, onCursorChange }: Props) => {
  const decisions = steps.filter(({ decision }) => decision);
  const decisionCount = decisions.length;
  if (decisionCount === 0) return null;
  return (
    <Panel title={t`Every decision (${decisionCount})`}>
      <ol className="relative -mx-2 max-h-96 divide-y divide-line overflow-y-auto [contain-intrinsic-size:auto_24rem] [content-visibility:auto]">
        {decisions.map((step) => (
          <DecisionRow
            key={step.index}
            rules={rules}
            step={step}
            isAnswerHidden={isAnswerHidden(step)}
            isCurrent={step === steps[cursor]}
            stepIndex={steps.indexOf(step)}
            onCursorChange={onCursorChange}
          />
        ))}
      </ol>
    </Panel>
  );
});
