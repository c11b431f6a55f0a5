import { useAdvice } from '../../stores/coach/advice.ts';
import { type Game, getActivePosition } from '../../stores/game/game.ts';
import { CategoryPrompt } from '../../components/category-prompt.tsx';
import { HintDetails } from './status/hint.tsx';
import { BotGameDialog } from './dialogs/bot-game-dialog.tsx';
import { EntryDialog } from './real-dice/entry-dialog.tsx';
import { LatestScoresDialog } from './status/latest-scores.tsx';
import { MoreDialog } from './controls/secondary-actions.tsx';
import { PlayersDialog } from './dialogs/players-dialog.tsx';
import { RaceGreeting } from './race/race-greeting.tsx';
import { ScoreboardDialog, ShorthandsDialog } from './dialogs/reference-dialogs.tsx';
import { WarningDialog } from './dialogs/warning-dialog.tsx';
import { closeDialog, useOverlays, chooseCategory } from './overlay-state.ts';

/** At most one dialog at a time. A warning replaces the prompt that triggered it. */
export function Overlays({ game }: { game: Game }) {
  const dialog = useOverlays((overlays) => overlays.dialog);
  const { warning, position, ranking } = useAdvice();

  if (warning && position) return <WarningDialog warning={warning} position={position} />;
  switch (dialog?.kind) {
    case 'scoreboard':
      return <ScoreboardDialog game={game} />;
    case 'shorthands':
      return <ShorthandsDialog rules={game.state.rules} />;
    case 'latest-scores':
      return <LatestScoresDialog game={game} />;
    case 'more':
      return <MoreDialog game={game} />;
    case 'players':
      return <PlayersDialog game={game} />;
    case 'bot-game':
      return <BotGameDialog />;
    case 'category':
      return (
        <CategoryPrompt
          rules={game.state.rules}
          position={getActivePosition(game)}
          hasRealDice={game.record.dice === 'real'}
          initialText={dialog.text}
          onPick={chooseCategory}
          onClose={closeDialog}
        />
      );
    case 'entry':
      return <EntryDialog game={game} category={dialog.category} index={dialog.index} />;
    case 'why':
      return (
        position && ranking && <HintDetails game={game} position={position} ranking={ranking} onClose={closeDialog} />
      );
    case undefined:
      return game.record.challenger && game.record.log.length === 0 && <RaceGreeting game={game} />;
  }
}
