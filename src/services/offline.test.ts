import { expect, onTestFinished, test, vi } from 'vitest';
import { cacheTables } from './offline.ts';

test('cacheTables aborts a stalled request, and the next call downloads every table', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals().unstubAllEnvs());
  const fetchMock = vi
    .fn(async (_path, _init) => ({ blob: async () => new Blob() }))
    .mockImplementationOnce(
      (_path, { signal }) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject)),
    );
  vi.stubEnv('PROD', true);
  vi.stubGlobal('TABLE_PATHS', ['first', 'second']);
  vi.stubGlobal('navigator', { serviceWorker: { controller: {} } });
  vi.stubGlobal('caches', { match: async () => ({}) });
  vi.stubGlobal('fetch', fetchMock);

  cacheTables();
  await vi.runAllTimersAsync();
  cacheTables();
  await vi.runAllTimersAsync();
  expect(fetchMock.mock.calls.map(([path, { signal }]) => [path, signal.aborted])).toEqual([
    ['first', true],
    ['first', false],
    ['second', false],
  ]);
});
