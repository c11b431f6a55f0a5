import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { isGameOver, getPosition } from '../../src/engine/game/game-state.ts';
import { getActions } from '../../src/engine/game/log.ts';
import { parseRecord } from '../../src/engine/game/parse-record.ts';
import type { GameRecord } from '../../src/engine/game/record.ts';
import { getCategoryName } from '../../src/engine/rules/categories.ts';
import { findHighestScore, getLegalScores } from '../../src/engine/rules/legal-scores.ts';
import { expireRepeatGuard } from './repeat-guard.ts';

const PAGE_LINKS = {
  Play: '#/',
  Improve: '#/progress',
  'My games': '#/history',
  'Around the table': '#/new',
  Adviser: '#/ask',
  Practice: '#/practice',
  Rules: '#/rules',
  Settings: '#/settings',
};

/** Page object for the app. Performs a user's actions and reads the saved game. */
export class Player {
  readonly page: Page;
  private readonly hasTouch: boolean;

  constructor(page: Page, hasTouch = false) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  getButton(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  getLink(name: string | RegExp) {
    return this.page.getByRole('link', { name, exact: true });
  }

  get scorecard() {
    return this.page.getByRole('region', { name: /scorecard/i });
  }

  get throwButton() {
    return this.getButton(/^Throw (\d (die|dice) )?\d+ left/);
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  getDie(dieNumber: number) {
    return this.getButton(new RegExp(`^Die ${dieNumber}:`));
  }

  getCategory(name: string) {
    return this.scorecard.getByRole('button', { name: new RegExp(`^${name.replace('+', '\\+')},`) });
  }

  /** Taps or clicks `target` (a locator or a button name) as if the repeat guard had expired. */
  async tapControl(target: Locator | string | RegExp) {
    const control = typeof target === 'string' || target instanceof RegExp ? this.getButton(target) : target;
    await expireRepeatGuard(this.page);
    await (this.hasTouch ? control.tap() : control.click());
  }

  async pressKeys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Navigates to the page `name` within the current document, on any host, and waits for its title. */
  async openPage(name: keyof typeof PAGE_LINKS) {
    // The app listens for `hashchange` only once it has rendered.
    await this.page.getByRole('main').waitFor();
    await this.page.evaluate((link) => void (location.hash = link), PAGE_LINKS[name]);
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name === 'Play' ? 'Keepers' : name);
  }

  /** Runs the command `name` of a game's menu. */
  async runMenuCommand(name: string) {
    await this.tapControl('Menu');
    await this.tapControl(this.dialog.getByRole('button', { name, exact: true }));
  }

  /** Toggles the disclosure whose summary starts with `summary`. */
  /** Some disclosures start open on a wide screen. */
  async openDisclosure(summary: string) {
    const control = this.page.locator('summary', { hasText: new RegExp(`^${summary}`) });
    if (!(await control.evaluate((element) => element.closest('details')!.open))) await this.tapControl(control);
  }

  /** Follows the link from the finish to Review. */
  async openReview() {
    await this.tapControl(this.getLink(/^See how you played/));
  }

  /** Navigates to `#/play?query` and waits for the scorecard. */
  async openGame(query = '') {
    await this.page.goto(`#/play?${query}`);
    await this.scorecard.waitFor();
    await this.page.waitForURL(/game=/);
  }

  /** Writes `entries` to localStorage under the `keepers.` prefix. The next navigation loads the app anew. */
  async setStorage(entries: Record<string, unknown>) {
    // A document of the app's origin that runs no script.
    await this.page.goto('icon.svg');
    await this.page.evaluate((storageEntries) => {
      for (const [key, value] of Object.entries(storageEntries)) {
        localStorage.setItem(`keepers.${key}`, typeof value === 'string' ? value : JSON.stringify(value));
      }
    }, entries);
  }

  /** Stores and opens `record`. Unless `settings` overrides `dismissedTips`, a hint asks for no consent. */
  async resumeGame(record: GameRecord, settings = {}) {
    await this.setStorage({ [`game.${record.id}`]: record, settings: { dismissedTips: ['helped'], ...settings } });
    await this.openGame(`game=${record.id}`);
  }

  /** Parses the active game from localStorage. */
  async readSavedGame() {
    const text = await this.page.evaluate(() =>
      localStorage.getItem(`keepers.game.${location.hash.split('game=')[1]}`),
    );
    const game = parseRecord(JSON.parse(text!));
    return { ...game, actions: getActions(game.record.log) };
  }

  async countActions() {
    return (await this.readSavedGame()).actions.length;
  }

  async findGreedyCategory() {
    const { state } = await this.readSavedGame();
    return findHighestScore(state.rules, getLegalScores(state.rules, getPosition(state).card, state.dice))!.category;
  }

  /** Plays each remaining turn with one throw and the highest-scoring category. */
  async playToGameOver() {
    for (let isLastTurn = false; !isLastTurn;) {
      await this.tapControl(this.throwButton);
      const { state } = await this.readSavedGame();
      isLastTurn = isGameOver({ ...state, round: state.round + 1 }) && state.player === state.sheets.length - 1;
      await this.tapControl(this.getCategory(getCategoryName(await this.findGreedyCategory())));
    }
    await expect(this.getButton('Play again')).toBeVisible();
  }

  /** Selects a file with `content` in the Import field of Settings, or of an empty My games. */
  async importBackup(content: string | Buffer) {
    await this.page
      .getByLabel('Import')
      .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  }

  async expectNoAxeViolations() {
    // The default mode opens a second page for each scan, only to support cross-origin frames. The app has no frames.
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    expect(
      violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ html, failureSummary }) => html + failureSummary).join()}`,
      ),
    ).toEqual([]);
  }

  /** Returns the document's overflow beyond the viewport, in pixels. */
  measureOverflow() {
    return this.page.evaluate(() => ({
      x: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      y: document.documentElement.scrollHeight - innerHeight,
    }));
  }
}
