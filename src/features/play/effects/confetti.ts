import type { CreateTypes, Options } from 'canvas-confetti';
import { prefersReducedMotion } from '../../../services/motion.ts';

const COLORS = ['#ffc04d', '#8fe3c2', '#a5c8ff', '#ff9d87'];

const BURSTS = {
  'all-alike': [{ particleCount: 90, spread: 85, startVelocity: 38 }],
  bonus: [{ particleCount: 30, spread: 70, startVelocity: 28, shapes: ['circle'], colors: ['#8fe3c2', '#ffc04d'] }],
  win: [
    { particleCount: 70, angle: 62, startVelocity: 55, origin: { x: 0, y: 0.75 } },
    { particleCount: 70, angle: 118, startVelocity: 55, origin: { x: 1, y: 0.75 } },
  ],
  best: [
    {
      particleCount: 50,
      spread: 360,
      startVelocity: 20,
      gravity: 0.5,
      shapes: ['star'],
      colors: ['#ffc04d', '#ffe5ad'],
    },
  ],
} satisfies Record<string, Options[]>;

let launchBurst: CreateTypes | undefined;

/** Fires the bursts of `kind` from the centre of `source`, or of the viewport if that is null. */
export async function fireConfetti(kind: keyof typeof BURSTS, source: Element | null) {
  if (prefersReducedMotion()) return;
  // The game works without confetti, so a failed download is only logged.
  const confetti = (await import('canvas-confetti').catch(console.warn))?.default;
  if (!confetti) return;
  // The default instance starts a worker from a blob URL, which the Content Security Policy forbids.
  launchBurst ??= confetti.create(undefined, { resize: true, useWorker: false });
  const bounds = source?.getBoundingClientRect();
  const origin = bounds && {
    x: (bounds.x + bounds.width / 2) / innerWidth,
    y: (bounds.y + bounds.height / 2) / innerHeight,
  };
  for (const burst of BURSTS[kind]) void launchBurst({ colors: COLORS, ticks: 130, origin, ...burst });
  document.querySelector('body > canvas')?.setAttribute('aria-hidden', 'true');
}
