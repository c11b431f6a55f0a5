import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { formatError } from '../../components/errors/format-error.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { ErrorPage, usePageFocus } from '../../components/ui/page.tsx';
import type { PageProps } from '../../components/ui/route.ts';
import { TopBar } from '../../components/ui/top-bar.tsx';
import { useIsWide } from '../../components/ui/use-is-wide.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { listDrillThemes } from '../../engine/training/drills.ts';
import { captureResult, getErrorDetail } from '../../services/errors.ts';
import { parseFields, parseRules } from '../../services/links/link-fields.ts';
import { useAnalysisProgress } from '../../stores/coach/analysis-queue.ts';
import { useSettings } from '../../stores/settings.ts';
import { focusOnMount } from './focus-on-mount.ts';
import type { Puzzle } from './practice-events.ts';
import { createPracticeSession, type Drill } from './practice-session.ts';
import { PuzzleView } from './puzzle-view.tsx';
import { ThemePicker, ThemeDialogButton } from './theme-picker.tsx';

function parseLink(query: string) {
  const { theme: themeText, rules: id, ...options } = parseFields(query);
  const defaultRules = resolveRules(useSettings.getState().setup.rules);
  const hasRules = id !== undefined || Object.keys(options).length > 0;
  return { themeText, rules: hasRules ? parseRules(id ?? defaultRules.id, options) : defaultRules };
}

export default function PracticePage({ query }: PageProps) {
  const { value: link, error } = captureResult(() => parseLink(query));
  const theme = link && listDrillThemes(link.rules).find((candidate) => candidate === link.themeText);
  if (link && (theme || link.themeText === undefined))
    return <SessionView rules={link.rules} drill={theme && { rules: link.rules, theme }} />;
  const themeText = link?.themeText ?? '';
  const reason = error ? formatError(error) : t`These rules have no theme “${themeText}”.`;
  return <ErrorPage title={t`Nothing to practise`}>{t`The link cannot be used. ${reason}`}</ErrorPage>;
}

function LoadStatus({ error, retry }: { error?: Error; retry: () => void }) {
  const { completedCount, totalCount } = useAnalysisProgress();
  if (getErrorDetail(error)?.code === 'GAME_READ_FAILED')
    return (
      <span role="alert">
        {t`Today’s set cannot be made: the browser’s storage could not be read.`}{' '}
        <button className="link font-semibold" onClick={retry}>{t`Retry`}</button>
      </span>
    );
  if (completedCount === totalCount) return <CoachStatus error={error} retry={retry} />;
  return (
    <label className="inline-flex cursor-default items-center gap-2 text-muted">
      {t`Looking through your latest games`}
      <progress className="h-2 w-20 accent-success" value={completedCount} max={totalCount} />
    </label>
  );
}

function SessionView({ rules, drill }: { rules: Rules; drill?: Drill }) {
  const [session] = useState(() => createPracticeSession(drill));
  const { set, loadError, results, puzzleIndex, hasWriteFailed } = useStore(session.store);
  const isWide = useIsWide();
  const mainRef = usePageFocus<HTMLElement>(t`Practice`);
  useEffect(() => {
    void session.loadSet();
    return session.cancelLoad;
  }, [session]);

  const puzzle = set?.puzzles[puzzleIndex];
  const puzzleNumber = puzzleIndex + 1;
  const puzzleCount = set?.puzzles.length ?? 0;
  const heading = (
    <div className="flex min-w-0 grow items-center gap-3 narrow:flex-wrap">
      <h1 className="mr-auto text-lg font-bold wide:text-2xl">{t`Practice`}</h1>
      {puzzle && (
        <b key={puzzleNumber} className="text-sm whitespace-nowrap">
          {drill ? t`${puzzleNumber} of ${puzzleCount}` : t`${puzzleNumber} of ${puzzleCount} today`}
        </b>
      )}
      <ThemeDialogButton rules={rules} />
    </div>
  );
  return (
    <div className="flex min-h-dvh flex-col">
      <TopBar currentPageId="practice">{!isWide && heading}</TopBar>
      <main
        ref={mainRef}
        tabIndex={-1}
        className="mx-auto flex w-full max-w-2xl grow flex-col gap-2 px-2 pb-[calc(0.625rem+env(safe-area-inset-bottom))] wide:max-h-200 wide:max-w-5xl wide:gap-4 wide:px-8 wide:pb-8"
      >
        {isWide && <div className="flex">{heading}</div>}
        {set ? (
          <SetProgress puzzles={set.puzzles} results={results} puzzleIndex={puzzleIndex} />
        ) : (
          <p className="p-8 text-center">
            <LoadStatus error={loadError} retry={() => void session.loadSet()} />
          </p>
        )}
        {puzzle && <PuzzleView key={puzzle.id} session={session} puzzle={puzzle} />}
        {set && !puzzle && (
          <>
            <SetSummary isDrill={!!drill} results={Object.values(results)} onMore={() => void session.loadNewSet()} />
            <section className="surface flex flex-col gap-3 p-4">
              <h2 className="heading">{t`Drill a theme`}</h2>
              <ThemePicker initialRules={rules} />
            </section>
          </>
        )}
        {hasWriteFailed && (
          <p role="alert" className="text-center text-sm text-danger">
            {t`Your practice could not be saved: the browser’s storage is full or blocked.`}
          </p>
        )}
      </main>
    </div>
  );
}

interface Props {
  puzzles: readonly Puzzle[];
  results: Record<string, boolean>;
  puzzleIndex: number;
}

/** One segment for each puzzle. */
export function SetProgress({ puzzles, results, puzzleIndex }: Props) {
  const correctCount = Object.values(results).filter(Boolean).length;
  const wrongCount = Object.keys(results).length - correctCount;
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- The image is drawn with CSS.
    <div role="img" aria-label={t`${correctCount} right, ${wrongCount} wrong`} className="flex gap-1 px-1">
      {puzzles.map(({ id }, index) => {
        const isCorrect = results[id];
        const pendingClass = index === puzzleIndex ? 'bg-foreground/60' : 'bg-line';
        return (
          <span
            key={id}
            data-mark={isCorrect === undefined ? '' : isCorrect ? '✓' : '✕'}
            className={`h-3 flex-1 rounded-full text-center text-[0.625rem]/3 font-bold text-pip before:content-[attr(data-mark)] forced-colors:border ${isCorrect === undefined ? pendingClass : isCorrect ? 'bg-success' : 'bg-danger'}`}
          />
        );
      })}
    </div>
  );
}

export function SetSummary({ isDrill, results, onMore }: { isDrill: boolean; results: boolean[]; onMore: () => void }) {
  const correctCount = results.filter(Boolean).length;
  const puzzleCount = results.length;
  return (
    <section className="surface flex flex-col items-center gap-2 p-4 text-center">
      <h2 ref={focusOnMount} tabIndex={-1} className="heading">
        {isDrill ? t`Drill finished` : t`Done for today`}
      </h2>
      <p className="text-3xl font-bold text-success">{t`${correctCount} of ${puzzleCount} right`}</p>
      {correctCount < puzzleCount && (
        <p className="text-sm text-muted">{t`The positions that you missed come back in a daily set.`}</p>
      )}
      <div className="mt-1 flex flex-wrap justify-center gap-2">
        <a href="#/play" className="button primary">{t`Go to the game`}</a>
        <button data-once className="button" onClick={onMore}>{t`Practise more`}</button>
      </div>
    </section>
  );
}
