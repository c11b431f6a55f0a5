import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useStore } from 'zustand';
import { getThemeLabel } from '../../../components/analysis/theme-labels.ts';
import { getFormatLocale } from '../../../components/formatters.ts';
import { describeTurn } from '../../../components/describe-move.tsx';
import { PuzzlePlayer, getPuzzleQuery } from '../../../components/puzzle.tsx';
import { getFullVariantTitle } from '../../../components/rules/rule-names.ts';
import { CoachStatus } from '../../../components/ui/coach-status.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { useIsTablet, useIsWide } from '../../../components/ui/use-is-wide.ts';
import { countFilledCategories } from '../../../engine/rules/card.ts';
import { resolveRules } from '../../../engine/rules/rules.ts';
import type { Puzzle } from './practice-events.ts';
import type { PracticeSession } from './practice-session.ts';
import { AnswerCard } from './answer-card.tsx';
import { focusOnMount } from './focus-on-mount.ts';

function describeSource({ rules, theme, playedAt }: Puzzle) {
  const date = playedAt && new Date(playedAt).toLocaleDateString(getFormatLocale(), { day: 'numeric', month: 'long' });
  const variantTitle = getFullVariantTitle(rules);
  const source = date ? t`your ${variantTitle} game on ${date}` : t`a fresh ${variantTitle} position`;
  return theme ? `${getThemeLabel(theme)} · ${source}` : source;
}

export function PuzzleView({ session, puzzle }: { session: PracticeSession; puzzle: Puzzle }) {
  const { position } = puzzle;
  const { answer, isMoveIllegal } = useStore(session.store);
  const isWide = useIsWide();
  const isCardVisible = useIsTablet() || isWide || !answer;
  const [isCardOpen, setCardOpen] = useState(false);
  const query = useQuery(getPuzzleQuery(puzzle));
  const round = countFilledCategories(resolveRules(puzzle.rules), position.card) + 1;

  return (
    <PuzzlePlayer
      puzzle={puzzle}
      answer={answer?.move}
      onMove={(ranking, move) => void session.submitMove(ranking, move)}
      onNext={session.showNextPuzzle}
    >
      {({ card, dice, goal, throwButton }) => (
        <div className="flex grow flex-col gap-2 [&>button]:min-h-12 [&>button]:text-lg wide:grid wide:grid-cols-2 wide:grid-rows-[auto_auto_1fr] wide:[&>button]:self-start wide:gap-4">
          <section className="surface flex flex-col gap-1 px-3 py-2 wide:gap-2 wide:px-5 wide:py-3">
            <p className="text-sm text-muted first-letter:uppercase wide:text-sm">{describeSource(puzzle)}</p>
            <h2 ref={focusOnMount} tabIndex={-1} className="font-bold wide:text-lg">
              {describeTurn(round, position.throwsLeft)}
            </h2>
            {dice}
            <div className={`flex items-center justify-between gap-2 text-sm ${puzzle.goal ? 'min-h-10' : 'min-h-6'}`}>
              <div aria-live="polite" className="[&>p]:text-left">
                {!query.data && <CoachStatus query={query} />}
                {isMoveIllegal && <b className="text-danger">{t`That is not a legal move here.`}</b>}
                {goal}
                {query.data &&
                  !goal &&
                  !isMoveIllegal &&
                  !answer &&
                  (throwButton ? t`Hold and throw, or tap a category.` : t`Tap the best category.`)}
              </div>
              {!isCardVisible && (
                <button
                  className="link -my-2.5 min-h-11 shrink-0 text-success"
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
              className="button primary sticky bottom-2.5 narrow:static wide:static"
              onClick={answer ? session.showNextPuzzle : session.skipPuzzle}
            >
              {answer ? t`Next` : t({ message: 'Skip', context: 'puzzle' })}
            </button>
          ) : (
            throwButton
          )}
          {isCardOpen && (
            <Dialog title={t`Scorecard`} onClose={() => setCardOpen(false)}>
              <div className="-mx-2 grid min-h-80">{card}</div>
            </Dialog>
          )}
        </div>
      )}
    </PuzzlePlayer>
  );
}
