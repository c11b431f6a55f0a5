import { Player } from '../../e2e/support/player.ts';
import { startStaticHost } from '../../e2e/support/static-host.ts';
import { launchChromium } from '../browser.ts';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** Calls `runBenchmark` on the production build, in a new browser with an empty profile. */
export async function runInBrowser(viewport: typeof PHONE, runBenchmark: (player: Player) => Promise<void>) {
  const [host, browser] = await Promise.all([startStaticHost('dist'), launchChromium()]);
  try {
    const hasTouch = viewport === PHONE;
    const page = await browser.newPage({ baseURL: host.url, viewport, hasTouch, serviceWorkers: 'block' });
    await runBenchmark(new Player(page, hasTouch));
  } finally {
    await browser.close();
    host.stop();
  }
}

export async function throttleCpu({ page }: Player, rate: number) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
}

/** Returns the milliseconds from navigating to `link` to the frame after `text` is rendered. */
export const measureNavigationMs = ({ page }: Player, link: string, text: string) =>
  page.evaluate(
    async ([hash, expectedText]) => {
      const startMs = performance.now();
      location.hash = hash;
      do await new Promise(requestAnimationFrame);
      while (!document.body.textContent.includes(expectedText));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - startMs;
    },
    [link, text] as const,
  );
