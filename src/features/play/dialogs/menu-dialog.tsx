import { t } from '@lingui/core/macro';
import { getFullVariantTitle } from '../../../components/rules/rule-names.ts';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { Checkbox } from '../../../components/ui/form-controls.tsx';
import { isGameOver } from '../../../engine/game/game-state.ts';
import { createLink, getRulesFields } from '../../../services/links/link-fields.ts';
import { hasGoal } from '../../../stores/coach/queries.ts';
import { isLocalTurn, findUndo, type Game } from '../../../stores/game/game.ts';
import { undoLastEdit } from '../../../stores/game/moves.ts';
import { updateSettings, useSettings } from '../../../stores/settings.ts';
import { closeDialog, endTurn, openDialog } from '../overlay-state.ts';
import { listLatestScores } from '../status/describe-events.ts';
import { getWinBarSetting } from '../win-bar/win-bar.tsx';
function Command({ label, shortcut, onRun }: { label: string; shortcut?: string; onRun: () => void }) {
  const handleClick = () => {
    closeDialog();
    onRun();
  };
  return (
    <button aria-keyshortcuts={shortcut} className="button justify-between px-3 text-left" onClick={handleClick}>
      {label}
      {shortcut && (
        <kbd aria-hidden className="pointer-coarse:hidden">
          {shortcut}
        </kbd>
      )}
    </button>
  );
}

/** Every command that has no button of its own. */
export function MenuDialog({ game }: { game: Game }) {
  const { record, state } = game;
  const settings = useSettings();
  const isOver = isGameOver(state);
  const winBarSetting = getWinBarSetting(game);
  return (
    <Dialog title={getFullVariantTitle(state.rules)} isOnTop onClose={closeDialog}>
      <div className="grid grid-cols-2 gap-2 leading-5 narrow:grid-cols-1">
        {isLocalTurn(game) && <Command label={t`End turn`} shortcut="E" onRun={endTurn} />}
        {isOver && findUndo(game) && <Command label={t`Undo`} shortcut="U" onRun={undoLastEdit} />}
        <Command label={t`Scoreboard`} shortcut="S" onRun={() => openDialog({ kind: 'scoreboard' })} />
        {!isOver && listLatestScores(game).length > 0 && (
          <Command label={t`Latest scores`} onRun={() => openDialog({ kind: 'latest-scores' })} />
        )}
        {(game.table || !record.isShared) && (
          <Command label={t`Players`} onRun={() => openDialog({ kind: 'players' })} />
        )}
        <Command label={t`Shorthands`} shortcut="H" onRun={() => openDialog({ kind: 'shorthands' })} />
        <a href={createLink('rules', getRulesFields(state.rules))} className="button justify-start px-3">{t`Rules`}</a>
        <a href="#/settings" className="button justify-start px-3">{t`Settings`}</a>
      </div>
      <div className="mt-2">
        <Checkbox
          label={t`Mute sound and vibration`}
          isOn={settings.muted}
          onChange={(muted) => updateSettings({ muted })}
        />
        {hasGoal(game) && !isOver && (
          <Checkbox
            label={t`Show the chance to win`}
            isOn={settings[winBarSetting]}
            onChange={(isOn) => updateSettings({ [winBarSetting]: isOn })}
          />
        )}
      </div>
    </Dialog>
  );
}
