import { expect, test } from './support/fixtures.ts';

test('house rules are validated, saved, played and deleted', { tag: '@phone' }, async ({ page, player }) => {
  await page.goto('#/new');
  await player.openDisclosure('Rules: Yahtzee');
  await page.getByLabel('Yatzy', { exact: true }).check();
  await expect(page.getByLabel('In order')).toBeHidden();
  await player.openDisclosure('House rules');
  await page.getByLabel('In order').check();
  await expect(page.getByLabel('Upper sum for the bonus')).toHaveValue('42');

  const bonusField = page.getByLabel('Points for the bonus');
  await bonusField.fill('201');
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number from 0 to 200.');
  await player.tapControl('Start the game');
  await expect(bonusField).toBeFocused();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await bonusField.fill('60');
  await page.getByLabel('Name for these rules').fill('Cabin <b>');
  await player.tapControl('Save rules');
  await expect(page.getByRole('list', { name: 'Saved rules' })).toContainText('Cabin <b>');
  await player.expectNoAxeViolations();

  await player.tapControl('Start the game');
  await expect(page).toHaveTitle(/^Yatzy \(house rules\)/);
  await player.tapControl(player.throwButton);
  await expect(player.getCategory('Chance')).toHaveAccessibleName('Chance, closed for now');
  await player.tapControl(player.getCategory('Ones'));
  await player.openPage('My games');
  await expect(
    page.getByRole('link', { name: /^Resume Yatzy \(in order, bonus at 42, bonus pays 60\)/ }),
  ).toBeVisible();

  await page.goto('#/rules');
  await expect(page.getByText('Points for the bonus: 60 instead of 50.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'The order' })).toBeVisible();
  await player.tapControl(/^Rules: Yatzy/);
  await player.openDisclosure('House rules');
  await player.tapControl('Delete Cabin <b>');
  await expect(page.getByRole('list', { name: 'Saved rules' })).toBeHidden();
});

test(
  'typed house rules survive a change of the order or the rule set',
  { tag: ['@phone', '@desktop'] },
  async ({ page, player }) => {
    const bonusField = page.getByLabel('Points for the bonus');
    await page.goto('#/');
    await player.tapControl('Rules: Yahtzee');
    await player.openDisclosure('House rules');
    await bonusField.fill('60');
    for (const label of ['In order', 'Yatzy', 'Maxi Yatzy', 'Yahtzee']) {
      await page.getByLabel(label, { exact: true }).check();
      await expect(bonusField).toHaveValue('60');
    }
    await player.tapControl('Done');
    await player.tapControl(/^Solo/);
    await page.waitForURL(/game=/);
    expect((await player.readSavedGame()).record.rules).toMatchObject({
      id: 'yahtzee',
      options: { bonusPoints: 60, order: 'forced' },
    });
  },
);

test('a link fills the editor, or is rejected with the range', { tag: '@phone' }, async ({ page }) => {
  await page.goto('#/new?rules=yacht&BONUSTHRESHOLD=1&name=Farmor%27s');
  await expect(page.getByLabel('Yacht', { exact: true })).toBeChecked();
  await expect(page.getByLabel('Upper sum for the bonus')).toHaveValue('1');
  await expect(page.getByLabel('Name for these rules')).toHaveValue("Farmor's");
  await page.goto('#/new?rules=yacht&bonusThreshold=0');
  await expect(page.getByText(/The link cannot be used.*1 to 105/)).toBeVisible();
});

test('the Adviser discloses an approximate coach', { tag: '@phone' }, async ({ page }) => {
  await page.goto('#/advise?rules=maxi&bonusPoints=50&dice=123456');
  await expect(page.getByRole('region', { name: 'Advice' })).toContainText('The coach is approximate');
});
