// Loaded after the first throw is painted. The celebrations load only when one is earned.
import { getTumbleDuration } from '../../../components/dice/tumble.ts';
import { isGameOver } from '../../../engine/game/game-state.ts';
import { playTones } from '../../../services/audio.ts';
import { withAssets } from '../../../services/lazy-assets.ts';
import { prefersReducedMotion, vibrateDevice } from '../../../services/motion.ts';
import { useEffects } from '../../../stores/effects.ts';
import { getActionEvents } from '../../../stores/game-events.ts';
import { getActiveGame, type Game } from '../../../stores/game.ts';
import { useSettings } from '../../../stores/settings.ts';
import { createThrowCue, CUES, type Cue } from './cues.ts';
import { selectCelebration } from './select-celebration.ts';

export function playCue(cue: Cue | keyof typeof CUES, canVibrate = true) {
  const { muted, vibration } = useSettings.getState();
  // Browsers block sound and vibration until the first input.
  if (muted || navigator.userActivation?.hasBeenActive === false) return undefined;
  const { tones, vibration: pattern } = typeof cue === 'string' ? CUES[cue] : cue;
  if (vibration && canVibrate) vibrateDevice(pattern);
  return playTones(tones);
}

/** Plays the effects of the last action of `game`. The finish plays its own. */
export async function playActionEffects(game: Game) {
  const [event] = getActionEvents(game, game.actions.length - 1);
  // A hidden tab defers animation frames, so the screen may have closed since the action.
  if (!event || !('player' in event) || isGameOver(game.state) || !useEffects.getState().liveStates) return;
  const isHuman = !game.state.seats[event.player]!.bot;
  const kind = selectCelebration(game);
  const thrownCount = event.kind === 'dice-thrown' ? event.dice.length - event.held.length : 0;
  if (thrownCount) void playCue(createThrowCue(thrownCount), isHuman);
  else if (event.kind === 'category-scored' && !kind) void playCue(event.points ? 'score' : 'zero', isHuman);
  if (!kind) return;

  const delayMs = thrownCount && !prefersReducedMotion() ? getTumbleDuration(thrownCount - 1) : 0;
  const [{ showCelebration }] = await Promise.all([
    withAssets(import('./celebration.ts'), ['pages']),
    new Promise((resolve) => setTimeout(resolve, delayMs)),
  ]);
  // A roll is not celebrated once it has left the tray.
  if (!useEffects.getState().liveStates || (thrownCount && getActiveGame().states !== game.states)) return;
  await Promise.all([playCue(kind), showCelebration(kind, game)]);
}
