export const LOCALES = ['en', 'sv', 'nb', 'da', 'fi', 'de'] as const;

export type Locale = (typeof LOCALES)[number];

/** Every kind of Norwegian gets Bokmål. */
const getLanguageCode = (tag: string) =>
  tag
    .toLowerCase()
    .split('-')[0]!
    .replace(/^n[no]$/, 'nb');

/** The first of the browser's `languages` that has a catalog. */
export const detectLocale = (languages: readonly string[]): Locale =>
  languages.map(getLanguageCode).find((code): code is Locale => LOCALES.includes(code as Locale)) ?? 'en';

/** `locale` with the first region that `languages` gives it. The `en` catalog is British, unlike Intl's default. */
export function findFormatLocale(locale: Locale, languages: readonly string[]) {
  const regions = languages.map((tag) => getLanguageCode(tag) === locale && /-([a-z]{2})(?:-|$)/i.exec(tag)?.[1]);
  const region = regions.find(Boolean) || (locale === 'en' && 'GB');
  return region ? `${locale}-${region.toUpperCase()}` : locale;
}

export const isNordicLocale = (locale: Locale) => locale !== 'en' && locale !== 'de';
