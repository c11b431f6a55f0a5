import { i18n } from '@lingui/core';
import { onTestFinished } from 'vitest';
import { activateLocale } from '../services/i18n.ts';
import type { Locale } from '../services/locales.ts';

/** Activates the catalog of `locale` until the current test ends. */
export async function activateTestLocale(locale: Locale) {
  const { locale: previousLocale, locales, messages } = i18n;
  onTestFinished(() => i18n.loadAndActivate({ locale: previousLocale, locales, messages }));
  await activateLocale(locale);
}
