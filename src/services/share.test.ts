import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { shareText } from './share.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const rejectWith =
  (name, delayMs = 0) =>
  async () => {
    vi.advanceTimersByTime(delayMs);
    throw new DOMException('', name);
  };

test.each([
  ['shared', async () => {}, 0],
  ['cancelled', rejectWith('AbortError', 1500), 0],
  ['cancelled', rejectWith('InvalidStateError'), 0],
  // No share target.
  ['copied', rejectWith('AbortError', 50), 1],
  ['copied', rejectWith('NotAllowedError'), 1],
  ['copied', undefined, 1],
])('shareText returns %s (case %#)', async (expected, share, copyCount) => {
  const writeText = vi.fn(async () => {});
  vi.stubGlobal('navigator', { share, clipboard: { writeText } });
  expect(await shareText('text')).toBe(expected);
  expect(writeText).toHaveBeenCalledTimes(copyCount);
});

test('shareText fails without a share sheet or a clipboard', async () => {
  vi.stubGlobal('navigator', {});
  expect(await shareText('text')).toBe('failed');
});
