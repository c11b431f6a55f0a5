import { expect, test } from 'vitest';
import { approximateRatio } from './rounding.ts';

test('approximateRatio is monotonic, within 0.05, and within 15% of the rarer outcome', () => {
  let previousRatio = 0;
  for (let step = 1; step < 2000; step++) {
    const probability = step / 2000;
    const [numerator, denominator] = approximateRatio(probability);
    const ratio = numerator / denominator;
    const maxError = Math.min(0.05, 0.15 * probability, 0.15 * (1 - probability));
    expect(Math.abs(ratio - probability), `probability ${probability}`).toBeLessThanOrEqual(maxError + 1e-9);
    expect(ratio, `probability ${probability}`).toBeGreaterThanOrEqual(previousRatio);
    previousRatio = ratio;
  }
});
