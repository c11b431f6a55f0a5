import { CategoryPrompt } from '../../components/category-prompt.tsx';
import { useAdvice } from '../../stores/coach/advice.ts';
import { type Game, getActivePosition } from '../../stores/game/game.ts';
import { HintConsentDialog } from './dialogs/hint-consent-dialog.tsx';
import { MenuDialog } from './dialogs/menu-dialog.tsx';
import { ScoreboardDialog, ShorthandsDialog } from './dialogs/reference-dialogs.tsx';
import { closeDialog, useOverlays, chooseCategory } from './overlay-state.ts';
import { RaceGreeting } from './race/race-greeting.tsx';
import { EntryDialog } from './real-dice/entry-dialog.tsx';
import { LatestScoresDialog } from './status/latest-scores.tsx';
import { useDeferredParts } from './use-deferred-parts.ts';

/** At most one dialog at a time. A warning replaces the prompt that triggered it. */
export function Overlays({ game }: { game: Game }) {
  const dialog = useOverlays((overlays) => overlays.dialog);
  const { warning, needsConsent, position, ranking } = useAdvice();

  const parts = useDeferredParts(game, !!warning || ['players', 'share', 'why'].includes(dialog?.kind ?? ''));
  if (warning && position)
    return parts && <parts.WarningDialog rules={game.state.rules} warning={warning} position={position} />;
  if (needsConsent) return <HintConsentDialog />;
  switch (dialog?.kind) {
    case 'scoreboard':
      return <ScoreboardDialog game={game} />;
    case 'shorthands':
      return <ShorthandsDialog rules={game.state.rules} />;
    case 'latest-scores':
      return <LatestScoresDialog game={game} />;
    case 'menu':
      return <MenuDialog game={game} />;
    case 'players':
      // A shared table's page has its own.
      return parts && !game.table && <parts.PlayersDialog game={game} />;
    case 'share':
      return parts && <parts.ShareDialog game={game} />;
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
      return position && ranking && parts && <parts.WhyDialog game={game} position={position} ranking={ranking} />;
    case undefined:
      return game.record.challenger && game.record.log.length === 0 && <RaceGreeting game={game} />;
  }
}
