import { onTestFinished, vi } from 'vitest';
import type { GameRecord } from '../engine/game/record.ts';

/** Fresh, connected stores, as in a new tab. The tabs of one test share localStorage and IndexedDB. */
export async function openTab(record?: GameRecord) {
  vi.resetModules();
  const stores = {
    ...(await import('../stores/coach/advice.ts')),
    ...(await import('../stores/game/bot-turns.ts')),
    ...(await import('../stores/game/game-events.ts')),
    ...(await import('../stores/game/game-sync.ts')),
    ...(await import('../stores/game/game.ts')),
    ...(await import('../stores/game/moves.ts')),
    ...(await import('../stores/game/open-game.ts')),
    ...(await import('../stores/settings.ts')),
  };
  stores.loadSettings();
  const { connectStores } = await import('../app/connect-stores.ts');
  const disconnect = connectStores();
  onTestFinished(disconnect);
  if (record) stores.saveActiveGame(record.id, record);
  return { ...stores, disconnect };
}
