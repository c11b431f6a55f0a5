import { act, renderHook } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useSyncedHash, useRoute } from './route.ts';

test('useSyncedHash updates the hash, but never overwrites a pending navigation', async () => {
  history.replaceState(null, '', '#/play');
  const { result, rerender } = renderHook(
    (link) => {
      const route = useRoute();
      useSyncedHash(route.page === 'play' ? link : undefined);
      return route;
    },
    { initialProps: '#/play?game=a' },
  );
  expect(location.hash).toBe('#/play?game=a');

  history.pushState(null, '', '#/history');
  rerender('#/play?game=b');
  await act(() => dispatchEvent(new Event('hashchange')));
  expect([location.hash, result.current.page]).toEqual(['#/history', 'history']);
});

test.each([
  [
    'throws',
    () => {
      throw new DOMException('Rate limit exceeded.', 'SecurityError');
    },
  ],
  ['is ignored', () => {}],
])('when a rate-limited replaceState %s, the latest link is written later', (_behavior, rejectCall) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  history.replaceState(null, '', '#/advise');
  const { rerender } = renderHook(
    (link) => {
      useRoute();
      useSyncedHash(link);
    },
    { initialProps: '#/advise' },
  );
  const replaceState = vi.spyOn(history, 'replaceState').mockImplementation(rejectCall);
  rerender('#/advise?dice=1');
  rerender('#/advise?dice=12');
  vi.advanceTimersByTime(5000);
  expect(location.hash).toBe('#/advise');

  replaceState.mockRestore();
  vi.advanceTimersByTime(1000);
  expect(location.hash).toBe('#/advise?dice=12');
});
