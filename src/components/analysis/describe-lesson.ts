import { t } from '@lingui/core/macro';
import type { Lesson } from '../../engine/explain/lesson.ts';
import { getFormatLocale } from '../formatters.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';

/** Returns the advice of `lesson`, and its reason where the figures do not state it. */
export function describeLesson({ code, category, faces = [] }: Lesson): [advice: string, reason?: string] {
  const categoryName = category ? getCategoryLabel(category) : '';
  const targetReason = category && t`The turn then ends in ${categoryName} more often.`;
  switch (code) {
    case 'TIE':
      return [t`It is a tie: play either move.`];
    case 'PLAY_TO_WIN':
      return [t`Near the end, play for the win, not for the average.`];
    case 'KEEP_STRAIGHT': {
      const faceList = new Intl.ListFormat(getFormatLocale(), { type: 'disjunction' }).format(faces.map(String));
      return [
        t`Keep the makings of a straight.`,
        faceList ? t`A ${faceList} completes ${categoryName}.` : targetReason,
      ];
    }
    case 'TAKE_STRAIGHT':
      return [t`Take a straight when you have it.`, t`These dice already make ${categoryName}.`];
    case 'SKIP_STRAIGHT':
      return [t`Do not chase an unlikely straight.`, t`You would miss ${categoryName} more often than not.`];
    case 'SAVE_CHANCE':
      return [t`Save Chance for a turn that goes wrong.`, t`It takes any roll, so it is worth more left open.`];
    case 'COLLECT_UPPER':
      return [t`Collect ${categoryName} for the bonus.`];
    case 'SCORE_UPPER':
      return [t`Put these dice towards the bonus.`, t`Scoring ${categoryName} now leaves you better placed for it.`];
    case 'PROTECT_UPPER':
      return [
        t`Do not fill ${categoryName} cheaply while the bonus is in reach.`,
        t`The other upper categories would have to make up the shortfall.`,
      ];
    case 'CHEAPEST_ZERO':
      return [t`Take a zero where it costs least.`, t`Giving up ${categoryName} leaves you more to play for.`];
    case 'TAKE_ZERO':
      return [
        t`A cheap zero beats using up a better category.`,
        t`Giving up ${categoryName} leaves you more to play for.`,
      ];
    case 'AVOID_ZERO':
      return [
        t`Do not give up ${categoryName} yet.`,
        t`These dice score elsewhere, and that costs less than the zero.`,
      ];
    case 'FREE_THROW':
      return [
        t`Throw again when you have nothing to lose.`,
        t`The dice you hold keep your points in ${categoryName} safe.`,
      ];
    case 'THROW_AGAIN':
      return [t`Do not settle while a throw can do better.`];
    case 'SPEND_THROWS':
      return [t`Spend a throw when it gains more than saving it would.`];
    case 'SAVE_THROWS':
      return [t`Stop here and save your throws.`];
    case 'SKIP_ALL_ALIKE':
      return [t`Do not chase ${categoryName} at any price.`, t`You would miss it more often than not.`];
    case 'TRY_ALL_ALIKE':
      return [t`With this many alike, go for ${categoryName}.`];
    case 'TAKE_ALL_ALIKE':
      return [t`Take ${categoryName} when you have it.`, t`It may not come again.`];
    case 'SET_OVER_STRAIGHT':
      return [t`Build on matching dice, not on a hopeful straight.`, targetReason];
    case 'BETTER_SET':
      return [t`Keep the set that your open categories need.`, targetReason];
    case 'KEEP_SET':
      return [t`Keep the matching dice, and build on them.`, targetReason];
    case 'KEEP_BOTH_SETS':
      return [t`Keep both sets of matching dice.`, targetReason];
    case 'KEEP_ONE_SET':
      return [t`Build on one set, and free the other dice to match it.`, targetReason];
    case 'HIGHER_SET':
      return [t`Of two equal sets, keep the higher.`, targetReason];
    case 'TAKE_SET':
      return [t`Take ${categoryName} while you have it.`, t`Another throw risks more than it gains.`];
    case 'SAVE_CATEGORY':
      return [t`Save ${categoryName} for a later turn.`, t`What you leave open counts as well as what you score.`];
    case 'TAKE_POINTS':
      return [t`Take the points in ${categoryName} while they are there.`];
    case 'RELEASE_DICE':
      return [t`Hold only the dice that help, and throw the rest.`, targetReason];
    case 'THROW_ALL':
      return [t`When no die helps enough, throw them all.`, targetReason];
    case 'AIM_AT_CATEGORY':
      return [t`Hold the dice that lead to ${categoryName}.`];
    case 'HIGHER_DICE':
      return [t`Hold the higher dice: they score more.`];
    case 'MORE_NOW':
      return [t`Go for the bigger score this turn.`];
    case 'MORE_LATER':
      return [t`Look past this turn: leave yourself the better card.`];
  }
}
