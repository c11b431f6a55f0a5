import { t } from '@lingui/core/macro';
import { memo, useMemo } from 'react';
import { AdviserLink } from '../../components/analysis/adviser-link.tsx';
import { describeTurn } from '../../components/describe-move.tsx';
import { DiceRow } from '../../components/dice/dice-row.tsx';
import { formatSignedInteger } from '../../components/formatters.ts';
import { getCategoryLabel } from '../../components/rules/rule-names.ts';
import { PlayerCard } from '../../components/scorecard/player-card.tsx';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { Icon } from '../../components/ui/icon.tsx';
import { getGoal } from '../../engine/coach/goal.ts';
import { getPosition, type GameState } from '../../engine/game/game-state.ts';
import { getActions } from '../../engine/game/log.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { replayActions } from '../../engine/game/replay.ts';
import type { ReviewStep, PlayerReview } from '../../engine/review/review.ts';
import type { Position } from '../../engine/rules/position.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { Verdict, DecisionList } from './decisions.tsx';
import { StepChart } from './step-chart.tsx';

interface StepBoardProps {
  record: GameRecord;
  steps: ReviewStep[];
  /** An index into `steps`. `steps.length` selects the final card. */
  cursor: number;
  onCursorChange: (cursor: number) => void;
  isAnswerHidden: (step: ReviewStep) => boolean;
  onExplain: (step: ReviewStep) => void;
}

function describeExpectedScore(step: ReviewStep, isScoreAction: boolean) {
  const luck = formatSignedInteger(step.luck);
  const expectedScore = Math.round(step.expected);
  return isScoreAction ? t`Now heading for ${expectedScore}` : t`Luck ${luck}, and then heading for ${expectedScore}`;
}

const StepCard = memo(({ rules, position, isOver }: { rules: Rules; position: Position; isOver: boolean }) => (
  <div className="grid min-h-60 tall:min-h-80 wide:min-h-66">
    <PlayerCard label={t`Scorecard`} rules={rules} sheet={position} scoringOptions={{ position }} isOver={isOver} />
  </div>
));

/** The position before each of `steps`, and then the final one. */
function listPositions(states: readonly GameState[], steps: ReviewStep[]) {
  const { player } = states[steps[0]!.index]!;
  return [
    ...steps.map(({ decision, index }) => decision?.position ?? getPosition(states[index]!, player)),
    getPosition(states.at(-1)!, player),
  ];
}

/** The card and dice before the step at `cursor`, with navigation controls. */
function StepBoard({ record, steps, cursor, onCursorChange, isAnswerHidden, onExplain }: StepBoardProps) {
  const states = useMemo(() => replayActions(record), [record]);
  const positions = useMemo(() => listPositions(states, steps), [states, steps]);
  const actions = useMemo(() => getActions(record.log), [record]);
  const rules = resolveRules(record.rules);
  const step = steps[cursor];
  const action = step && actions[step.index]!;
  const state = step && states[step.index]!;
  const position = positions[cursor]!;
  const stepLabel = step ? describeTurn(step.round, position.throwsLeft) : t`The end`;

  const renderStepButton = (name: 'back' | 'forward', label: string, targetCursor: number) => {
    const isOutOfRange = targetCursor < 0 || targetCursor > steps.length;
    return (
      <button
        aria-label={label}
        aria-disabled={isOutOfRange}
        className="button px-2"
        onClick={() => isOutOfRange || onCursorChange(targetCursor)}
      >
        <Icon name={name} />
      </button>
    );
  };

  return (
    <section aria-label={t`Step through the game`} className="flex flex-col gap-1.5">
      <StepCard rules={rules} position={position} isOver={cursor === steps.length} />
      <div className="grid h-14 *:min-h-0! tall:h-20 tablet:h-38! wide:h-16">
        <DiceRow count={rules.diceCount} dice={position.dice} held={action?.kind === 'throw' ? action.held : []} />
      </div>
      <div
        aria-live="polite"
        className="flex min-h-24 flex-col items-center justify-between text-center text-sm *:justify-center"
      >
        <p className="flex flex-wrap items-center gap-x-3 text-muted">
          {stepLabel}
          {state && <AdviserLink rules={rules} position={position} goal={getGoal(record, state, state.player)} />}
        </p>
        {step?.decision ? (
          <p className="flex items-center gap-2">
            <Verdict rules={rules} step={step} isAnswerHidden={isAnswerHidden(step)} />
            {step.decision.isMistake && (
              <button className="link min-h-8 shrink-0" onClick={() => onExplain(step)}>
                {isAnswerHidden(step) ? t({ message: 'Try again', context: 'puzzle' }) : t`Why?`}
              </button>
            )}
          </p>
        ) : (
          action && (
            <p className="font-semibold">{action.kind === 'throw' ? t`Throw` : getCategoryLabel(action.category)}</p>
          )
        )}
        {step && <p className="text-sm text-muted">{describeExpectedScore(step, action?.kind === 'score')}</p>}
      </div>
      <div className="flex items-center gap-2">
        {renderStepButton('back', t`Previous step`, cursor - 1)}
        <input
          type="range"
          aria-label={t`Step`}
          aria-valuetext={stepLabel}
          max={steps.length}
          value={cursor}
          onChange={({ target }) => onCursorChange(target.valueAsNumber)}
          className="h-11 w-0 grow"
        />
        {renderStepButton('forward', t`Next step`, cursor + 1)}
      </div>
    </section>
  );
}

interface StepExplorerProps {
  record: GameRecord;
  review: PlayerReview;
  player: number;
  isAnswerHidden: (step: ReviewStep) => boolean;
  onExplain: (step: ReviewStep) => void;
}

/** Owns the cursor, so that a step does not render the rest of the review. */
export function StepExplorer({ record, review, player, isAnswerHidden, onExplain }: StepExplorerProps) {
  const { steps } = review;
  const [cursor, setCursor] = useEntryState(`cursor.${player}`, () =>
    Math.max(
      0,
      steps.findIndex(({ decision }) => decision),
    ),
  );
  const sharedProps = { steps, isAnswerHidden, onCursorChange: setCursor };
  return (
    <>
      {/* The negative scroll margin cancels the root’s scroll padding: this page has no tabs to keep clear of. */}
      <div id="step-board" className="grid scroll-mt-1 -scroll-mb-19 grid-cols-1 gap-2">
        <StepChart review={review} player={player} cursor={cursor} />
        <StepBoard {...sharedProps} record={record} cursor={cursor} onExplain={onExplain} />
      </div>
      <div className="min-w-0">
        <DecisionList rules={resolveRules(record.rules)} {...sharedProps} cursor={cursor} />
      </div>
    </>
  );
}
