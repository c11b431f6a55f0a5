import { getTumbleDuration } from '../../../components/dice/tumble.ts';
import { isGameOver } from '../../../engine/game/game-state.ts';
import { playTones } from '../../../services/audio.ts';
import { prefersReducedMotion, vibrateDevice } from '../../../services/motion.ts';
import { useEffects, getActionEvents } from '../../../stores/game/game-events.ts';
import { getActiveGame, type Game } from '../../../stores/game/game.ts';
import { useSettings, canPlaySound } from '../../../stores/settings.ts';
import { selectCelebration, showCelebration } from './celebration.tsx';
import { fireConfetti } from './confetti.ts';
import { createThrowCue, CUES, type Cue } from './cues.ts';

export function playCue(cue: Cue | keyof typeof CUES, canVibrate = true) {
  if (!canPlaySound()) return;
  const { vibration } = useSettings.getState();
  const { tones, vibration: pattern } = typeof cue === 'string' ? CUES[cue] : cue;
  if (vibration && canVibrate) vibrateDevice(pattern);
  // The game works without sound, so its failure is only logged.
  playTones(tones).catch(console.warn);
}

/** Plays the effects of the last action of `game`. The finish plays its own. */
export async function playActionEffects(game: Game) {
  const [event] = getActionEvents(game, game.actions.length - 1);
  if (!event || !('player' in event) || isGameOver(game.state)) return;
  const isHuman = !game.state.seats[event.player]!.bot;
  const kind = selectCelebration(game);
  const thrownCount = event.kind === 'dice-thrown' ? event.dice.length - event.held.length : 0;
  if (thrownCount) playCue(createThrowCue(thrownCount), isHuman);
  else if (event.kind === 'category-scored' && !kind) playCue(event.points ? 'score' : 'zero', isHuman);
  if (!kind) return;

  const delayMs = thrownCount && !prefersReducedMotion() ? getTumbleDuration(thrownCount - 1) : 0;
  await new Promise((resolve) => setTimeout(resolve, delayMs));
  // A roll is not celebrated once it has left the tray.
  if (!useEffects.getState().liveStates || (thrownCount && getActiveGame().states !== game.states)) return;
  playCue(kind);
  showCelebration(kind, game);
}

export function playFinishEffects(kind: 'finish' | 'win' | 'best') {
  playCue(kind);
  if (kind !== 'finish') void fireConfetti(kind, document.querySelector('main h2'));
}
