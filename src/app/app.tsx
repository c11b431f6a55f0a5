import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { createElement, lazy, type ComponentType } from 'react';
import { ErrorBoundary, ErrorPage } from '../components/ui/page.tsx';
import { Toast } from '../components/ui/toast.tsx';
import { PlayPage } from '../features/play/play-page.tsx';
import { useRoute, parseRoute, type PageProps } from '../components/ui/route.ts';

const importAdviserPage = () => import('../features/adviser/adviser-page.tsx');
const importHomePage = () => import('../features/home/home-page.tsx');

const PAGE_IMPORTS = new Map<string, () => Promise<{ default: ComponentType<PageProps> }>>([
  ['home', importHomePage],
  ['daily', importHomePage],
  ['new', () => import('../features/setup/new-game-page.tsx')],
  ['advise', importAdviserPage],
  ['ask', importAdviserPage],
  ['table', () => import('../features/play/table/table-page.tsx')],
  ['practice', () => import('../features/improve/practice/practice-page.tsx')],
  ['progress', () => import('../features/improve/improve-page.tsx')],
  ['lesson', () => import('../features/improve/lesson-page.tsx')],
  ['history', () => import('../features/history/history-page.tsx')],
  ['review', () => import('../features/review/review-page.tsx')],
  ['rules', () => import('../features/rules/rules-page.tsx')],
  ['settings', () => import('../features/settings/settings-page.tsx')],
]);

const PAGES = new Map<string, ComponentType<PageProps>>([
  ['play', PlayPage],
  ['launch', PlayPage],
]);
for (const [page, importPage] of PAGE_IMPORTS) PAGES.set(page, lazy(importPage));

/** Starts the download of the first page, which would otherwise follow the catalog's. Rendering reports a failure. */
export const importFirstPage = () => void PAGE_IMPORTS.get(parseRoute(location.hash, 0).page)?.().catch(() => {});

const NotFoundPage = () => <ErrorPage title={t`No such page`}>{t`Keepers has no page at this address.`}</ErrorPage>;

export function App() {
  const { page, query, navigationId } = useRoute();
  // The `t` macro does not subscribe to the locale, so a change remounts the page.
  const { locale } = useLingui().i18n;
  // Without a Suspense boundary React shows a page as soon as its chunk has loaded; a fallback would stay for 300 ms.
  return (
    <ErrorBoundary key={`${locale} ${navigationId}`}>
      {createElement(PAGES.get(page) ?? NotFoundPage, { page, query })}
      <Toast />
    </ErrorBoundary>
  );
}
