import { i18n, type Messages } from '@lingui/core';
import { findFormatLocale, type Locale } from './locales.ts';

/** Rejects, and leaves the active locale unchanged, if its catalog cannot be loaded. */
export async function activateLocale(locale: Locale) {
  const { messages } = (await import(`../locales/${locale}.po`)) as { messages: Messages };
  document.documentElement.lang = locale;
  i18n.loadAndActivate({ locale, locales: [findFormatLocale(locale, navigator.languages)], messages });
}
