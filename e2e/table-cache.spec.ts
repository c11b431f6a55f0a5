import { expect, test } from './support/fixtures.ts';

test('a return visit gives the same advice without solving', async ({ page }) => {
  // Only a solve reports a progress below 1.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parameters: ConstructorParameters<typeof Worker>) {
        super(...parameters);
        this.addEventListener('message', ({ data }: MessageEvent<{ progress: number }>) => {
          if (data.progress < 1) document.documentElement.dataset.solved = 'true';
        });
      }
    };
  });
  const countTables = () =>
    page.evaluate(async () => {
      const waitForResult = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await waitForResult(indexedDB.open('keepers-tables'));
      return waitForResult(database.transaction('tables').objectStore('tables').count());
    });

  await page.goto('#/advise?rules=yahtzee&dice=42461&left=2');
  await expect(page.getByText('Most points now')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-solved');
  // The explanation is a second query.
  await page.getByText('Your chances').waitFor();
  const expectedText = await page.getByRole('main').textContent();
  await expect.poll(countTables).toBe(1);

  await page.reload();
  await expect(page.getByRole('main')).toHaveText(expectedText!);
  await expect(page.locator('html')).not.toHaveAttribute('data-solved');
});
