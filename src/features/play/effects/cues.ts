// The sound and the vibration pattern of each cue.
import { getTumbleDuration } from '../../../components/dice/tumble.ts';
import type { Tone } from '../../../services/audio.ts';

export interface Cue {
  tones: Tone[];
  vibration: number[];
}

const C5_FREQUENCY = 523.25;

/** `semitones` are relative to C5, and start `interval` seconds apart. */
const createMelody = (semitones: number[], interval: number, vibration: number[], duration = 0.6): Cue => ({
  tones: semitones.map((semitone, index) => ({
    frequency: C5_FREQUENCY * 2 ** (semitone / 12),
    delay: index * interval,
    duration,
    gain: 0.13,
  })),
  vibration,
});

const createImpact = (frequency: number, delay: number, gain: number): Tone => ({
  frequency,
  delay,
  gain,
  duration: 0.06,
  isImpact: true,
});

/** A rattle, then one impact for each of `diceCount` dice, at the keyframe where it lands. */
export const createThrowCue = (diceCount: number): Cue => ({
  tones: Array.from({ length: diceCount }, (_, index) => [
    createImpact(1500 + 900 * Math.random(), index * 0.033, 0.06),
    createImpact(620 + 260 * Math.random(), (0.65 * getTumbleDuration(index)) / 1000, 0.22),
  ]).flat(),
  vibration: [12],
});

export const CUES = {
  hold: { tones: [createImpact(1100, 0, 0.12)], vibration: [6] },
  score: createMelody([7, 12], 0.07, [15], 0.3),
  zero: createMelody([-8, -12], 0.09, [8], 0.25),
  straight: createMelody([0, 2, 4, 5, 7], 0.065, [15, 50, 15, 50, 15]),
  bonus: createMelody([7, 12, 16, 19], 0.08, [25, 60, 50]),
  'all-alike': createMelody([0, 4, 7, 12, 7, 12, 16], 0.085, [40, 45, 40, 45, 120]),
  finish: createMelody([4, 2, 0], 0.14, [20]),
  win: createMelody([-5, 0, 4, 7, 4, 7, 12], 0.11, [60, 50, 60, 50, 160], 0.8),
  best: createMelody([12, 16, 19, 24, 19, 24], 0.07, [20, 40, 20, 40, 20, 40, 90]),
};
