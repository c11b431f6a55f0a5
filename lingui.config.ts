import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LOCALES } from './src/services/locales.ts';

// Three catalogs, so that the first throw and the first hint download only their own messages.
const ANALYSIS_SOURCES = ['src/components/analysis', 'src/features/play/hint'];
const CORE_SOURCES = [
  'src/app',
  'src/components/*.{ts,tsx}',
  'src/components/{ui,dice,scorecard}/**',
  'src/features/play/*.{ts,tsx}',
];
const TESTS = '**/*.test.*';

export default defineConfig({
  sourceLocale: 'en',
  locales: [...LOCALES],
  format: formatter({ origins: false }),
  catalogs: [
    { path: 'src/locales/{locale}/core', include: CORE_SOURCES, exclude: [TESTS] },
    { path: 'src/locales/{locale}/analysis', include: ANALYSIS_SOURCES, exclude: [TESTS] },
    {
      path: 'src/locales/{locale}/pages',
      include: ['src/components', 'src/features'],
      exclude: [TESTS, ...CORE_SOURCES, ...ANALYSIS_SOURCES.map((directory) => `${directory}/**`)],
    },
  ],
});
