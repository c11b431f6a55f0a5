import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, useId } from 'react';
import { useStore } from 'zustand';
import { formatError } from '../../components/errors/format-error.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { ErrorPage, usePageFocus } from '../../components/ui/page.tsx';
import type { PageProps } from '../../components/ui/route.ts';
import { TopBar, BackLink } from '../../components/ui/top-bar.tsx';
import { useToday } from '../../components/ui/use-today.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { listDrillThemes } from '../../engine/training/drills.ts';
import { captureResult, getErrorDetail } from '../../services/errors.ts';
import { parseFields, parseRules } from '../../services/links/link-fields.ts';
import { useSettings } from '../../stores/settings.ts';
import { focusOnMount } from './focus-on-mount.ts';
import type { Puzzle } from './practice-events.ts';
import { loadSession, type Drill, type PracticeSession } from './practice-session.ts';
import { PuzzleView } from './puzzle-view.tsx';
import { ThemePicker, ThemeDialogButton } from './theme-picker.tsx';

function parseLink(query: string) {
  const { theme: themeText, rules: id, ...options } = parseFields(query);
  const defaultRules = resolveRules(useSettings.getState().setup.rules);
  const hasRules = id !== undefined || Object.keys(options).length > 0;
  return { themeText, rules: hasRules ? parseRules(id ?? defaultRules.id, options) : defaultRules };
}

export default function PracticePage({ query }: PageProps) {
  const today = useToday();
  const { value: link, error } = captureResult(() => parseLink(query));
  const theme = link && listDrillThemes(link.rules).find((candidate) => candidate === link.themeText);
  // A new date remounts the daily set, but does not interrupt a drill.
  if (link && (theme || link.themeText === undefined))
    return <SessionLoader key={theme ?? today} rules={link.rules} drill={theme && { rules: link.rules, theme }} />;
  const themeText = link?.themeText ?? '';
  const reason = error ? formatError(error) : t`These rules have no theme “${themeText}”.`;
  return <ErrorPage title={t`Nothing to practise`}>{t`The link cannot be used. ${reason}`}</ErrorPage>;
}

function SessionLoader({ rules, drill }: { rules: Rules; drill?: Drill }) {
  // Unique to this visit, because a session holds its own answers.
  const visitId = useId();
  const [extraSetCount, setExtraSetCount] = useState(0);
  const [{ completedCount, totalCount }, setProgress] = useState({ completedCount: 0, totalCount: 0 });
  const query = useQuery({
    queryKey: ['practice', visitId, extraSetCount],
    queryFn: ({ signal }) => loadSession({ drill, isNewSet: extraSetCount > 0, signal, onProgress: setProgress }),
  });

  const mainRef = usePageFocus<HTMLElement>(t`Practice`);
  const session = query.data;

  const heading = (
    <div className="flex min-w-0 grow items-center gap-3 narrow:flex-wrap">
      <h1 className="mr-auto text-lg font-bold wide:text-2xl">{t`Practice`}</h1>
      {session && <PuzzleCounter session={session} isDrill={!!drill} />}
      <ThemeDialogButton rules={rules} />
    </div>
  );
  const renderStatus = () => {
    if (getErrorDetail(query.error)?.code === 'GAME_READ_FAILED')
      return (
        <span role="alert">
          {t`Today’s set cannot be made: the browser’s storage could not be read.`}{' '}
          <button className="link font-semibold" onClick={() => void query.refetch()}>{t`Retry`}</button>
        </span>
      );
    if (completedCount === totalCount) return <CoachStatus query={query} />;
    return (
      <label className="inline-flex cursor-default items-center gap-2 text-muted">
        {t`Looking through your latest games`}
        <progress className="h-2 w-20 accent-success" value={completedCount} max={totalCount} />
      </label>
    );
  };
  return (
    <div className="flex min-h-dvh flex-col">
      <TopBar>
        <BackLink />
        {heading}
      </TopBar>
      <main
        ref={mainRef}
        tabIndex={-1}
        className="mx-auto flex w-full max-w-2xl grow flex-col gap-2 px-2 pb-[calc(0.625rem+env(safe-area-inset-bottom))] wide:max-h-200 wide:max-w-5xl wide:gap-4 wide:px-8 wide:pb-8"
      >
        {session ? (
          <SessionView
            session={session}
            isDrill={!!drill}
            rules={rules}
            onMore={() => setExtraSetCount(extraSetCount + 1)}
          />
        ) : (
          <p className="p-8 text-center">{renderStatus()}</p>
        )}
      </main>
    </div>
  );
}

interface SessionProps {
  session: PracticeSession;
  isDrill: boolean;
}

function PuzzleCounter({ session, isDrill }: SessionProps) {
  const { set, puzzleIndex } = useStore(session.store);
  const [puzzleNumber, puzzleCount] = [puzzleIndex + 1, set.puzzles.length];
  return (
    puzzleNumber > 0 && (
      <b key={puzzleNumber} className="text-sm whitespace-nowrap">
        {isDrill ? t`${puzzleNumber} of ${puzzleCount}` : t`${puzzleNumber} of ${puzzleCount} today`}
      </b>
    )
  );
}

function SessionView({ session, isDrill, rules, onMore }: SessionProps & { rules: Rules; onMore: () => void }) {
  const { set, results, puzzleIndex, hasWriteFailed } = useStore(session.store);
  const puzzle = set.puzzles[puzzleIndex];
  return (
    <>
      <SetProgress puzzles={set.puzzles} results={results} puzzleIndex={puzzleIndex} />
      {puzzle ? (
        <PuzzleView key={puzzle.id} session={session} puzzle={puzzle} />
      ) : (
        <>
          <SetSummary isDrill={isDrill} results={Object.values(results)} onMore={onMore} />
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
    </>
  );
}

interface SetProgressProps {
  puzzles: readonly Puzzle[];
  results: Record<string, boolean>;
  puzzleIndex: number;
}

/** One segment for each puzzle. */
function SetProgress({ puzzles, results, puzzleIndex }: SetProgressProps) {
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

function SetSummary({ isDrill, results, onMore }: { isDrill: boolean; results: boolean[]; onMore: () => void }) {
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
