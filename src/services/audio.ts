// Synthesises short sounds with Web Audio.

export interface Tone {
  /** In hertz. */
  frequency: number;
  /** In seconds, as is `duration`. */
  delay: number;
  duration: number;
  gain: number;
  /** Lowers the pitch by an octave over `duration`, which makes the tone percussive. */
  isImpact?: boolean;
}

/** A sound that cannot start within this time is dropped, so that blocked sounds do not accumulate. */
const MAX_LATENCY_MS = 400;

let audioContext: AudioContext | undefined;

/** Returns the context, or a new one if it is closed or interrupted. iOS may never resume an interrupted context. */
function getUsableContext() {
  if (audioContext?.state === 'interrupted') audioContext.close().catch(console.warn);
  else if (audioContext && audioContext.state !== 'closed') return audioContext;
  audioContext = new AudioContext();
  // Adding the same listener again has no effect.
  for (const type of ['click', 'keydown']) addEventListener(type, resumeContext, true);
  return audioContext;
}

/** Safari resumes a context only inside an input handler. */
const resumeContext = () => void getUsableContext().resume().catch(console.warn);

function scheduleTone(context: AudioContext, { frequency, delay, duration, gain, isImpact }: Tone) {
  const startTime = context.currentTime + delay;
  const endTime = startTime + duration;
  const oscillator = new OscillatorNode(context, { type: 'triangle', frequency });
  const envelope = new GainNode(context, { gain: 0 });
  if (isImpact)
    oscillator.frequency.setValueAtTime(frequency, startTime).exponentialRampToValueAtTime(frequency / 2, endTime);
  envelope.gain
    .setValueAtTime(0, startTime)
    .linearRampToValueAtTime(gain, startTime + 0.003)
    .exponentialRampToValueAtTime(0.0001, endTime);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(startTime);
  oscillator.stop(endTime);
}

export async function playTones(tones: readonly Tone[]) {
  if (!globalThis.AudioContext) return;
  // The first context blocks the main thread while it opens the audio device, which must not delay the move's frame.
  if (!audioContext) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const context = getUsableContext();
  const requestTime = performance.now();
  await context.resume();
  if (performance.now() - requestTime < MAX_LATENCY_MS) for (const tone of tones) scheduleTone(context, tone);
}
