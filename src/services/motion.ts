export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** `pattern` alternates milliseconds of vibration and pause. Does nothing under reduced motion or without support. */
export function vibrateDevice(pattern: number[]) {
  if ('vibrate' in navigator && !prefersReducedMotion()) navigator.vibrate(pattern);
}
