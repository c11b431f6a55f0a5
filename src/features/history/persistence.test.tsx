import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { BackupPanel } from '../../components/backup-panel.tsx';
import { getRules } from '../../engine/index.ts';
import { saveActiveGame } from '../../stores/game/game-sync.ts';
import { createTestRecord, createTurn } from '../../testing/games.ts';
import { renderLocalized } from '../../testing/render.tsx';

const USER_AGENTS = {
  Firefox: 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0',
  Chrome: 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/123.0.0.0 Safari/537.36',
};

function mockBrowser(browserName, persist) {
  vi.stubGlobal('navigator', {
    userAgent: USER_AGENTS[browserName],
    storage: { persist, persisted: async () => false },
  });
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['Firefox', 0],
  ['Chrome', 1],
])('saving in %s requests persistence %i times', async (browserName, expectedCount) => {
  const persist = vi.fn(async () => true);
  mockBrowser(browserName, persist);
  vi.resetModules();
  const { requestPersistence } = await import('../../services/storage/persistence.ts');
  requestPersistence();
  requestPersistence();
  expect(persist).toHaveBeenCalledTimes(expectedCount);
});

test.each([
  ['granted', async () => true, /will keep your games/, 0],
  ['denied', async () => false, /did not agree/, 1],
  ['failed', () => Promise.reject(new TypeError('Storage is disabled.')), /did not agree/, 1],
])(
  'the backup panel reports a persistence request that is %s',
  async (_outcome, persist, expectedText, noticeCount) => {
    mockBrowser('Firefox', persist);
    saveActiveGame('game', createTestRecord(getRules('yatzy'), createTurn('12345', 'chance')));
    renderLocalized(<BackupPanel />);
    await userEvent.click(await screen.findByRole('button', { name: 'Ask the browser to keep them' }));
    expect(await screen.findByText(expectedText)).toHaveRole('status');
    expect(screen.queryAllByText(/has not promised/)).toHaveLength(noticeCount);
  },
);
