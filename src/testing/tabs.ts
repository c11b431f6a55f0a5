import { onTestFinished, vi } from 'vitest';
import type { GameRecord } from '../engine/game/record.ts';

/** Fresh, connected stores, as in a new tab. The tabs of one test share localStorage and IndexedDB. */
export async function openTab(record?: GameRecord) {
  vi.resetModules();
  const stores = {
    ...(await import('../stores/advice.ts')),
    ...(await import('../stores/bot-turns.ts')),
    ...(await import('../stores/game-events.ts')),
    ...(await import('../stores/game-sync.ts')),
    ...(await import('../stores/game.ts')),
    ...(await import('../stores/moves.ts')),
    ...(await import('../stores/open-game.ts')),
    ...(await import('../stores/settings.ts')),
  };
  // Resolves the dynamic imports now, so that they bind to this tab's modules.
  await Promise.all([
    stores.loadArchive(),
    stores.loadSlotReader(),
    stores.loadSettings(),
    import('../services/coach/connection.ts'),
  ]);
  const { connectStores } = await import('../app/connect-stores.ts');
  const disconnect = connectStores();
  onTestFinished(disconnect);
  if (record) stores.saveActiveGame(record.id, record);
  return { ...stores, disconnect };
}
