import { t } from '@lingui/core/macro';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { Icon } from '../../../components/ui/icon.tsx';
import { isHumanTurn, type Game } from '../../../stores/game/game.ts';
import { updateSettings, useSettings } from '../../../stores/settings.ts';
import { canOfferBotGame, startBotGame } from '../dialogs/bot-game-dialog.tsx';
import { endTurn, openDialog, closeDialog } from '../overlay-state.ts';
import { listLatestScores } from '../status/describe-events.ts';

function MuteButton() {
  const isMuted = useSettings(({ muted }) => muted);
  return (
    <button
      aria-label={t({ message: 'Mute', comment: 'Toggles sound and vibration' })}
      aria-pressed={isMuted}
      className="grid size-8 place-content-center rounded-lg *:size-5 hover:text-foreground"
      onClick={() => updateSettings({ muted: !isMuted })}
    >
      <Icon name={isMuted ? 'muted' : 'sound'} />
    </button>
  );
}

interface ActionProps {
  label: string;
  onClick: () => void;
  shortcut?: string;
  className?: string;
}

const ActionButton = ({ shortcut, label, onClick, className = '' }: ActionProps) => (
  <button
    aria-keyshortcuts={shortcut}
    className={`flex min-h-8 items-center gap-1.5 rounded-lg px-1 hover:text-foreground ${className}`}
    onClick={onClick}
  >
    {shortcut && (
      <kbd aria-hidden className="hidden wide:pointer-fine:inline">
        {shortcut}
      </kbd>
    )}
    {label}
  </button>
);

/** The row below the throw button. With a coarse pointer or a small screen, the rarer commands move into the More dialog. */
export function SecondaryActions({ game }: { game: Game }) {
  return (
    <div className="flex flex-wrap items-center justify-evenly pt-0.5 text-[0.8125rem] text-muted wide:text-sm">
      <ActionButton shortcut="S" label={t`Scoreboard`} onClick={() => openDialog({ kind: 'scoreboard' })} />
      {canOfferBotGame(game) && (
        <ActionButton
          label={t`Play a bot`}
          onClick={() => (game.record.log.length > 0 ? openDialog({ kind: 'bot-game' }) : startBotGame())}
        />
      )}
      <ActionButton
        shortcut="H"
        label={t`Shorthands`}
        className="hidden! wide:not-pointer-coarse:flex!"
        onClick={() => openDialog({ kind: 'shorthands' })}
      />
      <ActionButton
        shortcut="E"
        label={t`End turn`}
        className={game.state.rules.savesThrows ? '' : 'pointer-coarse:hidden'}
        onClick={() => endTurn()}
      />
      <ActionButton
        label={t({ message: 'More', comment: 'Opens further commands' })}
        className="wide:not-pointer-coarse:hidden"
        onClick={() => openDialog({ kind: 'more' })}
      />
      <ActionButton
        label={t`Players`}
        className="hidden! wide:not-pointer-coarse:flex!"
        onClick={() => openDialog({ kind: 'players' })}
      />
      <MuteButton />
    </div>
  );
}

function handleEndTurn() {
  closeDialog();
  endTurn();
}

export function MoreDialog({ game }: { game: Game }) {
  const commands = [
    { label: t`End turn`, detail: t`Pick a category from a list.`, run: handleEndTurn, isDisabled: !isHumanTurn(game) },
    {
      label: t`Latest scores`,
      detail: t`See who scored what.`,
      run: () => openDialog({ kind: 'latest-scores' }),
      isDisabled: listLatestScores(game).length === 0,
    },
    { label: t`Players`, detail: t`Rename, reorder, join or leave.`, run: () => openDialog({ kind: 'players' }) },
    { label: t`Shorthands`, detail: t`Play with a keyboard.`, run: () => openDialog({ kind: 'shorthands' }) },
  ];
  return (
    <Dialog title={t({ message: 'More', comment: 'Opens further commands' })} onClose={closeDialog}>
      <div className="grid gap-2">
        {commands.map(({ label, detail, run, isDisabled }, index) => (
          <button
            key={label}
            aria-labelledby={`command-${index}`}
            aria-describedby={`command-detail-${index}`}
            disabled={isDisabled}
            className="button justify-between py-2 pr-2 text-left"
            onClick={run}
          >
            <span>
              <span id={`command-${index}`}>{label}</span>{' '}
              <span id={`command-detail-${index}`} className="block text-sm font-normal text-muted">
                {detail}
              </span>
            </span>
            <Icon name="forward" />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
