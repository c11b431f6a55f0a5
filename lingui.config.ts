import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LOCALES } from './src/services/locales.ts';

export default defineConfig({
  sourceLocale: 'en',
  locales: [...LOCALES],
  format: formatter({ origins: false }),
  catalogs: [{ path: 'src/locales/{locale}', include: ['src'], exclude: ['**/*.test.*'] }],
});
