import { t, plural } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { MoveExplanation, MoveDice } from '../../components/analysis/move-explanation.tsx';
import { MoveList } from '../../components/analysis/move-list.tsx';
import { describeJoker, describeInstruction } from '../../components/describe-move.tsx';
import { DiceDrawing, padDice } from '../../components/dice/dice-drawing.tsx';
import { formatError } from '../../components/errors/format-error.ts';
import { formatWinProbability } from '../../components/formatters.ts';
import { getCategoryLabel, getVariantTitle } from '../../components/rules/rule-names.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { CopyButton } from '../../components/ui/copy-button.tsx';
import { navigateTo, toAbsoluteUrl } from '../../components/ui/route.ts';
import type { Goal } from '../../engine/coach/goal.ts';
import type { Ranking } from '../../engine/coach/ranking.ts';
import { assertSheet } from '../../engine/rules/assert-position.ts';
import { countFilledCategories, computeTotals } from '../../engine/rules/card.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import { parseFaces } from '../../engine/rules/dice.ts';
import { findHighestScore, getLegalScores, findLegalScore } from '../../engine/rules/legal-scores.ts';
import { getRulesSpec } from '../../engine/rules/rules.ts';
import { captureResult } from '../../services/errors.ts';
import { createSharedAdviseLink, UNTHROWN } from '../../services/links/advise-link.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { getCoachQuery } from '../../stores/coach/queries.ts';
import { startGameAt } from './adviser-game.ts';
import { getInputPosition, applyInputMove, isCardFullyKnown, getInputGoal } from './adviser-input.ts';
import { commitEdit } from './adviser-store.ts';
import type { AdviserInputProps } from './dice-input.tsx';

export function PositionActions({ input }: AdviserInputProps) {
  // Without dice, the game starts before the turn's first throw.
  const startInput = input.dice.trim() ? input : { ...input, dice: UNTHROWN, throwsLeft: undefined };
  const position = captureResult(() => getInputPosition(startInput)).value;
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <CopyButton label={t`Copy link`} text={toAbsoluteUrl(createSharedAdviseLink(input))} />
      <button
        data-once
        className="button"
        aria-disabled={!position}
        onClick={() => position && navigateTo(createGameLink(startGameAt(input.rules, position)))}
      >
        {t`Play on from here`}
      </button>
      <p className="w-full text-center text-sm text-muted">
        {Object.values(input.card).includes(null)
          ? t`Playing on is unranked. Used categories without points get the lowest that fit.`
          : t`Playing on is unranked: it counts in no statistics.`}
      </p>
    </div>
  );
}

/** `goal` is undefined if the card's total is unknown. */
function describeProbability(goal: Goal | undefined, { method, moves }: Ranking) {
  if (!goal)
    return t`A goal needs the points of every used category, so this advice is for points. Record each turn, or give the points in the link.`;
  if (method === 'points') return t`No chances yet`;
  const probability = formatWinProbability(moves[0]!.winProbability!, { isEstimate: method === 'estimated' });
  if (!('targetScore' in goal)) return t`Chance to win: ${probability}`;
  const { targetScore } = goal;
  return t`Chance of ${targetScore} or more: ${probability}`;
}

function HighestScore({ category, points }: { category: CategoryId; points: number }) {
  const categoryName = getCategoryLabel(category);
  return (
    <p className="text-sm">
      <Trans>
        Most points now: <b>{categoryName}</b>, {points}
      </Trans>
    </p>
  );
}

export function AdvicePanel({ input }: AdviserInputProps) {
  const { rules } = input;

  const { value: position, error } = captureResult(() => getInputPosition(input));
  const goal = getInputGoal(input);
  const answer = useQuery({ ...getCoachQuery('rank', getRulesSpec(rules), position!, goal), enabled: !!position });
  const ranking = answer.data;
  const faces = captureResult(() => parseFaces(input.dice)).value ?? [];
  const { total } = computeTotals(rules, input);
  const scoreOffset = isCardFullyKnown(input) ? undefined : total;

  const renderStatus = () => {
    const sheetError = captureResult(() => assertSheet(rules, input)).error;
    if (sheetError) return <b className="text-danger">{formatError(sheetError)}</b>;
    if (countFilledCategories(rules, input.card) === rules.categories.length)
      return scoreOffset === undefined
        ? t`The card is full: ${plural(total, { one: '# point', other: '# points' })}.`
        : t`The card is full.`;
    if (position) return <CoachStatus query={answer} />;
    // A partial roll is still being entered, so it is no error.
    const missingCount = rules.diceCount - faces.length;
    if (faces.length > 0 && missingCount > 0)
      return plural(missingCount, { one: 'Enter # more die.', other: 'Enter # more dice.' });
    return error ? (
      <b className="text-danger">{formatError(error)}</b>
    ) : (
      t`Tap or type the dice on your table, like 4 2 4 6 1.`
    );
  };

  const best = ranking?.moves[0];
  const pointsNow =
    position && best?.move.kind === 'score'
      ? findLegalScore(rules, position.card, position.dice, best.move.category)?.points
      : undefined;
  const joker = position && describeJoker(rules, position);
  const highestScore = position?.dice.length
    ? findHighestScore(rules, getLegalScores(rules, position.card, position.dice))
    : undefined;

  const variantTitle = getVariantTitle(rules);
  return (
    // The height of an answer is reserved, so that its arrival does not move the card below.
    <section
      aria-label={t`Advice`}
      className={`surface flex flex-col gap-2.5 p-3 wide:p-5 ${position ? 'min-h-100.5 wide:min-h-36' : 'min-h-36'}`}
    >
      <div aria-live="polite" className="grid grid-cols-1 gap-2 wrap-anywhere">
        {position && best ? (
          <>
            <div className="flex flex-wrap items-baseline justify-between gap-x-3">
              <h2 className="text-xl font-extrabold">{describeInstruction(rules, best.move, position)}</h2>
              <p className="text-sm text-muted">{t`Best in ${variantTitle}`}</p>
            </div>
            <MoveDice position={position} move={best.move} />
            {joker && <p className="text-sm font-semibold text-accent">{joker}</p>}
            {input.goal && <p className="text-sm font-semibold">{describeProbability(goal, ranking)}</p>}
          </>
        ) : (
          <>
            <DiceDrawing dice={padDice(faces, rules.diceCount)} className="mx-auto mt-2 h-11 max-w-full wide:h-16" />
            <p className="text-center">{renderStatus()}</p>
          </>
        )}
      </div>
      {position && best && (
        <>
          {highestScore && <HighestScore {...highestScore} />}
          <MoveExplanation
            rules={rules}
            position={position}
            ranking={ranking}
            action={
              <button
                data-once
                className="button primary text-base"
                onClick={() => commitEdit(applyInputMove(input, position, best.move))}
              >
                {pointsNow === undefined ? t`Enter the next throw` : t`Record ${pointsNow} and go on`}
              </button>
            }
          >
            <MoveList
              rules={rules}
              position={position}
              ranking={ranking}
              goal={goal}
              scoreOffset={scoreOffset}
              onPick={(move) => commitEdit(applyInputMove(input, position, move))}
            />
          </MoveExplanation>
        </>
      )}
    </section>
  );
}
