// Renders public/icon.svg at the sizes that an installed app needs.
import { readFile } from 'node:fs/promises';
import { launchChromium } from './browser.ts';

const svg = await readFile('public/icon.svg', 'utf8');
const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Square to the edges, since each system cuts its own corners.
  await page.setContent(`<body style="margin: 0; background: #14453e">${svg}`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
