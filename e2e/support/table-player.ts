import { expect } from '@playwright/test';
import { getRules } from '../../src/engine/rules/rules.ts';
import { Player } from './player.ts';

export const TABLE_RULES = getRules('yacht');

/** Page object for one device at a shared table. */
export class TablePlayer extends Player {
  /** Opens a lobby under TABLE_RULES as Ada, and returns its link. */
  async openLobby(siteUrl: string) {
    const setup = { rules: { id: TABLE_RULES.id, options: {} }, seats: [{ name: '' }], dice: 'virtual' };
    await this.page.goto(`${siteUrl}icon.svg`);
    await this.page.evaluate((settings) => localStorage.setItem('keepers.settings', JSON.stringify(settings)), {
      setup,
      ownerName: 'Ada',
      botSpeed: 'instant',
      dismissedTips: ['helped'],
    });
    await this.page.goto(`${siteUrl}#/table`);
    await this.page.waitForURL(/key=/);
    return this.page.url();
  }

  async joinTable(link: string, name: string) {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.pressKeys('Enter');
    await this.getButton('Join').waitFor({ state: 'hidden' });
  }

  /** Starts the game once `playerCount` players are in the lobby. */
  async startGame(playerCount: number) {
    await expect(this.seatRows).toHaveCount(playerCount);
    await this.page.getByRole('button', { name: 'Start the game' }).press('Enter');
    await this.scorecard.first().waitFor();
  }

  get seatRows() {
    return this.page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  }

  async waitForTurn() {
    await this.page.waitForFunction(() => document.title.startsWith('● Your turn'));
  }

  /** Waits for this device's turn, throws once, and scores the category at `categoryIndex`. */
  async playTurn(categoryIndex: number) {
    await this.waitForTurn();
    await this.pressKeys('Enter', 'e');
    await this.page.keyboard.insertText(TABLE_RULES.categories[categoryIndex]!.shorthand);
    await this.pressKeys('Enter');
  }
}
