import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { createElement, lazy, type ComponentType } from 'react';
import { ErrorBoundary, ErrorPage } from '../components/ui/page.tsx';
import { PlayPage } from '../features/play/play-page.tsx';
import { useRoute, type PageProps } from '../components/ui/route.ts';

const PAGES = new Map<string, ComponentType<PageProps>>([
  ['play', PlayPage],
  ['new', lazy(() => import('../features/setup/new-game-page.tsx'))],
  ['advise', lazy(() => import('../features/adviser/adviser-page.tsx'))],
  ['daily', lazy(() => import('../features/daily/daily-page.tsx'))],
  ['practice', lazy(() => import('../features/practice/practice-page.tsx'))],
  ['progress', lazy(() => import('../features/progress/progress-page.tsx'))],
  ['history', lazy(() => import('../features/history/history-page.tsx'))],
  ['review', lazy(() => import('../features/review/review-page.tsx'))],
  ['rules', lazy(() => import('../features/rules/rules-page.tsx'))],
  ['settings', lazy(() => import('../features/settings/settings-page.tsx'))],
]);

const NotFoundPage = () => <ErrorPage title={t`No such page`}>{t`Keepers has no page at this address.`}</ErrorPage>;

export function App() {
  const { page, query, navigationId } = useRoute();
  // The `t` macro does not subscribe to the locale, so a change remounts the page.
  const { locale } = useLingui().i18n;
  // Without a Suspense boundary React shows a page as soon as its chunk has loaded; a fallback would stay for 300 ms.
  return (
    <ErrorBoundary key={`${locale} ${navigationId}`}>
      {createElement(PAGES.get(page) ?? NotFoundPage, { query })}
    </ErrorBoundary>
  );
}
