import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { getThemeLabel } from '../../components/analysis/theme-labels.ts';
import { DiceRow } from '../../components/dice/dice-row.tsx';
import { getFormatLocale } from '../../components/formatters.ts';
import { describeTurn } from '../../components/describe-move.tsx';
import { PuzzleGoal } from '../../components/puzzle.tsx';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { PlayerCard } from '../../components/scorecard/player-card.tsx';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { Dialog } from '../../components/ui/dialog.tsx';
import { useAsyncQuery } from '../../components/ui/use-async-query.ts';
import { useIsTablet, useIsWide } from '../../components/ui/use-is-wide.ts';
import { pickDice } from '../../engine/rules/dice.ts';
import { isRankedByWin } from '../../engine/coach/move-cost.ts';
import { createHoldMove } from '../../engine/game/actions.ts';
import { countFilledCategories } from '../../engine/rules/card.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import type { Move } from '../../engine/rules/position.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import type { Puzzle } from './practice-events.ts';
import { requestPuzzleRanking, type PracticeSession } from './practice-session.ts';
import { AnswerCard } from './answer-card.tsx';
import { CategoryDialog } from './category-sheet.tsx';
import { focusOnMount } from './focus-on-mount.ts';
import { usePuzzleKeys } from './use-puzzle-keys.ts';

function describeSource({ rules, theme, playedAt }: Puzzle) {
  const date = playedAt && new Date(playedAt).toLocaleDateString(getFormatLocale(), { day: 'numeric', month: 'long' });
  const variantTitle = getFullVariantTitle(rules);
  const source = date ? t`your ${variantTitle} game on ${date}` : t`a fresh ${variantTitle} position`;
  return theme ? `${getThemeLabel(theme)} · ${source}` : source;
}

export function PuzzleView({ session, puzzle }: { session: PracticeSession; puzzle: Puzzle }) {
  const { position, goal } = puzzle;
  const rules = resolveRules(puzzle.rules);
  const { held, answer, isMoveIllegal } = useStore(session.store);
  const isWide = useIsWide();
  const isCardVisible = useIsTablet() || isWide || !answer;
  const [promptText, setPromptText] = useState<string>();
  const [isCardOpen, setCardOpen] = useState(false);
  // A move made before the ranking has arrived waits for it.
  const [chosenMove, setChosenMove] = useState<Move>();
  const query = useAsyncQuery(puzzle.id, () => requestPuzzleRanking(puzzle));
  const ranking = query.value;
  useEffect(() => {
    if (ranking && chosenMove) void session.submitMove(ranking, chosenMove);
  }, [session, ranking, chosenMove]);

  const canThrow = position.throwsLeft > 0 && !puzzle.isScoreOnly;
  const thrownCount = rules.diceCount - held.length;
  const heldList = pickDice(position.dice, held).join(', ');
  const submitHold = () => setChosenMove(createHoldMove(position.dice, held));
  const submitCategory = (category: CategoryId) => {
    setPromptText(undefined);
    setChosenMove({ kind: 'score', category });
  };
  usePuzzleKeys((key) => {
    if (answer) return key === 'enter' ? session.showNextPuzzle : undefined;
    if (key === 'enter' && canThrow && thrownCount > 0) return submitHold;
    if (key === 'e' || key === 'enter') return () => setPromptText('');
    if (key === 'backspace') return () => session.setHeld(held.slice(0, -1));
    if (/^[1-6]$/.test(key)) return () => (canThrow ? session.toggleFace(Number(key)) : setPromptText(key));
    return undefined;
  });

  const isForWin = ranking && isRankedByWin(ranking);
  const instruction = canThrow ? t`Hold and throw, or tap a category.` : t`Tap the best category.`;
  const card = (
    <PlayerCard
      label={t`Scorecard`}
      rules={rules}
      sheet={position}
      scoringOptions={{ position, onPick: answer ? undefined : submitCategory }}
    />
  );
  return (
    <div className="flex grow flex-col gap-2 wide:grid wide:grid-cols-2 wide:grid-rows-[auto_auto_1fr] wide:[&>button]:self-start wide:gap-4">
      <section className="surface flex flex-col gap-1 px-3 py-2 wide:gap-2 wide:px-5 wide:py-3">
        <p className="text-xs text-muted first-letter:uppercase wide:text-sm">{describeSource(puzzle)}</p>
        <h2 ref={focusOnMount} tabIndex={-1} className="font-bold wide:text-lg">
          {describeTurn(countFilledCategories(rules, position.card) + 1, position.throwsLeft)}
        </h2>
        <DiceRow
          count={rules.diceCount}
          dice={position.dice}
          held={answer?.move.kind === 'score' ? [] : held}
          onToggle={canThrow && !answer ? session.toggleDie : undefined}
        />
        <div className={`flex items-center justify-between gap-2 text-sm ${goal ? 'min-h-10' : 'min-h-6'}`}>
          <div aria-live="polite" className="[&>p]:text-left">
            {heldList && !answer && <p className="sr-only">{t`Held: ${heldList}.`}</p>}
            {!ranking && <CoachStatus {...query} />}
            {isMoveIllegal && <b className="text-danger">{t`That is not a legal move here.`}</b>}
            {isForWin && <PuzzleGoal rules={rules} goal={goal!} />}
            {ranking && !isForWin && !isMoveIllegal && !answer && instruction}
          </div>
          {!isCardVisible && (
            <button
              className="link min-h-6 shrink-0 text-success"
              onClick={() => setCardOpen(true)}
            >{t`See the card`}</button>
          )}
        </div>
      </section>
      {isCardVisible && <div className="grid grow wide:col-start-2 wide:row-span-3 wide:row-start-1">{card}</div>}
      {answer ? (
        <AnswerCard puzzle={puzzle} answer={answer} />
      ) : (
        isWide && (
          <p className="text-center text-sm text-muted">{t`Keys: 1 to 6 hold a die, Enter throws, E picks a category.`}</p>
        )
      )}
      {answer || query.error ? (
        <button
          key="next"
          data-once
          className="button primary min-h-12 text-lg"
          onClick={answer ? session.showNextPuzzle : session.skipPuzzle}
        >
          {answer ? t`Next` : t`Skip`}
        </button>
      ) : (
        canThrow && (
          <button
            data-once
            disabled={thrownCount === 0}
            className="button primary min-h-12 text-lg"
            onClick={submitHold}
          >
            {plural(thrownCount, { one: 'Throw # die', other: 'Throw # dice' })}
          </button>
        )
      )}
      {promptText !== undefined && (
        <CategoryDialog
          rules={rules}
          card={position.card}
          initialText={promptText}
          onPick={submitCategory}
          onClose={() => setPromptText(undefined)}
        />
      )}
      {isCardOpen && (
        <Dialog title={t`Scorecard`} onClose={() => setCardOpen(false)}>
          <div className="-mx-2 grid min-h-80">{card}</div>
        </Dialog>
      )}
    </div>
  );
}
