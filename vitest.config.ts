import { lingui } from '@lingui/vite-plugin';
import { defaultExclude, defineConfig } from 'vitest/config';

const SLOW_TESTS = '{src,scripts}/**/*.slow.test.ts';
const shared = { exclude: [...defaultExclude, SLOW_TESTS], testTimeout: 120_000, setupFiles: ['src/testing/setup.ts'] };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // Statistical and whole-solve tests, which `npm run test:unit` omits.
      { test: { ...shared, name: 'slow', include: [SLOW_TESTS], exclude: defaultExclude } },
      // Without isolation, the files share each solved coach.
      {
        test: {
          ...shared,
          name: 'engine',
          isolate: false,
          include: ['src/engine/**/*.test.ts', 'scripts/**/*.test.ts'],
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
