import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from './support/fixtures.ts';

const PAGES = ['play', 'new', 'advise', '', 'progress', 'history', 'rules', 'settings'];

test('controls stay inside the safe area in landscape', { tag: '@phone' }, async ({ page, context, player }) => {
  const [width, height, inset] = [667, 375, 59];
  await page.setViewportSize({ width, height });
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: inset, right: inset, bottom: 21 } });
  const findUnsafeControls = () =>
    page.locator('button, a, select, dialog').evaluateAll(
      (controls, [minX, maxX]) =>
        controls
          .filter((control) => {
            const box = control.getBoundingClientRect();
            return box.width > 0 && (box.left < minX || box.right > maxX);
          })
          .map((control) => control.outerHTML),
      [inset, width - inset],
    );
  for (const name of PAGES) {
    await page.goto(`?page=${name}#/${name}`);
    await page.getByRole('main').waitFor();
    const dialogButton = player.getButton(/^(Menu|Rules: .*)$/);
    if (await dialogButton.isVisible()) {
      await player.tapControl(dialogButton);
      await player.dialog.waitFor();
    }
    expect(await findUnsafeControls(), name).toEqual([]);
  }
});

test('no field has a font below 16 px, at which iOS zooms on focus', { tag: '@phone' }, async ({ page }) => {
  const fontSizes = [];
  for (const name of PAGES) {
    await page.goto(`?page=${name}#/${name}`);
    await page.getByRole('main').waitFor();
    const fields = page.locator(
      'select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])',
    );
    fontSizes.push(
      ...(await fields.evaluateAll((elements) => elements.map((field) => getComputedStyle(field).fontSize))),
    );
  }
  expect(fontSizes.length).toBeGreaterThan(1);
  expect(fontSizes.filter((size) => parseFloat(size) < 16)).toEqual([]);
});

test('the documented browser versions support every CSS property in the build', { tag: '@desktop' }, () => {
  // Without these, only rendering speed or decoration differs.
  const optionalProperties = ['content-visibility', 'forced-color-adjust', 'accent-color', 'resize', 'user-select'];
  const { properties } = createRequire(import.meta.url)('@mdn/browser-compat-data').css;
  const [, chrome, firefox, safari] = /Chrome\s(\d+),\sFirefox\s(\d+),\sSafari\s([\d.]+)/.exec(
    readFileSync('docs/deployment.md', 'utf8'),
  );
  const css = readdirSync('dist/assets')
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(`dist/assets/${name}`, 'utf8'))
    .join('');
  const features = [...new Set(css.match(/(?<=[{;])[a-z][a-z-]*(?=:)/g))]
    .filter((name) => name in properties && !optionalProperties.includes(name))
    .map((name) => [name, name === 'align-content' ? properties[name].context_block : properties[name]]);
  expect(features.length).toBeGreaterThan(50);
  const unsupported = Object.entries({ chrome, firefox, safari }).flatMap(([browser, version]) =>
    features
      .filter(([, { __compat }]) =>
        [__compat.support[browser]]
          .flat()
          .every(({ version_added }) => !(parseFloat(String(version_added).replace('≤', '')) <= Number(version))),
      )
      .map(([name]) => `${name} in ${browser} ${version}`),
  );
  expect(unsupported).toEqual([]);
});
