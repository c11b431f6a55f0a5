import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { installFocusFallback } from '../services/focus.ts';
import { registerServiceWorker } from '../services/offline.ts';
import { installTranslationSupport } from '../services/page-translation.ts';
import { createQueryClient } from '../stores/query-client.ts';
import { loadLanguage, loadSettings } from '../stores/settings.ts';
import { App, importFirstPage } from './app.tsx';
import { connectStores } from './connect-stores.ts';
import { installRepeatGuard } from '../services/repeat-guard.ts';

async function startApp() {
  importFirstPage();
  loadSettings();
  await loadLanguage();
  connectStores();
  const root = document.querySelector('#root')!;
  flushSync(() =>
    createRoot(root).render(
      <I18nProvider i18n={i18n}>
        <QueryClientProvider client={createQueryClient()}>
          <App />
        </QueryClientProvider>
      </I18nProvider>,
    ),
  );
  installTranslationSupport(root);
  installRepeatGuard();
  installFocusFallback();
  registerServiceWorker();
}

// A top-level await would deadlock, because the on-demand chunks import from this one.
void startApp();
