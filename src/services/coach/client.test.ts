import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createCoachClient, runInBackground } from './client.ts';

/** Replaces `Worker` with one end of a channel whose other end exposes `service`. Returns the started workers. */
function stubWorker(service) {
  const workers = [];
  vi.stubGlobal('Worker', function () {
    const { port1: pagePort, port2: workerPort } = new MessageChannel();
    expose(service, workerPort);
    workers.push(Object.assign(pagePort, { terminate: vi.fn(() => pagePort.close()) }));
    return pagePort;
  });
  onTestFinished(() => {
    for (const worker of workers) worker.close();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  return workers;
}

const service = { rank: () => 'ranking', review: () => new Promise(() => {}) };

test.each([
  ['TableDownloadError', 'COACH_DOWNLOAD_FAILED'],
  ['TypeError', 'COACH_REQUEST_FAILED'],
])('a %s that crosses the worker boundary rejects with %s', async (name, expectedCode) => {
  stubWorker({ review: () => Promise.reject(Object.assign(new Error('Failed.'), { name })) });
  const logError = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logError.mockRestore());
  await expect(createCoachClient().query((coach) => coach.review())).rejects.toHaveProperty(
    'detail.code',
    expectedCode,
  );
});

test('an abort rejects its own request and keeps the worker', async () => {
  const workers = stubWorker(service);
  const client = createCoachClient();
  const controller = new AbortController();
  const review = client.query((coach) => coach.review(), controller.signal);
  controller.abort('aborted');
  await expect(review).rejects.toBe('aborted');
  expect(await client.query((coach) => coach.rank())).toBe('ranking');
  expect(workers).toHaveLength(1);
});

test('a silent worker is terminated, and the next request starts another', async () => {
  const workers = stubWorker(service);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const client = createCoachClient();
  const review = client.query((coach) => coach.review());
  vi.advanceTimersByTime(40_000);
  await expect(review).rejects.toHaveProperty('detail.code', 'COACH_UNRESPONSIVE');
  expect(await client.query((coach) => coach.rank())).toBe('ranking');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test('background tasks run one at a time, and each ends its worker', async () => {
  const workers = stubWorker(service);
  const controller = new AbortController();
  const review = runInBackground(controller.signal, (query) => query((coach) => coach.review()));
  const ranking = runInBackground(new AbortController().signal, (query) => query((coach) => coach.rank()));
  await expect.poll(() => workers).toHaveLength(1);
  controller.abort('aborted');
  await expect(review).rejects.toBe('aborted');
  expect(await ranking).toBe('ranking');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1]);
});
