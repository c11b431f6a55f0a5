import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, Component, type ReactNode } from 'react';
import { isModuleLoadError, toError } from '../../services/errors.ts';
import { useIsTurnWaiting } from '../../stores/table/turn-waiting.ts';
import { Icon } from './icon.tsx';
import { TopBar, BackLink, SettingsLink, Tabs, type TabId } from './top-bar.tsx';
import { useIsWide } from './use-is-wide.ts';

/** Sets the document title, scrolls to the top and focuses the returned ref when `title` changes. */
export function usePageFocus<Target extends HTMLElement>(title: string) {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    ref.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  const isTurnWaiting = useIsTurnWaiting();
  useLayoutEffect(() => {
    document.title = [...new Set([isTurnWaiting && `● ${t`Your turn`}`, title, 'Keepers'])].filter(Boolean).join(' · ');
  }, [title, isTurnWaiting]);
  return ref;
}

interface Props {
  title: string;
  /** Set for one of the three destinations. Any other page has Back. */
  tabId?: TabId;
  /** Placed at the end of the top bar. */
  actions?: ReactNode;
  children?: ReactNode;
  isNarrow?: boolean;
}

export function Page({ title, tabId, actions, children, isNarrow }: Props) {
  const isWide = useIsWide();
  const ref = usePageFocus<HTMLElement>(title);
  return (
    <div className="flex min-h-dvh flex-col">
      <TopBar>
        {!tabId && <BackLink />}
        <h1
          className={`min-w-0 grow basis-0 overflow-hidden text-xl/6 font-bold text-ellipsis narrow:basis-24 wide:text-2xl ${tabId ? 'pl-3' : ''}`}
        >
          {title}
        </h1>
        {isWide && <Tabs currentTabId={tabId} />}
        <div
          className={`flex min-w-0 items-center justify-end gap-1 wide:grow wide:basis-0 ${tabId ? '' : 'pr-2 wide:pr-3 wide:pl-11'}`}
        >
          {actions}
          {tabId && <SettingsLink />}
        </div>
      </TopBar>
      <main
        ref={ref}
        tabIndex={-1}
        className={`mx-auto flex w-full grow flex-col gap-2.5 px-2 pt-0.5 pb-[calc(0.75rem+env(safe-area-inset-bottom))] tablet:gap-4 tablet:px-6 wide:gap-4 wide:px-8 wide:pt-4 wide:pb-8 ${isNarrow ? 'max-w-2xl' : 'max-w-6xl'}`}
      >
        {children}
      </main>
      {tabId && !isWide && <Tabs currentTabId={tabId} />}
    </div>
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

export const PartialListingAlert = () => (
  <p role="alert">{t`The browser’s storage is full or blocked, so games may be missing here.`}</p>
);

/** A row that leads to another page. */
export const LinkCard = ({ href, title, children }: { href: string; title: string; children: ReactNode }) => (
  <a
    href={href}
    className="surface flex min-h-14 items-center justify-between gap-2 py-2 pr-2 pl-4 hover:border-success"
  >
    <span className="min-w-0 leading-5">
      <b className="block">{title}</b> <span className="text-sm text-muted">{children}</span>
    </span>
    <Icon name="forward" />
  </a>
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
