import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createTableDownloader } from './download.ts';

const createReader = () => createTableDownloader(new URL('http://127.0.0.1/'));
const waitForDelay = (delayMs: number) => new Promise((resolve) => setTimeout(resolve, delayMs));

/** A response that emits one byte every 2 s, `byteCount` times, and then ends or stalls. */
function createSlowResponse(signal: AbortSignal, byteCount: number, isComplete: boolean) {
  let sentCount = 0;
  const body = new ReadableStream({
    start: (controller) => signal.addEventListener('abort', () => controller.error(signal.reason)),
    async pull(controller) {
      if (sentCount < byteCount) {
        await waitForDelay(2000);
        controller.enqueue(Uint8Array.of(sentCount++));
      } else if (isComplete) controller.close();
    },
  });
  return { ok: true, body };
}

const waitForAbort = (signal: AbortSignal) =>
  new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['headers', waitForAbort],
  ['body', (signal) => createSlowResponse(signal, 0, false)],
])('a download that stalls before its %s fails within 10 s', async (_stage, respond) => {
  vi.stubGlobal('fetch', async (_url, { signal }) => respond(signal));
  const onError = vi.fn();
  createReader()('table').catch(onError);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(onError).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test('a download that progresses for 2 minutes succeeds, and so does one queued behind it', async () => {
  const fetchMock = vi.fn(async (url, { signal }) => {
    if (url.pathname === '/queued') await Promise.race([waitForDelay(120_000), waitForAbort(signal)]);
    return createSlowResponse(signal, 60, true);
  });
  vi.stubGlobal('fetch', fetchMock);
  const downloads = Promise.all(['first', 'queued'].map(createReader()));
  await vi.advanceTimersByTimeAsync(250_000);
  const expectedBytes = Uint8Array.from({ length: 60 }, (_value, index) => index);
  expect(await downloads).toEqual([expectedBytes, expectedBytes]);
  expect(fetchMock).toHaveBeenCalledTimes(2);
});

test('a failed download is retried without the HTTP cache', async () => {
  const fetchMock = vi
    .fn(async (_url, { signal }) => createSlowResponse(signal, 1, true))
    .mockRejectedValueOnce(new TypeError('Load failed'))
    .mockResolvedValueOnce({ ok: false, status: 503 });
  vi.stubGlobal('fetch', fetchMock);
  const download = createReader()('table');
  await vi.advanceTimersByTimeAsync(5000);
  expect(await download).toEqual(Uint8Array.of(0));
  expect(fetchMock.mock.calls.map(([, { cache }]) => cache)).toEqual(['default', 'reload', 'reload']);
});
