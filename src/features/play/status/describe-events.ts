import { plural, t } from '@lingui/core/macro';
import { describeJoker } from '../../../components/describe-move.tsx';
import { getSeatName, isSecondPerson } from '../../../components/players.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import type { GameEvent } from '../../../engine/game/events.ts';
import { getPosition, type Seat } from '../../../engine/game/game-state.ts';
import { getEdits } from '../../../engine/game/log.ts';
import { findLegalScore } from '../../../engine/rules/legal-scores.ts';
import { getActionEvents, type ActiveGameEvent } from '../../../stores/game/game-events.ts';
import { MAX_PLAYERS } from '../../../engine/game/seats.ts';
import type { Game } from '../../../stores/game/game.ts';

type EventOf<Kind> = Extract<GameEvent, { kind: Kind }>;

export type ScoreSummary = EventOf<'category-scored'> & { bonus: number };

/** Combines the score and the bonus among one action's `events`. Returns undefined for a throw. */
function findScoreSummary(events: readonly ActiveGameEvent[]): ScoreSummary | undefined {
  const score = events.find((event) => event.kind === 'category-scored');
  return score && { ...score, bonus: events.find((event) => event.kind === 'bonus-earned')?.points ?? 0 };
}

export type IndexedScore = ScoreSummary & { actionIndex: number };

/** Returns the latest scores, newest first: enough for one round of a full table. */
export function listLatestScores(game: Game) {
  const scores: IndexedScore[] = [];
  for (let actionIndex = game.actions.length - 1; actionIndex >= 0 && scores.length < MAX_PLAYERS; actionIndex--) {
    if (game.actions[actionIndex]!.kind === 'throw') continue;
    const score = findScoreSummary(getActionEvents(game, actionIndex));
    if (score) scores.push({ ...score, actionIndex });
  }
  return scores;
}

/** `seat` selects the message; `playerName` is the text to insert. */
export function describeScore(
  { category, points, extra, bonus }: ScoreSummary,
  seat: Seat,
  playerName = getSeatName(seat),
) {
  const categoryName = getCategoryLabel(category);
  if (isSecondPerson(seat)) {
    if (extra && bonus)
      return t`You scored ${points} in ${categoryName} and ${extra} extra, with the bonus of ${bonus}.`;
    if (extra) return t`You scored ${points} in ${categoryName} and ${extra} extra.`;
    if (bonus) return t`You scored ${points} in ${categoryName}, with the bonus of ${bonus}.`;
    return t`You scored ${points} in ${categoryName}.`;
  }
  if (extra && bonus)
    return t`${playerName} scored ${points} in ${categoryName} and ${extra} extra, with the bonus of ${bonus}.`;
  if (extra) return t`${playerName} scored ${points} in ${categoryName} and ${extra} extra.`;
  if (bonus) return t`${playerName} scored ${points} in ${categoryName}, with the bonus of ${bonus}.`;
  return t`${playerName} scored ${points} in ${categoryName}.`;
}

/** What the last log entry took back, if it is an undo. */
export function describeUndo({ record: { log }, state }: Pick<Game, 'record' | 'state'>) {
  const entry = log.at(-1);
  if (entry?.kind !== 'undo') return undefined;
  const edit = getEdits(log.slice(0, -1)).at(-entry.count)!;
  if (edit.kind === 'correct') return t`Took back the correction.`;
  if (edit.kind !== 'score' && edit.kind !== 'enter') return t`Took back the change of players.`;
  const categoryName = getCategoryLabel(edit.category);
  const points =
    edit.kind === 'enter'
      ? edit.points
      : (findLegalScore(state.rules, getPosition(state).card, state.dice, edit.category)?.points ?? 0);
  return t`Took back ${points} in ${categoryName}.`;
}

function describeThrow({ dice, throwsLeft }: EventOf<'dice-thrown'>, seat: Seat) {
  const playerName = getSeatName(seat);
  const faceList = dice.join(', ');
  const roll = isSecondPerson(seat) ? t`You threw ${faceList}.` : t`${playerName} threw ${faceList}.`;
  return `${roll} ${plural(throwsLeft, { one: '# throw left.', other: '# throws left.' })}`;
}

const describeSeatChange = ({ change }: EventOf<'seat-changed'>, playerName: string) =>
  ({
    join: t`Joined: ${playerName}.`,
    rejoin: t`Joined: ${playerName}.`,
    leave: t`Left: ${playerName}.`,
    rename: t`New name: ${playerName}.`,
    reorder: t`First in the new order: ${playerName}.`,
  })[change];

/** Returns the screen reader's text for the `events` of one action, after which the game is in `state`. */
export function createAnnouncement(
  { record, state }: Pick<Game, 'record' | 'state'>,
  events: readonly ActiveGameEvent[],
) {
  const describeEvent = (event: ActiveGameEvent) => {
    if (event.kind === 'undone' || event.kind === 'seat-change-undone') return describeUndo({ record, state });
    if (event.kind === 'corrected') return t`An entry was changed.`;
    if (event.kind === 'game-over') return t`The game is over.`;
    const seat = state.seats[event.player]!;
    const playerName = getSeatName(seat);
    switch (event.kind) {
      case 'dice-thrown':
        return describeThrow(event, seat);
      case 'seat-changed':
        return describeSeatChange(event, playerName);
      case 'joker':
        return describeJoker(state.rules, getPosition(state));
      case 'category-scored':
        return describeScore(findScoreSummary(events)!, seat);
      case 'bonus-earned':
        // Included in the message of 'category-scored'.
        return undefined;
      case 'turn-started': {
        const { round } = event;
        return isSecondPerson(seat) ? t`Your turn, round ${round}.` : t`${playerName}’s turn, round ${round}.`;
      }
    }
  };
  return events.map(describeEvent).filter(Boolean).join(' ');
}
