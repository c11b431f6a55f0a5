// The notes of a first visit. Each is shown until it is dismissed or has served its purpose.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '../../../components/ui/icon.tsx';
import { getCoachMode } from '../../../stores/coach/advice.ts';
import { subscribeToGameEvents } from '../../../stores/game/game-events.ts';
import { getActivePosition, isLocalTurn, type Game } from '../../../stores/game/game.ts';
import { useSettings, dismissTips } from '../../../stores/settings.ts';

const TURN_TIPS = ['hold', 'score', 'hint'] as const;
const LAST_TIP_ROUND = 2;

type TurnTip = (typeof TURN_TIPS)[number];

function getTurnTip(game: Game): TurnTip | undefined {
  const { round, throws } = game.state;
  if (round > LAST_TIP_ROUND || throws.length === 0 || !isLocalTurn(game)) return undefined;
  if (throws.length > 1 || getActivePosition(game).throwsLeft === 0) return 'score';
  return round === 1 ? 'hold' : 'hint';
}

/** The tip for the current step of `game`, unless it is dismissed. */
export const useTurnTip = (game: Game) =>
  useSettings((settings) => {
    const tip = getTurnTip(game);
    return !tip || settings.dismissedTips.includes(tip) || (tip === 'hint' && getCoachMode(game, settings) === 'off')
      ? undefined
      : tip;
  });

/** Dismisses the turn tips after LAST_TIP_ROUND. Returns a function that stops it. */
export const startTipSync = () =>
  subscribeToGameEvents((event) => {
    if (event.kind === 'turn-started' && event.round > LAST_TIP_ROUND) dismissTips(...TURN_TIPS);
  });

/** `children` precede the text of `tip`. */
export const Tip = ({ tip, children }: { tip: TurnTip; children: ReactNode }) => (
  <div
    role="note"
    className="mx-auto flex items-center rounded-xl bg-raised pl-3 text-left text-sm/4 wide:text-base wide:leading-5"
  >
    <p>
      {children}
      {
        {
          hold: t`Tap the dice you want to keep, then throw the others again.`,
          score: t`Tap a category to score. Each one is used once a game.`,
          hint: t`Unsure? Hint shows the best move, and why.`,
        }[tip]
      }
    </p>
    <button
      aria-label={t`Dismiss tip`}
      className="grid h-8 w-10 shrink-0 place-items-center rounded-xl text-muted *:size-4 wide:h-11"
      onClick={() => dismissTips(tip)}
    >
      <Icon name="close" />
    </button>
  </div>
);
