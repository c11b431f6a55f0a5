import { afterEach, expect, test, vi } from 'vitest';
import { shareText } from './share.ts';

afterEach(() => vi.unstubAllGlobals());

const rejectWith = (name) => () => Promise.reject(new DOMException('', name));

test.each([
  ['shared', async () => {}, 0],
  ['cancelled', rejectWith('AbortError'), 0],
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
