import { expect, onTestFinished, test, vi } from 'vitest';

const TONE = { frequency: 440, delay: 0, duration: 0.1, gain: 1 };

/** Imports a fresh module with a mock Web Audio API, and plays one tone. */
async function startAudio() {
  const contexts = [];
  class MockContext {
    state = 'suspended';
    currentTime = 0;
    toneCount = 0;
    constructor() {
      contexts.push(this);
    }
    resume = vi.fn(async () => {
      if (this.state !== 'suspended' && this.state !== 'running') throw new DOMException('', 'InvalidStateError');
      this.state = 'running';
    });
    close = async () => void (this.state = 'closed');
  }
  const gain = {};
  for (const name of ['setValueAtTime', 'linearRampToValueAtTime', 'exponentialRampToValueAtTime'])
    gain[name] = () => gain;
  vi.stubGlobal('AudioContext', MockContext);
  vi.stubGlobal('GainNode', function () {
    return { gain, connect() {} };
  });
  vi.stubGlobal('OscillatorNode', function (context) {
    return { connect: (node) => node, start: () => context.toneCount++, stop() {} };
  });
  const listeners = new Set<() => void>();
  vi.stubGlobal('addEventListener', (type, listener) => type === 'click' && listeners.add(listener));
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());

  vi.resetModules();
  const { playTones } = await import('./audio.ts');
  await playTones([TONE]);
  return { contexts, listeners, playTones };
}

test.each(['closed', 'interrupted'])('a context that is %s is replaced by the next sound', async (state) => {
  const { contexts, listeners, playTones } = await startAudio();
  contexts[0].state = state;
  await playTones([TONE]);
  await playTones([TONE]);
  expect(contexts).toMatchObject([
    { state: 'closed', toneCount: 1 },
    { state: 'running', toneCount: 2 },
  ]);
  expect(listeners.size).toBe(1);
});

test.each(['closed', 'interrupted'])('a context that is %s is replaced and resumed within a click', async (state) => {
  const { contexts, listeners } = await startAudio();
  contexts[0].state = state;
  const [handleClick] = listeners;
  handleClick();
  expect(contexts.map((context) => context.state)).toEqual(['closed', 'running']);
  expect(contexts[0].resume).toHaveBeenCalledOnce();
});
