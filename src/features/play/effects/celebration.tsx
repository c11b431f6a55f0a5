import { t } from '@lingui/core/macro';
import { PlayerName, getSeatName, isSecondPerson } from '../../../components/players.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import { isAllAlikeCategory } from '../../../engine/rules/categories.ts';
import { isAllAlike } from '../../../engine/rules/dice.ts';
import { getLegalScores } from '../../../engine/rules/legal-scores.ts';
import { getCategory } from '../../../engine/rules/rules.ts';
import { getActionEvents, useEffects } from '../../../stores/game/game-events.ts';
import type { Game } from '../../../stores/game/game.ts';
import { fireConfetti } from './confetti.ts';

const isLargeStraight = ({ category, points }: { category: string; points: number }) =>
  points > 0 && (category === 'large-straight' || category === 'full-straight');

type CelebrationKind = 'all-alike' | 'straight' | 'bonus';

/** The celebration that the last action of `game` earns a human player, if any. */
export function selectCelebration(game: Game): CelebrationKind | undefined {
  const { rules, sheets } = game.state;
  const events = getActionEvents(game, game.actions.length - 1);
  const [event] = events;
  if (!event || !('player' in event) || game.state.seats[event.player]!.bot) return undefined;
  if (event.kind === 'dice-thrown') {
    if (isAllAlike(event.dice)) return 'all-alike';
    return getLegalScores(rules, sheets[event.player]!.card, event.dice).some(isLargeStraight) ? 'straight' : undefined;
  }
  if (events.some(({ kind }) => kind === 'bonus-earned')) return 'bonus';
  // Real dice have no throw event, so their roll is celebrated when it is scored.
  if (event.kind !== 'category-scored' || game.record.dice !== 'real') return undefined;
  const needsAllAlike = isAllAlikeCategory(getCategory(rules, event.category)!, rules.diceCount);
  if (event.extra > 0 || (needsAllAlike && event.points > 0)) return 'all-alike';
  return isLargeStraight(event) ? 'straight' : undefined;
}

const BANNER_DURATION_MS = 2400;

function getBannerText(kind: CelebrationKind, { state: { rules, dice } }: Game) {
  if (kind === 'bonus') {
    const { points } = rules.bonus!;
    return t`Bonus +${points}!`;
  }
  const { id, repeats } = rules.categories.at(-1)!;
  const straightId = new Set(dice).size === 6 ? 'full-straight' : 'large-straight';
  const categoryName = getCategoryLabel(kind === 'straight' ? straightId : (repeats ?? id));
  return t({ message: `${categoryName}!`, comment: 'Celebrates a roll, as in “Yahtzee!”' });
}

/** Shows the banner of `kind` for BANNER_DURATION_MS, or until the next input. */
export function showCelebration(kind: CelebrationKind, game: Game) {
  const { seats, player } = game.states.at(-2)!;
  const seat = seats[player]!;
  const celebration = {
    kind,
    text: getBannerText(kind, game),
    playerName: seats.length > 1 && !isSecondPerson(seat) ? getSeatName(seat) : undefined,
  };
  const controller = new AbortController();
  const dismissBanner = () => {
    controller.abort();
    if (useEffects.getState().celebration === celebration) useEffects.setState({ celebration: undefined });
  };
  for (const type of ['click', 'keydown']) addEventListener(type, dismissBanner, { signal: controller.signal });
  setTimeout(dismissBanner, BANNER_DURATION_MS);
  useEffects.setState({ celebration });
  if (kind !== 'straight') void fireConfetti(kind, document.querySelector('.dice-tray'));
}

/** Covers its siblings, the status line, during a celebration. The game log announces the same event. */
export function CelebrationBanner() {
  const celebration = useEffects((effects) => effects.celebration);
  return (
    celebration && (
      <b aria-hidden data-celebration={celebration.kind}>
        {celebration.playerName && (
          <span className="text-[0.7em] text-foreground">
            <PlayerName>{celebration.playerName}</PlayerName>
          </span>
        )}
        {celebration.text}
      </b>
    )
  );
}
