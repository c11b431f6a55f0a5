import { lingui } from '@lingui/vite-plugin';
import { defaultExclude, defineConfig } from 'vitest/config';
import './scripts/build-kernel.ts';

const SLOW_TESTS = '{src,scripts}/**/*.slow.test.ts';
const LONG_TESTS = '{src,scripts}/**/*.long.test.ts';
const shared = {
  exclude: [...defaultExclude, SLOW_TESTS, LONG_TESTS],
  testTimeout: 120_000,
  setupFiles: ['src/testing/setup.ts'],
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // Long statistical tests, which only `npm run test:long` runs.
      { test: { ...shared, name: 'long', include: [LONG_TESTS], exclude: defaultExclude } },
      // Statistical and whole-solve tests, which `npm run test:unit` omits.
      // Without isolation, the files of a project share each solved coach.
      { test: { ...shared, name: 'slow', isolate: false, include: [SLOW_TESTS], exclude: defaultExclude } },
      {
        test: {
          ...shared,
          name: 'engine',
          isolate: false,
          include: ['src/{engine,cli}/**/*.test.ts', 'scripts/**/*.test.ts'],
        },
      },
      {
        plugins: [lingui({ macroTransform: true })],
        test: {
          ...shared,
          name: 'page',
          include: ['src/{app,components,features,services,stores}/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          setupFiles: [...shared.setupFiles, 'src/testing/setup-page.ts'],
        },
      },
    ],
  },
});
