import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { acquireWakeLock } from './wake-lock.ts';

const activeLocks = new Set<{ release: () => Promise<void> }>();
const request = vi.fn(async () => {
  const sentinel = Object.assign(new EventTarget(), {
    async release() {
      if (activeLocks.delete(sentinel)) sentinel.dispatchEvent(new Event('release'));
    },
  });
  activeLocks.add(sentinel);
  return sentinel;
});

async function countLocks() {
  await new Promise((resolve) => setTimeout(resolve));
  return activeLocks.size;
}
const revokeLocks = () => Promise.all(Array.from(activeLocks).map((sentinel) => sentinel.release()));

beforeEach(() => void vi.stubGlobal('navigator', { wakeLock: { request } }));
afterEach(() => void vi.unstubAllGlobals().restoreAllMocks().clearAllMocks());

test('a revoked lock is renewed once, and then at the next click', async () => {
  onTestFinished(acquireWakeLock());
  expect(await countLocks()).toBe(1);
  await revokeLocks();
  expect(await countLocks()).toBe(1);
  await revokeLocks();
  expect(await countLocks()).toBe(0);
  document.body.click();
  expect(await countLocks()).toBe(1);
});

test('a refused lock is requested again within the next click, and only once', async () => {
  vi.spyOn(console, 'debug').mockReturnValue();
  request.mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  onTestFinished(acquireWakeLock());
  expect(await countLocks()).toBe(0);
  document.body.click();
  expect(request).toHaveBeenCalledTimes(2);
  document.body.click();
  expect(await countLocks()).toBe(1);
  document.body.click();
  expect(await countLocks()).toBe(1);
});

test('a hidden page renews its lock when it becomes visible', async () => {
  onTestFinished(acquireWakeLock());
  await countLocks();
  const isHidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  await revokeLocks();
  expect(await countLocks()).toBe(0);
  isHidden.mockReturnValue(false);
  document.dispatchEvent(new Event('visibilitychange'));
  expect(await countLocks()).toBe(1);
});

test.each([false, true])('stopping releases the lock permanently (already granted: %s)', async (isGranted) => {
  const stopLock = acquireWakeLock();
  if (isGranted) await countLocks();
  stopLock();
  document.body.click();
  expect(await countLocks()).toBe(0);
  expect(request).toHaveBeenCalledOnce();
});
