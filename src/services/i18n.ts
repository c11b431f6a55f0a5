import { i18n, type Messages } from '@lingui/core';
import type { Locale } from './locales.ts';

/** See lingui.config.ts for the source files that each catalog covers. */
export type CatalogName = 'core' | 'analysis' | 'pages';

/** The catalogs that loaded code depends on, which a change of locale must load too. */
const usedCatalogs = new Set<CatalogName>(['core']);

export async function loadCatalog(name: CatalogName, locale = i18n.locale) {
  usedCatalogs.add(name);
  const { messages } = (await import(`../locales/${locale}/${name}.po`)) as { messages: Messages };
  i18n.load(locale, messages);
}

/** The browser tests fail on this prefix, which detects a message that is used before its catalog is loaded. */
export function logMissingMessages() {
  i18n.on('missing', ({ id, locale }) => console.error(`Missing message: id=${id}, locale=${locale}`));
}

/** Rejects, and leaves the active locale unchanged, if a catalog cannot be loaded. */
export async function activateLocale(locale: Locale) {
  await Promise.all([...usedCatalogs].map((name) => loadCatalog(name, locale)));
  document.documentElement.lang = locale;
  i18n.activate(locale);
}
