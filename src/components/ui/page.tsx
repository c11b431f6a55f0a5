import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, Component, type ReactNode } from 'react';
import { isModuleLoadError, toError } from '../../services/errors.ts';
import { TopBar, type PageId } from './top-bar.tsx';
import { useIsWide } from './use-is-wide.ts';

/** Sets the document title, scrolls to the top and focuses the returned ref when `title` changes. */
export function usePageFocus<Target extends HTMLElement>(title: string) {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    document.title = `${title} · Keepers`;
    ref.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return ref;
}

interface Props {
  title: string;
  /** The navigation link to mark as current. */
  pageId?: PageId;
  children?: ReactNode;
  isNarrow?: boolean;
}

export function Page({ title, pageId, children, isNarrow }: Props) {
  const isWide = useIsWide();
  const ref = usePageFocus<HTMLElement>(title);
  const heading = <h1 className="truncate text-lg font-bold wide:text-2xl">{title}</h1>;
  return (
    <>
      <TopBar currentPageId={pageId}>{!isWide && heading}</TopBar>
      <main
        ref={ref}
        tabIndex={-1}
        className={`mx-auto flex flex-col gap-3 px-2 pb-[calc(1.5rem+env(safe-area-inset-bottom))] wide:gap-4 wide:px-8 wide:pt-2 ${isNarrow ? 'max-w-2xl' : 'max-w-6xl'}`}
      >
        {isWide && heading}
        {children}
      </main>
    </>
  );
}

export const ErrorPage = ({ title, children }: { title: string; children: ReactNode }) => (
  <Page title={title} isNarrow>
    <div className="surface p-4">
      <p role="alert" className="wrap-anywhere">
        {children}
      </p>
      <a href="#/play" className="button primary mt-4">
        {t`Go to the game`}
      </a>
    </div>
  </Page>
);

export const Panel = ({ title, children }: { title?: ReactNode; children: ReactNode }) => (
  <section className="surface flex min-w-0 flex-col gap-3 p-4 narrow:p-2">
    {title && <h2 className="heading">{title}</h2>}
    {children}
  </section>
);

/** The usual cause is a failed chunk download. Games are saved after every action, so a reload is safe. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error: toError(error) });

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <ErrorPage title={t`This page could not be shown`}>
        {isModuleLoadError(this.state.error)
          ? t`Part of Keepers could not be downloaded. Check the connection.`
          : t`Something went wrong.`}{' '}
        <button className="link" onClick={() => location.reload()}>
          {t`Reload`}
        </button>
      </ErrorPage>
    );
  }
}
