import { t } from '@lingui/core/macro';
import { formatConjunction, formatPoints } from '../../../components/formatters.ts';
import { getSeatName, isSecondPerson } from '../../../components/players.tsx';
import { computeFinalScores, findWinners } from '../../../engine/game/game-state.ts';
import { computeChallengerScore } from '../../../engine/game/race.ts';
import type { Game } from '../../../stores/game/game.ts';
function describeRace(score: number, challengerScore: number, playerName: string) {
  const margin = Math.abs(score - challengerScore);
  if (margin === 0) return t`You and ${playerName} tie with ${score}`;
  return score > challengerScore ? t`You beat ${playerName} by ${margin}` : t`${playerName} beat you by ${margin}`;
}

/** Isolates `name`, so that a right-to-left one does not reorder the sentence around it. */
const isolateName = (name: string) => (/[\u0590-\u08ff\u200f\u202a-\u202e]/.test(name) ? `\u2068${name}\u2069` : name);

/** The outcome of a finished game, as a heading. */
export function describeResult({ record, state }: Pick<Game, 'record' | 'state'>) {
  const winners = findWinners(state);
  const score = computeFinalScores(state)[winners[0]!]!;
  if (record.challenger)
    return describeRace(score, computeChallengerScore(record, record.challenger), isolateName(record.challenger.name));
  if (state.order.length === 1) return formatPoints(score);
  const seats = winners.map((player) => state.seats[player]!).sort((a, b) => +isSecondPerson(b) - +isSecondPerson(a));
  const playerName = formatConjunction(seats.map(getSeatName).map(isolateName));
  if (seats.length === 1)
    return isSecondPerson(seats[0]!) ? t`You win with ${score}` : t`${playerName} wins with ${score}`;
  return isSecondPerson(seats[0]!)
    ? t({ message: `${playerName} share the win with ${score}`, context: 'the list starts with “You”' })
    : t`${playerName} share the win with ${score}`;
}
