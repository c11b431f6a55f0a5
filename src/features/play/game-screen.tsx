import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useState, type MouseEvent } from 'react';
import { isGameOver } from '../../engine/game/game-state.ts';
import { markGameVisible } from '../../stores/game/bot-turns.ts';
import { subscribeToLiveActions } from '../../stores/game/game-events.ts';
import { hasGoal } from '../../stores/coach/queries.ts';
import { useSettings } from '../../stores/settings.ts';
import { useGame, type Game } from '../../stores/game/game.ts';
import { cacheTables } from '../../services/offline.ts';
import { acquireWakeLock } from '../../services/wake-lock.ts';
import { focusActiveRegion } from '../../services/focus.ts';
import { useIsWide } from '../../components/ui/use-is-wide.ts';
import { usePageFocus } from '../../components/ui/page.tsx';
import { TopBar } from '../../components/ui/top-bar.tsx';
import { Announcer } from './status/announcer.tsx';
import { Scorecards } from './scorecards.tsx';
import { Controls } from './controls/controls.tsx';
import { useGameKeys } from './use-game-keys.ts';
import { GameResult } from './finish/game-result.tsx';
import { PlayerChips, Standings } from './win-bar/standings.tsx';
import { startOverlaySync } from './overlay-state.ts';
import { playActionEffects } from './effects/play-effects.ts';
import { Overlays } from './overlays.tsx';
import { RoundLabel } from './status/round-label.tsx';
import { getVariantTitle } from '../../components/rules/rule-names.ts';

/** A focused button would be activated again by the next Enter. */
function preventButtonFocus(event: MouseEvent) {
  const target = event.target as Element;
  if (!target.closest('button') || target.closest('dialog')) return;
  event.preventDefault();
  if (document.activeElement?.matches('button, a')) focusActiveRegion();
}

/** The player to move, except that a person's shared card keeps its columns while their bot opponent moves. */
function getDefaultVisiblePlayer({ state: { seats, order, player } }: Game) {
  return seats.length === 2 && order.length === 2 && seats[player]!.bot && !seats[1 - player]!.bot
    ? 1 - player
    : player;
}

export function GameScreen({ game }: { game: Game }) {
  const { record, state } = game;
  const isOver = isGameOver(state);
  const isWide = useIsWide();
  const title = getVariantTitle(state.rules);
  const mainRef = usePageFocus<HTMLElement>(title);
  const isUnsaved = useGame((store) => store.isUnsaved);
  const hasWinBar = useSettings(({ winBar }) => winBar) && hasGoal(game) && !isOver;
  const hasPlayers = hasWinBar || state.seats.length > 1;
  const Players = hasWinBar ? Standings : PlayerChips;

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
      <TopBar currentPageId="play">
        {!isWide && !hasPlayers && <b className="text-xl tracking-tight narrow:hidden">Keepers</b>}
        {!isWide && hasPlayers && (
          <Players
            game={game}
            visiblePlayer={visiblePlayer}
            onSelect={(player) => setSelection({ player, states: game.states, draft: game.draft })}
          />
        )}
        <RoundLabel game={game} />
      </TopBar>
      <main
        ref={mainRef}
        tabIndex={-1}
        className={`mx-auto flex w-full max-w-xl grow flex-col gap-x-2 px-2 tablet:max-w-none tablet:px-6 two-column:grid two-column:max-w-5xl two-column:grid-cols-[minmax(20rem,1.1fr)_minmax(0,1fr)] two-column:content-stretch two-column:pb-2 wide:gap-x-12 wide:px-8 wide:pb-5 ${state.seats.length > 3 ? 'wide:max-w-7xl wide:grid-cols-[1.3fr_1fr]' : 'wide:max-w-6xl wide:grid-cols-[1fr_1.2fr]'}`}
      >
        <h1 className="sr-only">{title}</h1>

        {isOver && (
          <div className="min-w-0 pb-2 two-column:order-2 wide:pt-8">
            <GameResult game={game} />
          </div>
        )}
        <Scorecards game={game} visiblePlayer={visiblePlayer} />
        {!isOver && <Controls game={game} hasWinBar={hasWinBar} />}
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
