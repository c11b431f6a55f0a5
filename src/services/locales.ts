export const LOCALES = ['en', 'sv', 'nb', 'da', 'fi', 'de'] as const;

export type Locale = (typeof LOCALES)[number];

/** The first of the browser's `languages` that has a catalog. Every kind of Norwegian gets Bokmål. */
export function detectLocale(languages: readonly string[]): Locale {
  const codes = languages.map((tag) =>
    tag
      .toLowerCase()
      .split('-')[0]!
      .replace(/^n[no]$/, 'nb'),
  );
  return codes.find((code): code is Locale => LOCALES.includes(code as Locale)) ?? 'en';
}

export const isNordicLocale = (locale: Locale) => locale !== 'en' && locale !== 'de';
