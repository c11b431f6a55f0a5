import { plural, t } from '@lingui/core/macro';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Goal } from '../engine/coach/goal.ts';
import { isRankedByWin } from '../engine/coach/move-cost.ts';
import { selectScoreMoves, type Ranking } from '../engine/coach/ranking.ts';
import { createHoldMove } from '../engine/game/actions.ts';
import { computeTotals } from '../engine/rules/card.ts';
import type { CategoryId } from '../engine/rules/categories.ts';
import { pickDice } from '../engine/rules/dice.ts';
import type { Move, Position } from '../engine/rules/position.ts';
import { resolveRules, type RulesSpec } from '../engine/rules/rules.ts';
import { getCoachQuery } from '../stores/coach/queries.ts';
import { useSettings } from '../stores/settings.ts';
import { describeGoal } from './analysis/describe-goal.ts';
import { CategoryPrompt } from './category-prompt.tsx';
import { DiceRow } from './dice/dice-row.tsx';
import { PlayerCard } from './scorecard/player-card.tsx';
import { useKeyDown } from './ui/use-key-down.ts';

export interface PuzzlePosition {
  rules: RulesSpec;
  position: Position;
  goal?: Goal;
  /** Set for real dice, whose log records no holds. */
  isScoreOnly?: boolean;
}

/** The options of a query for the moves that `puzzle` allows. */
export const getPuzzleQuery = ({ rules, position, goal, isScoreOnly }: PuzzlePosition) =>
  queryOptions({ ...getCoachQuery('rank', rules, position, goal), select: isScoreOnly ? selectScoreMoves : undefined });

/** Runs the command that `findCommand` returns for a lower-case key, unless a control or a dialog takes that key. */
function usePuzzleKeys(findCommand: (key: string) => (() => void) | undefined) {
  useKeyDown((event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]')) return;
    if (key === 'Enter' ? (target as Element).closest('button, a, summary') : !useSettings.getState().shortcuts) return;
    const command = findCommand(key.toLowerCase());
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command();
  });
}

interface Props {
  puzzle: PuzzlePosition;
  /** Called for each chosen move, once the coach has ranked the position. */
  onMove: (ranking: Ranking, move: Move) => void;
  /** The move that ended the puzzle, after which Enter calls `onNext` and all other input is ignored. */
  answer?: Move;
  onNext?: () => void;
  /** Lays out the parts. `throwButton` is false if the puzzle allows no throw. */
  children: (parts: Record<'card' | 'dice' | 'goal' | 'throwButton', ReactNode>) => ReactNode;
}

/** Takes a move for one position, by touch or by keys. */
export function PuzzlePlayer({ puzzle, onMove, answer, onNext, children }: Props) {
  const { position, goal } = puzzle;
  const rules = resolveRules(puzzle.rules);
  const ranking = useQuery(getPuzzleQuery(puzzle)).data;
  const [held, setHeld] = useState<readonly number[]>([]);
  const [promptText, setPromptText] = useState<string>();
  const [chosenMove, setChosenMove] = useState<Move>();
  const reportMove = useEffectEvent(onMove);
  useEffect(() => {
    if (ranking && chosenMove) reportMove(ranking, chosenMove);
  }, [ranking, chosenMove]);

  // The card leaves a hidden bonus out of its total, although the goal counts it.
  const { total, running } = computeTotals(rules, position);
  const canThrow = position.throwsLeft > 0 && !puzzle.isScoreOnly;
  const thrownCount = rules.diceCount - held.length;
  const heldList = pickDice(position.dice, held).join(', ');
  const submitHold = () => setChosenMove(createHoldMove(position.dice, held));
  const submitCategory = (category: CategoryId) => {
    setPromptText(undefined);
    setChosenMove({ kind: 'score', category });
  };
  const toggleDie = (dieIndex: number) =>
    setHeld(held.includes(dieIndex) ? held.filter((other) => other !== dieIndex) : [...held, dieIndex]);
  /** Holds one more die of `face`, or releases them all if all are held. */
  const toggleFace = (face: number) => {
    const dieIndex = position.dice.findIndex((die, index) => die === face && !held.includes(index));
    setHeld(dieIndex < 0 ? held.filter((index) => position.dice[index] !== face) : [...held, dieIndex]);
  };
  usePuzzleKeys((key) => {
    if (answer) return key === 'enter' ? onNext : undefined;
    if (key === 'enter' && canThrow && thrownCount > 0) return submitHold;
    if (key === 'e' || key === 'enter') return () => setPromptText('');
    if (key === 'backspace') return () => setHeld(held.slice(0, -1));
    if (/^[1-6]$/.test(key)) return () => (canThrow ? toggleFace(Number(key)) : setPromptText(key));
    return undefined;
  });

  return (
    <>
      {children({
        card: (
          <PlayerCard
            label={t`Scorecard`}
            rules={rules}
            sheet={position}
            scoringOptions={{ position, onPick: answer ? undefined : submitCategory }}
          />
        ),
        dice: (
          <DiceRow
            count={rules.diceCount}
            dice={position.dice}
            held={answer?.kind === 'score' ? [] : held}
            onToggle={canThrow && !answer ? toggleDie : undefined}
          />
        ),
        goal: goal && ranking && isRankedByWin(ranking) && (
          <p className="text-center text-sm">
            {describeGoal(rules, goal)} {total > running && t`With the bonus, you have ${total}.`}
          </p>
        ),
        throwButton: canThrow && (
          <button data-once disabled={thrownCount === 0} className="button primary" onClick={submitHold}>
            {plural(thrownCount, { one: 'Throw # die', other: 'Throw # dice' })}
          </button>
        ),
      })}
      <output className="sr-only">{heldList && !answer && t`Held: ${heldList}.`}</output>
      {promptText !== undefined && (
        <CategoryPrompt
          rules={rules}
          position={position}
          initialText={promptText}
          onPick={submitCategory}
          onClose={() => setPromptText(undefined)}
        />
      )}
    </>
  );
}
