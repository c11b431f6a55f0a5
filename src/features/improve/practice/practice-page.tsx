import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, useId, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { getThemeLabel } from '../../../components/analysis/theme-labels.ts';
import { CoachStatus } from '../../../components/ui/coach-status.tsx';
import { useEntryState } from '../../../components/ui/history-entry.ts';
import { ErrorPage, usePageFocus } from '../../../components/ui/page.tsx';
import type { PageProps } from '../../../components/ui/route.ts';
import { TopBar, BackLink } from '../../../components/ui/top-bar.tsx';
import { useToday } from '../../../components/ui/use-today.ts';
import type { Theme } from '../../../engine/explain/themes.ts';
import { findPassIndex } from '../../../engine/training/progress.ts';
import { getErrorDetail } from '../../../services/errors.ts';
import { createId } from '../../../services/storage/keys.ts';
import { parseThemeLink } from '../theme-link.ts';
import { focusOnMount } from './focus-on-mount.ts';
import { loadSession, type Drill, type PracticeSession } from './practice-session.ts';
import { PuzzleView } from './puzzle-view.tsx';

export default function PracticePage({ query }: PageProps) {
  const today = useToday();
  const [seed, setSeed] = useEntryState('seed', createId);
  // Stores the initial value too.
  const storeSeed = useEffectEvent(() => setSeed(seed));
  useEffect(() => storeSeed(), []);
  const { rules, theme, error } = parseThemeLink(query);
  if (!rules) return <ErrorPage title={t`Nothing to practise`}>{error}</ErrorPage>;
  // A new date remounts the daily set, but does not interrupt a drill.
  return (
    <SessionLoader
      key={theme ? seed : today}
      drill={theme && { rules, theme, seed }}
      onNewDrill={() => setSeed(createId())}
    />
  );
}

function SessionLoader({ drill, onNewDrill }: { drill?: Drill; onNewDrill: () => void }) {
  // Unique to this visit, because a session holds its own answers.
  const visitId = useId();
  const [extraSetCount, setExtraSetCount] = useState(0);
  const [{ completedCount, totalCount }, setProgress] = useState({ completedCount: 0, totalCount: 0 });
  // A drill's search goes on after the query has resolved.
  const lifetimeRef = useRef<AbortSignal>(null);
  useLayoutEffect(() => {
    const controller = new AbortController();
    lifetimeRef.current = controller.signal;
    return () => controller.abort();
  }, []);
  const query = useQuery({
    queryKey: ['practice', visitId, extraSetCount],
    queryFn: ({ signal }) =>
      loadSession({
        drill,
        isNewSet: extraSetCount > 0,
        signal: AbortSignal.any([signal, lifetimeRef.current!]),
        onProgress: setProgress,
      }),
  });

  const title = drill ? getThemeLabel(drill.theme) : t`Practice`;
  const mainRef = usePageFocus<HTMLElement>(title);
  const session = query.data;

  const heading = (
    <div className="flex min-w-0 grow items-center gap-3 pr-3 narrow:flex-wrap narrow:pl-2">
      <h1 className="mr-auto truncate text-xl font-bold wide:text-2xl">{title}</h1>
      {session && <PuzzleCounter session={session} theme={drill?.theme} />}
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
            theme={drill?.theme}
            onRetry={() => void query.refetch()}
            onMore={drill ? onNewDrill : () => setExtraSetCount(extraSetCount + 1)}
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
  /** Undefined for the daily set. */
  theme?: Theme;
}

function PuzzleCounter({ session, theme }: SessionProps) {
  const { set, puzzleIndex, pendingCount } = useStore(session.store);
  const [puzzleNumber, puzzleCount] = [puzzleIndex + 1, set.puzzles.length + pendingCount];
  return (
    puzzleNumber > 0 && (
      <b key={puzzleNumber} className="text-sm whitespace-nowrap">
        {theme ? t`${puzzleNumber} of ${puzzleCount}` : t`${puzzleNumber} of ${puzzleCount} today`}
      </b>
    )
  );
}

function SessionView({ session, theme, onRetry, onMore }: SessionProps & { onRetry: () => void; onMore: () => void }) {
  const { set, results, puzzleIndex, pendingCount, searchError, hasWriteFailed } = useStore(session.store);
  const puzzle = set.puzzles[puzzleIndex];
  return (
    <>
      <SetProgress
        ids={[
          ...set.puzzles.map(({ id }) => id),
          ...Array.from({ length: pendingCount }, (_, index) => `pending ${index}`),
        ]}
        results={results}
        puzzleIndex={puzzleIndex}
      />
      {puzzle ? (
        <PuzzleView key={puzzle.id} session={session} puzzle={puzzle} />
      ) : pendingCount > 0 ? (
        <p className="p-8 text-center">
          <CoachStatus query={{ error: searchError, refetch: onRetry }} />
        </p>
      ) : (
        <SetSummary theme={theme} results={Object.values(results)} onMore={onMore} />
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
  ids: readonly string[];
  results: Record<string, boolean>;
  puzzleIndex: number;
}

/** One segment for each puzzle. */
function SetProgress({ ids, results, puzzleIndex }: SetProgressProps) {
  const correctCount = Object.values(results).filter(Boolean).length;
  const wrongCount = Object.keys(results).length - correctCount;
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- The image is drawn with CSS.
    <div role="img" aria-label={t`${correctCount} right, ${wrongCount} wrong`} className="flex gap-1 px-1">
      {ids.map((id, index) => {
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

function SetSummary({ theme, results, onMore }: { theme?: Theme; results: boolean[]; onMore: () => void }) {
  const correctCount = results.filter(Boolean).length;
  const puzzleCount = results.length;
  const isPassed = theme && findPassIndex(results) >= 0;
  const needsRetry = !!theme && !isPassed;
  const getButtonClasses = (isPrimary: boolean) => `button grow ${isPrimary ? 'primary w-full' : ''}`;
  return (
    <>
      <section className="surface flex flex-col items-center gap-2 px-4 py-8 text-center">
        <h2 ref={focusOnMount} tabIndex={-1} className="heading">
          {theme ? t`Drill finished` : t`Done for today`}
        </h2>
        <p className="text-3xl font-bold text-success">{t`${correctCount} of ${puzzleCount} right`}</p>
        {isPassed && <p className="font-semibold">{t`Drill passed: now use it in games`}</p>}
        {correctCount < puzzleCount && (
          <p className="text-sm text-muted">{t`The positions that you missed come back in a daily set.`}</p>
        )}
      </section>
      <div className="action-bar flex-wrap wide:mx-auto wide:w-96">
        <a href="#/" className={getButtonClasses(!needsRetry)}>{t`Play`}</a>
        <a href="#/progress" className="button grow">{t`Lessons`}</a>
        <button data-once className={getButtonClasses(needsRetry)} onClick={onMore}>{t`Practise more`}</button>
      </div>
    </>
  );
}
