import { t } from '@lingui/core/macro';
import { getCategoryLabel } from '../../components/rules/rule-names.ts';
import type { Theme } from '../../engine/explain/themes.ts';
import { isAllAlikeCategory } from '../../engine/rules/categories.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import {
  getBonusDiceCount,
  getLateRoundCount,
  getMinChanceSum,
  isOnesCheapest,
  MAX_POOR_MAXI_SUM,
} from '../../engine/training/rules-of-thumb.ts';
/** Each theme's rule of thumb in words. It must say what engine/training/rules-of-thumb.ts measures. */
export function describeRule(rules: Rules, theme: Theme): [rule: string, detail: string] {
  const categoryName = getCategoryLabel(
    rules.categories.find((category) => isAllAlikeCategory(category, rules.diceCount))!.id,
  );
  switch (theme) {
    case 'straights':
      return [
        t`Do not break up a pair for a straight, unless a five-dice straight is one die away.`,
        rules.bonus?.points
          ? t`Even then, do not break up three alike, or a pair whose upper category is still open.`
          : t`Even then, do not break up three alike, or a pair of fives or sixes.`,
      ];
    case 'upper-bonus': {
      const diceCount = getBonusDiceCount(rules);
      return [
        t`While the bonus is in reach, ${diceCount} or more alike go in the upper section.`,
        t`Only a pattern of five or more dice comes first. Do not spend a high upper category on just two dice.`,
      ];
    }
    case 'early-chance': {
      const minSum = getMinChanceSum(rules);
      return [
        rules.savesThrows
          ? t`Spend Chance on ${minSum} or more, and never on ${MAX_POOR_MAXI_SUM} or less.`
          : t`Spend Chance only on ${minSum} or more.`,
        t`When a lower roll fits nowhere, take a small score or a zero, and keep Chance for later.`,
      ];
    }
    case 'zero-placement': {
      const roundCount = getLateRoundCount(rules);
      if (rules.diceCount > 5)
        return [
          t`Cross out ${categoryName} only in the last ${roundCount} rounds.`,
          t`Before that, give up another long shot, which pays far less when it comes.`,
        ];
      if (!isOnesCheapest(rules))
        return [
          t`While the bonus is in reach, take your zeros in the lower section.`,
          t`Once the bonus is won or lost, cross out Ones first.`,
        ];
      return [
        rules.bonus?.points
          ? t`When you must take a zero, cross out Ones first, unless you are ahead for the bonus.`
          : t`When you must take a zero, cross out Ones first.`,
        [
          rules.categories.some(({ repeats }) => repeats) && t`A spare ${categoryName} goes even before Ones.`,
          t`Otherwise give up a long shot in the lower section, not another upper category.`,
        ]
          .filter(Boolean)
          .join(' '),
      ];
    }
    case 'stopping-early':
      return [
        t`Stop when every die is part of the pattern.`,
        rules.savesThrows
          ? t`With only three fours, fives or sixes for the upper section, throw again.`
          : t`If a die is spare, throw again. Do so too with three or more alike whose upper category is open.`,
      ];
    case 'all-alike':
      return [
        rules.savesThrows
          ? t`One die short of ${categoryName}, with their upper category filled, throw that die again.`
          : t`One die short of ${categoryName}, throw that die again.`,
        t`Two dice short, with their upper category filled, do not break up a pattern that uses every die.`,
      ];
    case 'saved-throws':
      return [
        t`Do not spend throws on low dice.`,
        t`For the upper section, stop at three ones, twos or threes, and at four fours or fives. Throw on with sixes.`,
      ];
    case 'playing-to-win':
      return [
        t`In the last turns, count the points you need.`,
        t`If the dice already reach your goal, do not risk it. If they fall short, throw for it, however good the score looks.`,
      ];
    case 'sets':
      return [
        t`If you keep one of two pairs, keep the higher.`,
        t`Keep the lower only if its upper category is open and the higher one’s is filled.`,
      ];
    case 'wasted-category':
      return [
        t`Fill a pattern that uses every die before an easier one.`,
        t`But a set of ones to fours goes in its open upper category, not in Three or Four of a kind.`,
      ];
  }
}
