import { getChallengerSeat } from '../../../engine/game/race.ts';
import { replayActions } from '../../../engine/game/replay.ts';
import type { Game } from '../../../stores/game/game.ts';

/** The state for a scorecard. A challenger is a second seat, with only the rounds that the player has scored. */
export function getCardState({ record: { rules, seats, challenger }, state }: Pick<Game, 'record' | 'state'>) {
  if (!challenger) return state;
  const { sheets } = replayActions({ rules, seats, log: challenger.log }).find(({ round }) => round === state.round)!;
  return {
    ...state,
    seats: [...state.seats, getChallengerSeat(challenger)],
    order: [0, 1],
    sheets: [...state.sheets, ...sheets],
  };
}
