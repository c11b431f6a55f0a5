import { useSyncExternalStore } from 'react';
import { getToday } from '../../services/calendar.ts';

const POLL_INTERVAL_MS = 10_000;

// Polled, because a timer set for midnight does not run while the device sleeps.
function subscribeToDate(onChange: () => void) {
  const timer = setInterval(onChange, POLL_INTERVAL_MS);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

export const useToday = () => useSyncExternalStore(subscribeToDate, getToday);
