import { startAdviceSync } from '../stores/coach/advice.ts';
import { startBotDriver } from '../stores/game/bot-turns.ts';
import { handleStorageEvent, syncActiveGame } from '../stores/game/game-sync.ts';
import { startSetupSync } from '../stores/game/moves.ts';
import { useSettings, handleSettingsEvent } from '../stores/settings.ts';
import { startTipSync } from '../features/play/status/tips.tsx';

/** Connects the stores to storage, to each other and to browser events. Returns a function that disconnects them. */
export function connectStores() {
  const disposers = [
    startAdviceSync(),
    startBotDriver(),
    startTipSync(),
    startSetupSync(),
    // Even an unchanged attribute on the root would restyle the whole page.
    useSettings.subscribe(({ theme }, previous) => {
      if (theme !== previous.theme) document.documentElement.dataset.theme = theme;
    }),
  ];
  // A page restored from the back-forward cache has missed its `storage` events.
  const handlePageShow = ({ persisted }: PageTransitionEvent) => persisted && void syncActiveGame();
  addEventListener('storage', handleStorageEvent);
  addEventListener('storage', handleSettingsEvent);
  addEventListener('pageshow', handlePageShow);
  return () => {
    removeEventListener('storage', handleStorageEvent);
    removeEventListener('storage', handleSettingsEvent);
    removeEventListener('pageshow', handlePageShow);
    for (const dispose of disposers) dispose();
  };
}
