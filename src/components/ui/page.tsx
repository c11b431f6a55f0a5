import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useIsWide } from './use-is-wide.ts';
import { TopBar, type PageId } from './top-bar.tsx';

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
