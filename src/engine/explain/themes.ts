import type { Move, Position } from '../rules/position.ts';
import type { Coach } from '../coach/coach.ts';
import { findLesson, type Basis, type LessonCode } from './lesson.ts';

export const THEMES = [
  'straights',
  'upper-bonus',
  'early-chance',
  'zero-placement',
  'stopping-early',
  'all-alike',
  'saved-throws',
  'playing-to-win',
  'sets',
  'wasted-category',
] as const;

export type Theme = (typeof THEMES)[number];

const THEMES_BY_LESSON: Record<LessonCode, Theme | undefined> = {
  TIE: undefined,
  PLAY_TO_WIN: 'playing-to-win',
  KEEP_STRAIGHT: 'straights',
  TAKE_STRAIGHT: 'straights',
  SAVE_CHANCE: 'early-chance',
  COLLECT_UPPER: 'upper-bonus',
  SCORE_UPPER: 'upper-bonus',
  PROTECT_UPPER: 'upper-bonus',
  CHEAPEST_ZERO: 'zero-placement',
  TAKE_ZERO: 'zero-placement',
  AVOID_ZERO: 'zero-placement',
  FREE_THROW: 'stopping-early',
  THROW_AGAIN: 'stopping-early',
  SPEND_THROWS: 'stopping-early',
  SAVE_THROWS: 'saved-throws',
  SKIP_ALL_ALIKE: 'all-alike',
  TRY_ALL_ALIKE: 'all-alike',
  TAKE_ALL_ALIKE: 'all-alike',
  SET_OVER_STRAIGHT: 'sets',
  KEEP_SET: 'sets',
  BETTER_SET: 'sets',
  KEEP_BOTH_SETS: 'sets',
  KEEP_ONE_SET: 'sets',
  HIGHER_SET: 'sets',
  TAKE_SET: 'sets',
  SAVE_CATEGORY: 'wasted-category',
  TAKE_POINTS: 'wasted-category',
  SKIP_STRAIGHT: undefined,
  RELEASE_DICE: undefined,

  AIM_AT_CATEGORY: 'sets',
  HIGHER_DICE: undefined,
  MORE_NOW: undefined,
  MORE_LATER: undefined,
};

/** Returns the theme of the lesson for `playedMove`, or undefined for a tie and for a mistake that fits no theme. */
export async function classifyMistake(
  coach: Coach,
  position: Position,
  bestMove: Move,
  playedMove: Move,
  basis: Basis,
): Promise<Theme | undefined> {
  const [best, played] = await Promise.all([coach.explain(position, bestMove), coach.explain(position, playedMove)]);
  return THEMES_BY_LESSON[findLesson(coach.rules, position, best, played, basis).code];
}
