import { t } from '@lingui/core/macro';
import type { Lesson, LessonCode } from '../../engine/explain/lesson.ts';
import type { Plan } from '../../engine/explain/plan.ts';
import { formatAlternatives, formatConjunction } from '../formatters.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
/** The lessons whose `category` is one that the best move avoids. */
const AVOIDANCE_CODES = new Set<LessonCode>([
  'SKIP_STRAIGHT',
  'SKIP_ALL_ALIKE',
  'PROTECT_UPPER',
  'SAVE_CHANCE',
  'AVOID_ZERO',
  'SAVE_CATEGORY',
  'FREE_THROW',
]);

/** The category that the best move of `lesson` aims at, if it names one. */
export const getLessonAim = ({ code, category }: Lesson) => (AVOIDANCE_CODES.has(code) ? undefined : category);

export function describePlan({ category, aims }: Plan) {
  const categoryName = getCategoryLabel(category);
  if (aims[0]?.category !== category) return t`Go for more points in ${categoryName}.`;
  return aims[0].face ? t`Collect ${categoryName}.` : t`Go for ${categoryName}.`;
}

/** Why the best move beats the other, in one sentence. Undefined for a tie. */
export function describeLesson({ code, category, faces = [] }: Lesson) {
  const categoryName = category ? getCategoryLabel(category) : '';
  switch (code) {
    case 'TIE':
      return undefined;
    case 'PLAY_TO_WIN':
      return t`Near the end, play for the win, not for the average.`;
    case 'KEEP_STRAIGHT': {
      const faceList = formatAlternatives(faces);
      return faceList ? t`A ${faceList} completes the straight.` : t`These dice are the makings of a straight.`;
    }
    case 'TAKE_STRAIGHT':
      return t`These dice already make ${categoryName}.`;
    case 'SKIP_STRAIGHT':
    case 'SKIP_ALL_ALIKE':
      return t`Chasing ${categoryName} would miss more often than not.`;
    case 'SAVE_CHANCE':
      return t`Chance takes any roll, so save it for a turn that goes wrong.`;
    case 'COLLECT_UPPER':
    case 'SCORE_UPPER':
      return t`That leaves you better placed for the bonus.`;
    case 'PROTECT_UPPER':
      return t`A low score in ${categoryName} would set back your bonus.`;
    case 'CHEAPEST_ZERO':
      return t`Giving up ${categoryName} leaves you more to play for.`;
    case 'TAKE_ZERO':
      return t`A cheap zero beats using up a better category.`;
    case 'AVOID_ZERO':
    case 'SAVE_CATEGORY':
      return t`That keeps ${categoryName} open for a later turn.`;
    case 'FREE_THROW':
      return t`The dice you hold keep your points in ${categoryName} safe, so the throw is free.`;
    case 'THROW_AGAIN':
      return t`Another throw is worth more than stopping here.`;
    case 'SPEND_THROWS':
      return t`A throw gains more now than if you save it.`;
    case 'SAVE_THROWS':
      return t`Your throws are worth more in later turns.`;
    case 'TRY_ALL_ALIKE':
      return t`With this many alike, it is worth the try.`;
    case 'TAKE_ALL_ALIKE':
      return t`It may not come again.`;
    case 'SET_OVER_STRAIGHT':
      return t`Matching dice promise more here than a straight does.`;
    case 'BETTER_SET':
      return t`This set suits your open categories best.`;
    case 'KEEP_SET':
      return t`Matching dice give you a head start.`;
    case 'KEEP_BOTH_SETS':
      return t`Both sets of matching dice are worth keeping.`;
    case 'KEEP_ONE_SET':
      return t`Keeping one set frees more dice to match it.`;
    case 'HIGHER_SET':
      return t`Of two equal sets, the higher is worth more here.`;
    case 'TAKE_SET':
      return t`Another throw risks more than it gains.`;

    case 'RELEASE_DICE': {
      const faceList = formatConjunction(faces);
      return category
        ? t`Keeping the ${faceList} would make ${categoryName} less likely.`
        : t`A fresh throw is worth more than the ${faceList}.`;
    }
    case 'AIM_AT_CATEGORY':
      return t`These dice lead to ${categoryName} more often.`;
    case 'HIGHER_DICE':
      return t`The higher dice score more.`;
    case 'TAKE_POINTS':
    case 'MORE_NOW':
      return t`That brings more points this turn.`;
    case 'MORE_LATER':
      return t`That leaves you the better card for later turns.`;
  }
}
