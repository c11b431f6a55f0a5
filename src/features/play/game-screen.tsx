import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { usePageFocus } from '../../components/ui/page.tsx';
import { useIsWide } from '../../components/ui/use-is-wide.ts';
import { isGameOver } from '../../engine/game/game-state.ts';
import { focusActiveRegion } from '../../services/focus.ts';
import { cacheTables } from '../../services/offline.ts';
import { acquireWakeLock } from '../../services/wake-lock.ts';
import { hasGoal } from '../../stores/coach/queries.ts';
import { markGameVisible } from '../../stores/game/bot-turns.ts';
import { subscribeToLiveActions } from '../../stores/game/game-events.ts';
import { useGame, isLocalPlayer, type Game } from '../../stores/game/game.ts';
import { useSettings } from '../../stores/settings.ts';
import { Controls } from './controls/controls.tsx';
import { playActionEffects } from './effects/play-effects.ts';
import { GameHeader } from './game-header.tsx';
import { startOverlaySync } from './overlay-state.ts';
import { Overlays } from './overlays.tsx';
import { Scorecards, useHasScoreTable } from './scorecards.tsx';
import { Announcer } from './status/announcer.tsx';
import { useDeferredParts } from './use-deferred-parts.ts';
import { useGameKeys } from './use-game-keys.ts';
import { PlayerChips, Standings } from './win-bar/standings.tsx';
import { getWinBarSetting } from './win-bar/win-bar.tsx';

/** A focused button would be activated again by the next Enter. */
function preventButtonFocus(event: MouseEvent) {
  const target = event.target as Element;
  if (!target.closest('button') || target.closest('dialog')) return;
  event.preventDefault();
  if (document.activeElement?.matches('button, a')) focusActiveRegion();
}

/** The player to move, except that a person's shared card keeps its columns while a bot or another device moves. */
function getDefaultVisiblePlayer(game: Game) {
  const { seats, order, player } = game.state;
  return seats.length === 2 && order.length === 2 && !isLocalPlayer(game, player) && isLocalPlayer(game, 1 - player)
    ? 1 - player
    : player;
}

const TABLE_CLASSES =
  'mx-auto flex w-full max-w-xl grow flex-col gap-x-2 px-2 pb-2.5 tablet:max-w-none tablet:px-6 tablet:pb-6 two-column:grid two-column:max-w-5xl two-column:grid-cols-[minmax(20rem,1.1fr)_minmax(0,1fr)] two-column:content-stretch wide:max-w-6xl wide:gap-x-12 wide:px-8 wide:pb-5';
const FINISH_CLASSES =
  'mx-auto flex w-full max-w-xl grow flex-col px-2 pb-2.5 tablet:max-w-2xl tablet:pb-6 wide:max-w-6xl wide:px-8 wide:pb-5';

interface Props {
  game: Game;
  /** Rendered below the header's title. */
  caption?: ReactNode;
  /** Replaces the start of a new game on this device. */
  onRematch?: () => void;
}

export function GameScreen({ game, caption, onRematch }: Props) {
  const { record, state } = game;
  const isOver = isGameOver(state);
  const isWide = useIsWide();
  const title = getVariantTitle(state.rules);
  const mainRef = usePageFocus<HTMLElement>(title);
  const isUnsaved = useGame((store) => store.isUnsaved);
  const hasWinBar = useSettings((settings) => settings[getWinBarSetting(game)]) && hasGoal(game);
  const hasTable = useHasScoreTable(game);
  const hasPlayers = !isWide && !isOver && (hasWinBar || (!hasTable && state.seats.length > 1));
  const Players = hasWinBar ? Standings : PlayerChips;

  const parts = useDeferredParts(game, isOver);
  useGameKeys();
  useLayoutEffect(() => startOverlaySync(), []);
  useLayoutEffect(() => subscribeToLiveActions((liveGame) => void playActionEffects(liveGame)), []);
  useEffect(() => markGameVisible(), []);
  useEffect(() => (isOver ? undefined : acquireWakeLock()), [isOver]);

  // Compared by identity: an undo or a correction can restore an action count, but always creates new `states`.
  const [selection, setSelection] = useState<{ player: number } & Pick<Game, 'states' | 'draft'>>();
  const visiblePlayer =
    selection?.states === game.states && selection.draft === game.draft
      ? selection.player
      : getDefaultVisiblePlayer(game);

  const hasStarted = record.log.length > 0;
  useEffect(() => {
    if (hasStarted) cacheTables();
  }, [hasStarted]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- The handler only prevents a focus change.
    <div
      className={`flex min-h-dvh flex-col pb-[env(safe-area-inset-bottom)] ${isOver ? '' : 'fitted-screen'}`}
      onMouseDown={preventButtonFocus}
    >
      <GameHeader game={game} caption={caption} />
      {hasPlayers && (
        <div className="mx-auto w-full max-w-xl px-2 pb-1 tablet:max-w-none tablet:px-6">
          <Players
            game={game}
            visiblePlayer={visiblePlayer}
            onSelect={
              hasTable ? undefined : (player) => setSelection({ player, states: game.states, draft: game.draft })
            }
          />
        </div>
      )}
      <main
        ref={mainRef}
        tabIndex={-1}
        className={
          isOver
            ? FINISH_CLASSES
            : `${TABLE_CLASSES} ${state.seats.length > 3 ? 'wide:grid-cols-[1.3fr_1fr]' : 'wide:grid-cols-[1fr_1.2fr]'}`
        }
      >
        {isOver ? (
          parts && <parts.GameResult game={game} onRematch={onRematch} />
        ) : (
          <>
            <Scorecards game={game} visiblePlayer={visiblePlayer} />
            <Controls game={game} hasWinBar={hasWinBar} />
          </>
        )}
        <Overlays game={game} />
        <Announcer />
      </main>
      {isUnsaved && (
        <p role="alert" className="sticky bottom-0 bg-amber text-center text-sm font-semibold text-pip">
          {t`Not being saved safely: storage is full or blocked.`}
        </p>
      )}
    </div>
  );
}
