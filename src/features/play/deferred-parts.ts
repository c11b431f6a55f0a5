// The parts of the game screen that the first throw does not need. They share one chunk.
export { WarningDialog, WhyDialog } from './dialogs/coach-dialogs.tsx';
export { PlayersDialog } from './dialogs/players-dialog.tsx';
export { GameResult } from './finish/game-result.tsx';
export { ShareDialog } from './finish/share-dialog.tsx';
