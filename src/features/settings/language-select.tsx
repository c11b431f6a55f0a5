import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { LOCALES, type Locale } from '../../services/locales.ts';
import { changeLanguage, useSettings, type Settings } from '../../stores/settings.ts';

/** Each in its own language, so that it can be found from any other. */
const LANGUAGE_NAMES: Record<Locale, string> = {
  en: 'English',
  sv: 'Svenska',
  nb: 'Norsk bokmål',
  da: 'Dansk',
  fi: 'Suomi',
  de: 'Deutsch',
};

/** A change of locale remounts the page, which then focuses its `main`. */
let shouldRestoreFocus = false;

export function LanguageSelect() {
  const language = useSettings((settings) => settings.language);
  const [hasFailed, setFailed] = useState(false);
  const selectRef = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    const [select, locale] = [selectRef.current, i18n.locale];
    return () => void (shouldRestoreFocus = document.activeElement === select && i18n.locale !== locale);
  }, []);
  useEffect(() => {
    if (shouldRestoreFocus) selectRef.current!.focus();
  }, []);
  return (
    <>
      <label className="grid gap-1 font-semibold">
        {t`Language`}
        <select
          ref={selectRef}
          className="field font-normal"
          value={language}
          onChange={({ target }) =>
            void changeLanguage(target.value as Settings['language']).catch(() => setFailed(true))
          }
        >
          <option value="auto">{t`Same as the browser`}</option>
          {LOCALES.map((locale) => (
            <option key={locale} value={locale} lang={locale}>
              {LANGUAGE_NAMES[locale]}
            </option>
          ))}
        </select>
      </label>
      {hasFailed && (
        <p role="alert" className="text-sm font-semibold text-danger">
          {t`That language could not be downloaded. Check the connection and reload.`}
        </p>
      )}
    </>
  );
}
